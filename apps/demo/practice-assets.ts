import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:pyodide-files";
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** Serves Pyodide from the site's own files, and credits every package that the site ships. */
export function practiceAssets(): Plugin {
  let root = "";
  return {
    name: "practice-assets",
    configResolved(config) {
      root = config.root;
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      // A progress bar needs the sizes, and a server that compresses a file does not tell its size.
      const files = PYODIDE_FILES.map((name, at) => {
        const { size } = statSync(join(folderOf("pyodide", root), name));
        return `{ name: "${name}", url: url${at}, bytes: ${size} }`;
      });
      const imports = PYODIDE_FILES.map(
        (name, at) => `import url${at} from "pyodide/${name}?url";`,
      );
      return `${imports.join("\n")}\nexport default [${files.join()}];`;
    },
    generateBundle() {
      const source = [...credits(root, new Map()).values()].sort().join(`\n${"-".repeat(72)}\n\n`);
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}

function folderOf(name: string, from: string): string {
  const folder = join(from, "node_modules", name);
  if (existsSync(folder)) return realpathSync(folder);
  if (dirname(from) === from) throw new Error(`${name} is not installed`);
  return folderOf(name, dirname(from));
}

/** The credit of a package and of all that it depends on, by folder. */
function credits(folder: string, found: Map<string, string>): Map<string, string> {
  if (found.has(folder)) return found;
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, license, repository, dependencies = {} } = manifest;
  if (!name.startsWith("@gridwave/")) {
    const texts = readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => readFileSync(join(folder, file), "utf8"));
    const source = `Source: ${repository?.url ?? repository ?? `the npm package ${name}`}\n`;
    found.set(folder, [`${name} ${version} (${license})`, source, ...texts].join("\n"));
  }
  for (const dependency of Object.keys(dependencies)) credits(folderOf(dependency, folder), found);
  return found;
}
