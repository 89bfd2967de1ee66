import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Tests that drive a program besides Node: a browser, a compiler, Python, GDAL, git or a shell. */
const SYSTEM = "**/*.system.test.ts";

// The mode "system" runs only those. "full" runs all, with more cases and more runtimes.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "system" ? SYSTEM : "**/*.test.ts"],
    exclude: ["**/node_modules/**", ...(mode === "system" || mode === "full" ? [] : [SYSTEM])],
    setupFiles: [fileURLToPath(new URL("scripts/seed-properties.ts", import.meta.url))],
    // Only a guard against hangs: no test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
