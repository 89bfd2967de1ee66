import { equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Cell, type Grid, gridPath } from "@gridwave/core";
import { gridReader } from "@gridwave/formats/raster";
import { Random } from "@gridwave/judge/random";
import { city, maze, scatteredWalls } from "../inputs/maps";
import { median, seeds, timeOnce } from "../measure";
import { easystarFinder, type Finder, l1Finder, ngraphFinders, pathfindingFinders } from "../peers";
import { figure, type Row, type Suite } from "../report";

interface Query {
  from: Cell;
  to: Cell;
  steps: number;
}

function joinedPairs(grid: Grid, count: number): Query[] {
  const random = new Random(1);
  const anyCell = (): Cell => ({
    row: random.int(0, grid.rows - 1),
    col: random.int(0, grid.cols - 1),
  });
  const queries: Query[] = [];
  for (let tries = 0; queries.length < count; tries++) {
    if (tries > 1000 * count) throw new Error("too few cells of this map are joined");
    const ends = { from: anyCell(), to: anyCell() };
    const result = gridPath(grid, ends);
    if (result.status === "found") queries.push({ ...ends, steps: result.steps });
  }
  return queries;
}

function* compare(name: string, grid: Grid): Generator<Row> {
  const queries = joinedPairs(grid, 30);
  const onePass = (finder: Finder): number => {
    let total = 0;
    for (const { from, to, steps } of queries) {
      const search = finder(from, to);
      total += timeOnce(() => equal(search(), steps));
    }
    return total / queries.length;
  };
  const meanTime = (finder: Finder): number => median(seeds(3).map(() => onePass(finder)));
  const ours = meanTime((from, to) => () => {
    const result = gridPath(grid, { from, to });
    return result.status === "found" ? result.steps : -1;
  });
  const against = (library: string, finders: Record<string, Finder>, atLeast?: number): Row => {
    const [best] = Object.entries(finders)
      .map(([finder, find]) => ({ finder, time: meanTime(find) }))
      .sort((a, b) => a.time - b.time);
    const detail = `${figure(ours)} ms against ${figure(best.time)} ms (${best.finder})`;
    return {
      work: `${name}, ${library}`,
      value: best.time / ours,
      unit: "× faster",
      atLeast,
      detail,
    };
  };

  yield against("pathfinding", pathfindingFinders(grid), 5);
  yield against("easystarjs", { "A*": easystarFinder(grid) }, 2);
  yield against("ngraph.path", ngraphFinders(grid), 2);
  const begun = performance.now();
  const planner = l1Finder(grid);
  yield against("l1-path-finder", {
    [`after ${figure(performance.now() - begun)} ms to prepare`]: planner,
  });
}

export const suite: Suite = {
  title: "One 4-way gridPath query, against other libraries",
  async *rows(files) {
    yield* compare("city 512²", city(512, 1));
    yield* compare("maze 512²", maze(512, 1));
    yield* compare("open 512²", scatteredWalls(512, 0.02, 1));
    for (const name of files.filter((file) => file.endsWith(".map"))) {
      const { grid } = await gridReader("wall-break", { name })(readFileSync(name));
      yield* compare(basename(name), grid);
    }
  },
};
