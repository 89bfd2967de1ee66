import { once } from "node:events";
import app from "@gridwave/api";
import { serve } from "@hono/node-server";
import { afterAll } from "vitest";

const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
await once(server, "listening");
afterAll(() => server.close());

/** An example from the docs, aimed at a server of the test's own. */
export const onOurPort = (code) => code.replaceAll(":8787", `:${server.address().port}`);
