import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  // With this platform, an import of a Node built-in fails the build.
  platform: "browser",
  noExternal: [/./],
  splitting: false,
  minify: true,
  clean: true,
});
