import { type Grid, gridPath } from "@gridwave/core";
import { mapsIn } from "../inputs/map-files";
import { city, maze, scatteredWalls } from "../inputs/maps";
import { queriesOf } from "../inputs/queries";
import { easystarFinder, type Finder, l1Finder, ngraphFinders, pathfindingFinders } from "../peers";
import { against } from "../race";
import type { Row, Suite } from "../report";

function* compare(name: string, grid: Grid): Generator<Row> {
  const queries = queriesOf(grid, {}, 30);
  const ours: Finder = (from, to) => () => {
    const result = gridPath(grid, { from, to });
    return result.status === "found" ? result.steps : -1;
  };
  const row = (library: string, finders: Record<string, Finder>, atLeast?: number): Row =>
    against(finders, queries)(`${name}, ${library}`, ours, atLeast);
  yield row("pathfinding", pathfindingFinders(grid), 5);
  yield row("easystarjs", { "A*": easystarFinder(grid) }, 2);
  yield row("ngraph.path", ngraphFinders(grid), 2);
  yield row("l1-path-finder", { prepared: l1Finder(grid) });
}

export const suite: Suite = {
  title: "One 4-way gridPath query, against other libraries",
  async *rows(files) {
    yield* compare("city 512²", city(512, 1));
    yield* compare("maze 512²", maze(512, 1));
    yield* compare("open 512²", scatteredWalls(512, 0.02, 1));
    for (const { name, grid } of await mapsIn(files)) yield* compare(name, grid);
  },
};
