import { join } from "node:path";
import { defineConfig } from "vite";
import { practiceAssets } from "./practice-assets.ts";

const CORE = join(import.meta.dirname, "../../packages/core/src");

export default defineConfig({
  // Relative links, so that the site works from any sub-path.
  base: "./",
  plugins: [practiceAssets()],
  // Core's build is a few big files, and a page that shares one with another loads what both use.
  resolve: {
    alias: [
      { find: /^@gridwave\/core$/, replacement: join(CORE, "index.ts") },
      { find: /^@gridwave\/core\/(\w+)$/, replacement: join(CORE, "$1.ts") },
    ],
  },
  // Only a module worker can load the raster libraries on demand.
  worker: { format: "es" },
  build: {
    modulePreload: { polyfill: false },
    // What the grid views share compresses better as one file than as the many it would split into.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            {
              name: "grid",
              test: /views[\\/]grid[\\/](grid-|profile|height-tools)|components[\\/](workbench|queue|view)|search[\\/]outcome/,
            },
          ],
        },
      },
    },
  },
});
