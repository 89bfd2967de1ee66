import { serve } from "@hono/node-server";
import app from "../dist/index.js";

const { HOST = "127.0.0.1", PORT = "8787" } = process.env;

serve({ fetch: app.fetch, hostname: HOST, port: Number(PORT) }, ({ port }) => {
  console.log(`Listening on http://${HOST}:${port}/`);
});
