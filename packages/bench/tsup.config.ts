import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts", "src/children/*.ts"],
  format: "esm",
  target: "node20",
  // Measure the builds that ship, not copies of them. The programs are found beside their index.
  external: ["@gridwave/api", "@gridwave/core", "@gridwave/judge/programs"],
  clean: true,
});
