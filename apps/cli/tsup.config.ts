import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "tsup";
import { licences } from "./licences";

export default defineConfig({
  entry: { gridwave: "src/main.ts", "progress-worker": "src/io/progress-worker.ts" },
  // CommonJS starts faster than ESM, and splitting keeps what few runs need out of the rest.
  format: "cjs",
  splitting: true,
  // This has Rollup write the CommonJS, whose calls between chunks are direct and survive minifying.
  treeshake: true,
  minify: true,
  target: "node20",
  clean: true,
  esbuildPlugins: [
    licences,
    {
      // esbuild makes a chunk for each set of importers, which would spread start-up over dozens of
      // files. If whatever is loaded on demand imports all of start-up, they are one set.
      name: "one-start-up-chunk",
      setup(build) {
        build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
          kind === "dynamic-import" && !resolveDir.includes("node_modules")
            ? { path: resolve(resolveDir, path), namespace: "on-demand" }
            : undefined,
        );
        build.onLoad({ filter: /./, namespace: "on-demand" }, ({ path }) => ({
          contents: `import "./src/main"; export * from ${JSON.stringify(path)};`,
          resolveDir: process.cwd(),
        }));
      },
    },
    {
      // Commander loads this, and with it Node's networking, for a feature that is not used here.
      name: "commander-without-child-process",
      setup(build) {
        build.onLoad({ filter: /commander.lib.command\.js$/ }, ({ path }) => ({
          contents: readFileSync(path, "utf8").replace("require('node:child_process')", "{}"),
        }));
      },
    },
  ],
});
