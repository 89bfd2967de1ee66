// Serves the built API, with two more routes behind its middleware for the benchmark's use.
import app from "@gridwave/api";
import { serve } from "@hono/node-server";

app.post("/parse-only", async (c) => c.json({ rows: (await c.req.json()).grid.length }));
app.get("/live-bytes", (c) => {
  // The arrays that one collection finds dead are freed by the start of the next.
  gc?.();
  gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return c.json(heapUsed + external);
});

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => process.send?.(port));
process.on("disconnect", () => process.exit());
