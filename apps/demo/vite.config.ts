import { defineConfig } from "vite";
import { practiceAssets } from "./practice-assets.ts";

export default defineConfig({
  // Relative links, so that the site works from any sub-path.
  base: "./",
  plugins: [practiceAssets()],
  // Only a module worker can load the raster libraries on demand.
  worker: { format: "es" },
  build: { modulePreload: { polyfill: false } },
});
