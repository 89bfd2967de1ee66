import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as core from "@gridwave/core";
import { execa } from "execa";
import { expect, test } from "vitest";
import { PAGES, runScript, scriptsOf } from "./pages";
import { linkCore, ROOT, scratchFolder } from "./scratch";

const SOURCE = join(ROOT, "packages/core/src");
const IMPORT_ALL = `import { ${Object.keys(core)} } from "@gridwave/core";\n`;

const docComments = readdirSync(SOURCE, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .flatMap((file) =>
    Array.from(
      readFileSync(join(SOURCE, file), "utf8").matchAll(/\* @example\n(.*?)\*\//gs),
      ([, lines]) => [file, IMPORT_ALL + lines.replace(/^ *\* ?/gm, "")],
    ),
  );

const pageExamples = PAGES.flatMap((page) =>
  scriptsOf(page)
    .filter((code) => code.includes('"@gridwave/core"'))
    .map((code) => [page, code]),
);

const TYPE_RULES = `${IMPORT_ALL}
import type { Cell, Found, Limit, Neighbors, Route, Unreachable } from "@gridwave/core";
const grid = gridFrom([[0]]);
const _ = undefined;
const ends = { from: _, to: _, maxWork: _, maxRoute: _ };
const named: Found<Cell> | (Unreachable & { closest?: Route<Cell> }) | Limit =
  gridPath(grid, { ...ends, diagonal: _, closest: _ });
minRangePath(grid, { ...ends, diagonal: _, maxStep: _, slack: _ });
wallBreakPath(grid, { ...ends, diagonal: _, maxBreaks: _ });
cheapestPath(grid, { ...ends, diagonal: _, costs: _, closest: _ });
new Pathfinder(grid, { diagonal: _, costs: _ }).find({ ...ends, closest: _ });
trailPath(grid, { ...ends, cellSize: 1, minimize: _, maxGrade: _, moves: _ });
knightPath({ ...ends, rows: 1, cols: 1, blocked: _ });
distanceField(grid, { from: _, diagonal: _, maxWork: _ });
costField(grid, { from: _, diagonal: _, costs: _, maxCost: _ });
regions(grid, { diagonal: _, by: _ });
graphDepths({ vertexCount: 1, edges: [], from: _, directed: _ });
const neighbors: Neighbors = (n, visit) => visit(n);
bfsIndexed({ size: 1, from: [0], neighbors, isGoal: _, maxDepth: _ });
bfs({ from: [0], neighbors: () => [], isGoal: _, key: _, maxDepth: _ });
dijkstra({ from: ["a"], neighbors: (s) => [[s + "a", 1]], key: _, estimate: _, maxCost: _ });
dijkstra({ from: [{ n: 0 }], neighbors: ({ n }) => [[{ n: n + 1 }, 1]], key: ({ n }) => n });
// @ts-expect-error States that are objects need a key.
dijkstra({ from: [{ n: 0 }], neighbors: ({ n }) => [[{ n: n + 1 }, 1]] });
// @ts-expect-error So do arrays.
dijkstraReach({ from: [[0, 0]], neighbors: () => [] });
`;

test.each(docComments)("the example in %s prints what it says", (_, code) => runScript(code));

test("the examples compile under strict, and options accept undefined", async () => {
  const cwd = scratchFolder();
  linkCore(cwd);
  const files = [...docComments, ...pageExamples, ["type-rules", TYPE_RULES]].map(
    ([place, code], at) => {
      const file = `${place.replace(/\W/g, "-")}-${at}.mts`;
      writeFileSync(join(cwd, file), code);
      return file;
    },
  );
  const flags = "--strict --exactOptionalPropertyTypes --noEmit --skipLibCheck --module node16";
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const { stdout, exitCode } = await execa(tsc, [...flags.split(" "), ...files], {
    cwd,
    reject: false,
  });
  expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 0 });
});
