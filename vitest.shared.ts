import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: [fileURLToPath(new URL("scripts/seed-properties.ts", import.meta.url))],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
