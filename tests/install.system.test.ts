import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { execa } from "execa";
import { publint } from "publint";
import { expect, test } from "vitest";
import { geoTiff } from "../packages/formats/test/files";
import { read } from "./pages";
import { copySource, ROOT, scratchFolder } from "./scratch";

// As in a user's shell: without what npm, pnpm and git tell the scripts that they run.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache|.*proxy|cafile))|pnpm_|git_|node_path)/i.test(name),
  ),
);
const shellIn = (cwd) => execa({ cwd, env, extendEnv: false });

async function pack(folder, cwd) {
  const tarball = join(cwd, "packed.tgz");
  await execa({ cwd: join(ROOT, folder) })`pnpm pack --out ${tarball}`;
  return tarball;
}

/** An empty project with one package installed from its tarball. */
async function projectWith(folder) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "package.json"), "{}");
  await shellIn(cwd)`npm install --offline --no-audit ${await pack(folder, cwd)}`;
  return cwd;
}

async function expectWorkingCli(bin) {
  const cwd = scratchFolder();
  const run = shellIn(cwd);
  copySource("examples", cwd);
  writeFileSync(join(cwd, "dem.tif"), geoTiff());
  expect((await run`${bin} min-range examples/valley.txt`).stdout).toBe("6");
  expect((await run`${bin} min-range dem.tif --out route.geojson`).stdout).toBe("590");
  expect(readFileSync(join(cwd, "route.geojson"), "utf8")).toContain('"coordinates":[[129,0,10]');
  const checked = await run({
    reject: false,
  })`${bin} check 2206 examples/one-visited-array.py --json`;
  expect(JSON.parse(checked.stdout).failure.mistake.id).toBe("one-visited-array");
}

test.each(["apps/cli", "packages/core"])("publint has nothing to say of %s", async (folder) => {
  const bytes = readFileSync(await pack(folder, scratchFolder()));
  const { messages } = await publint({ pack: { tarball: new Uint8Array(bytes).buffer } });
  expect(messages).toEqual([]);
});

test("the CLI works from its tarball, which carries its licences", async () => {
  const cwd = await projectWith("apps/cli");
  await expectWorkingCli(join(cwd, "node_modules/.bin/gridwave"));
  const shipped = (file) => readFileSync(join(cwd, "node_modules/gridwave", file), "utf8");
  expect(readdirSync(join(cwd, "node_modules/gridwave/dist")).join()).not.toMatch(/pyodide/i);
  expect(shipped("LICENSE")).toContain("MIT");
  expect(shipped("dist/THIRD-PARTY.txt")).toMatch(/# commander .*\n\n.*MIT/);
});

test("the CLI works from a git URL, by the README's command", { timeout: 900_000 }, async () => {
  const [clone, prefix] = [scratchFolder(), scratchFolder()];
  const run = shellIn(clone);
  copySource(".", clone);
  await run`git init`;
  await run`git add .`;
  await run`git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -m test`;
  const [command] = /npm install -g [^`\n]*(?= GIT_URL)/.exec(read("README.md"));
  await run`${command.split(" ")} git+file://${clone} --no-audit --prefix ${prefix}`;
  await expectWorkingCli(join(prefix, "bin/gridwave"));
});

test("the packed library works from ESM, CommonJS and TypeScript", async () => {
  const cwd = await projectWith("packages/core");
  const run = shellIn(cwd);
  const body = `
    const result = minRangePath(gridFrom([[1, 9], [2, 3]]));
    // @ts-expect-error Only a found result has a range.
    result.range;
    console.log(result.status === "found" && result.range);`;
  const source = `import { gridFrom, minRangePath } from "@gridwave/core";${body}`;
  for (const file of ["a.mts", "b.cts"]) writeFileSync(join(cwd, file), source);
  await run`${join(ROOT, "node_modules/.bin/tsc")} --strict --module node16 a.mts b.cts`;
  expect(readFileSync(join(cwd, "b.cjs"), "utf8")).toContain('require("@gridwave/core")');
  for (const file of ["a.mjs", "b.cjs"]) expect((await run`node ${file}`).stdout).toBe("2");
  expect(existsSync(join(cwd, "node_modules/@gridwave/core/LICENSE"))).toBe(true);
});

test("a bundle that imports one solver leaves the others out", async () => {
  const resolveDir = await projectWith("packages/core");
  const ownCode = {
    minRangePath: "function divideAndConquer",
    wallBreakPath: "var BreakSearch",
    knightPath: "var SparseBytes",
    graphDepths: "function adjacency",
    bfs: "function keyedSearch",
    dijkstra: "var CheapestFirst",
    Pathfinder: "var Pathfinder",
  };
  for (const solver of Object.keys(ownCode)) {
    const contents = `export { ${solver} } from "@gridwave/core";`;
    const options = { stdin: { contents, resolveDir }, bundle: true, format: "esm", write: false };
    const [{ text }] = buildSync(options).outputFiles;
    expect(Object.keys(ownCode).filter((name) => text.includes(ownCode[name]))).toEqual([solver]);
  }
});
