// Everything listed here is a promise to users. Add to the lists, but take nothing away.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import app from "@gridwave/api";
import * as core from "@gridwave/core";
import { execa } from "execa";
import { expect, test } from "vitest";
import { CLI, ROOT } from "./scratch";

const sorted = (words) => words.trim().split(/\s+/).sort();

test("the library's values", () => {
  expect(Object.keys(core).sort()).toEqual(
    sorted(`GridwaveError Pathfinder bfs bfsIndexed bfsLayers cellAt cheapestPath costField
      dijkstra dijkstraReach distanceField graphDepths gridFrom gridPath knightPath
      minRangePath regions trailPath wallBreakPath`),
  );
});

test("the library's types", () => {
  const source = readFileSync(join(ROOT, "packages/core/src/index.ts"), "utf8");
  expect(source.match(/(?<=\btype |export type \{[^}]*[ ,])\w+/g).sort()).toEqual(
    sorted(`Band BfsIndexedOptions BfsIndexedResult BfsOptions BudgetOptions Cell CellSize
      CheapestPathOptions CheapestPathResult CostFieldOptions CostFieldResult CostRoute
      Costs Diagonal DijkstraOptions DijkstraReachOptions DijkstraResult
      DistanceFieldOptions DistanceFieldResult ErrorCode Found GraphDepthsOptions
      GraphDepthsResult Grid GridPathOptions GridPathResult KnightOptions KnightResult
      Limit MinRangeFound MinRangeOptions MinRangeResult Minimize Neighbors PathQuery
      PathfinderOptions Reached Regions RegionsOptions RegionsResult Route SearchResult
      Size TrailFound TrailOptions TrailResult Unreachable WallBreakOptions
      WallBreakResult`),
  );
});

const SOLVING = "json show explain max-work";
const GRID = `${SOLVING} from to diagonal input-format out`;

test.each([
  ["min-range 1981", `${GRID} max-step slack nodata from-lonlat to-lonlat crs`],
  ["wall-break 2206 14442", `${GRID} max-breaks`],
  ["knight 7562", `${SOLVING} board from to`],
  ["depths 24446", `${SOLVING} directed`],
  ["check", "json seed time-limit memory-limit save-input input"],
  ["gen", "seed size shape"],
])("the flags of %s", async (names, flags) => {
  for (const name of names.split(" ")) {
    const { stdout } = await execa(process.execPath, [CLI, name, "--help"]);
    expect(stdout.match(/(?<=^ {2}--)[\w-]+/gm).sort()).toEqual(sorted(flags));
  }
});

test("the API's routes and their fields", async () => {
  const { paths } = await (await app.request("/openapi.json")).json();
  const routes = app.routes
    .filter(({ method }) => method !== "ALL")
    .map(({ method, path }) => {
      const schema = paths[path]?.post?.requestBody.content["application/json"].schema;
      return [method, path, ...Object.keys(schema?.properties ?? {})].join(" ");
    });
  expect(routes).toEqual([
    "GET /",
    "GET /health",
    "GET /openapi.json",
    "POST /v1/min-range grid from to diagonal maxWork maxStep slack",
    "POST /v1/wall-break grid from to diagonal maxWork maxBreaks",
    "POST /v1/knight rows cols from to blocked maxWork",
    "POST /v1/depths vertexCount edges from directed maxWork",
  ]);
});
