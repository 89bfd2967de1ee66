import { resolve } from "node:path";
import type { Options } from "tsup";

const PROGRAM = resolve("src/program.ts");

/**
 * esbuild makes a chunk for each set of entries that share code, and each chunk takes time to load.
 * With every part that is loaded on demand also importing the program, start-up is one chunk.
 */
export const startUpChunk: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "start-up-chunk",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, importer, path, resolveDir }) =>
      kind === "dynamic-import" && importer.endsWith(".ts")
        ? { path: resolve(resolveDir, path), namespace: "on-demand" }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "on-demand" }, ({ path }) => ({
      contents: `import ${JSON.stringify(PROGRAM)}; export * from ${JSON.stringify(path)};`,
      resolveDir: ".",
    }));
  },
};
