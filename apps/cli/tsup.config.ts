import { defineConfig } from "tsup";

export default defineConfig({
  entry: { gridwave: "src/main.ts", "progress-worker": "src/io/progress-worker.ts" },
  // CommonJS starts faster than ESM, and splitting keeps what few runs need out of the rest.
  format: "cjs",
  splitting: true,
  target: "node20",
  clean: true,
});
