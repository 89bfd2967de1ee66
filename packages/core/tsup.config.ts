import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/internal.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  // Both entries must throw the same GridwaveError class.
  splitting: true,
  dts: true,
  clean: true,
});
