import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/checks.ts", "src/trace.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  // Every entry must throw the same GridwaveError class.
  splitting: true,
  dts: true,
  clean: true,
});
