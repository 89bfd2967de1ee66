import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts", "src/children/*.ts"],
  format: "esm",
  target: "node20",
  // Measure the build that is published, not a copy of it.
  external: ["@gridwave/core"],
  clean: true,
});
