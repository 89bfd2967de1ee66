import { equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  type Cell,
  cheapestPath,
  costField,
  type Grid,
  Pathfinder,
  type PathfinderOptions,
} from "@gridwave/core";
import { readScenario } from "@gridwave/formats/raster";
import type { Use } from "../children/cost-memory";
import { mapsIn } from "../inputs/map-files";
import { city, countryside, maze, randomCosts, scatteredWalls, TILE_PRICES } from "../inputs/maps";
import { costOf, type Ends, type Query, queriesOf } from "../inputs/queries";
import { inFloods, ratioOf, seeds, time } from "../measure";
import { easystarFinder, type Finder, l1Finder, ngraphFinders, pathfindingFinders } from "../peers";
import { pathTo, runNode } from "../processes";
import { against } from "../race";
import { figure, floodsRow, type Row, type Suite } from "../report";

const OCTILE = { diagonal: "open-corners" } as const;

const oneShot =
  (grid: Grid, rules: PathfinderOptions): Finder =>
  (from, to) =>
  () =>
    costOf(cheapestPath(grid, { from, to, diagonal: rules.diagonal, costs: rules.costs }));

function kept(grid: Grid, rules: PathfinderOptions, isPrepared = false): Finder {
  const finder = new Pathfinder(grid, rules);
  if (isPrepared) finder.prepare();
  return (from, to) => () => costOf(finder.find({ from, to }));
}

/** The lines of a Moving AI scenario file, whose pairs are x, y. */
function scenariosOf(file: string): Query[] {
  const { ends, lengths } = readScenario(readFileSync(file));
  const cellAt = (at: number): Cell => ({ row: ends[at], col: ends[at + 1] });
  return Array.from(lengths, (cost, at) => ({
    from: cellAt(4 * at),
    to: cellAt(4 * at + 2),
    cost,
  }));
}

/** For queries so short that they are timed a pass at a time, ours and the rival's in turn. */
function inTurn(
  work: string,
  ours: Finder,
  rival: Finder,
  queries: readonly Query[],
  atLeast?: number,
): Row {
  const passOf = (finder: Finder) => (): void => {
    for (const { from, to, cost } of queries) equal(finder(from, to)(), cost);
  };
  const [value, theirs, own] = ratioOf(passOf(rival), passOf(ours), 41);
  const [ourTime, theirTime] = [own, theirs].map((total) =>
    figure((1000 * total) / queries.length),
  );
  return {
    work,
    value,
    unit: "× faster",
    atLeast,
    detail: `${ourTime} µs against ${theirTime} µs`,
  };
}

function publishedLengths(name: string, grid: Grid, lines: readonly Query[]): Row {
  const finders = [oneShot(grid, OCTILE), kept(grid, OCTILE), kept(grid, OCTILE, true)];
  const isRight = ({ from, to, cost }: Query): boolean =>
    finders.every((find) => Math.abs(find(from, to)() - cost) < 1e-4);
  return {
    work: `${name}, lines that miss their published length`,
    value: lines.length - lines.filter(isRight).length,
    unit: "",
    atMost: 0,
    detail: `of ${lines.length}, each one-shot, kept and prepared`,
  };
}

function* diagonals(name: string, grid: Grid, lines?: Ends[], targets = [8, 30]): Generator<Row> {
  const rivals = pathfindingFinders(grid, OCTILE.diagonal);
  const row = against(rivals, queriesOf(grid, OCTILE, 20, lines));
  yield row(`${name}, cheapestPath against PathFinding.js`, oneShot(grid, OCTILE), targets[0]);
  yield row(`${name}, find`, kept(grid, OCTILE), targets[1]);
  yield row(`${name}, find once prepared`, kept(grid, OCTILE, true));
}

function* fourWays(name: string, grid: Grid): Generator<Row> {
  const queries = queriesOf(grid, {}, 500);
  const [prepared, l1] = [new Pathfinder(grid), l1Finder(grid)];
  prepared.prepare();
  const bends: Finder = (from, to) => () => costOf(prepared.find({ from, to, corners: true }));
  yield inTurn(`${name}, 4-way, prepared, bends, against l1-path-finder`, bends, l1, queries, 1.3);
  yield inTurn(
    "the same, both listing every cell",
    kept(grid, {}, true),
    l1Finder(grid, true),
    queries,
  );
  const [ours, theirs] = [time(() => kept(grid, {}, true), 5), time(() => l1Finder(grid), 5)];
  const detail = `${figure(ours)} ms against ${figure(theirs)} ms`;
  yield { work: `${name}, prepare`, value: theirs / ours, unit: "× faster", atLeast: 1.5, detail };
}

function* tileCosts(): Generator<Row> {
  const grid = countryside(256, 1);
  const rules = { costs: TILE_PRICES };
  const { "A*": aStar, "NBA*": nba } = ngraphFinders(grid, TILE_PRICES);
  const row = against(
    { EasyStar: easystarFinder(grid, TILE_PRICES), "ngraph A*": aStar, "ngraph NBA*": nba },
    queriesOf(grid, rules, 20),
  );
  yield row("tiles 256², cheapestPath against EasyStar and ngraph.path", oneShot(grid, rules), 4);
  yield row("tiles 256², find", kept(grid, rules), 4);
  yield row("tiles 256², find once prepared", kept(grid, rules, true));
}

/** Ten steps in the middle of an open grid, round a short wall. */
function shortQuery(): Row {
  const [small, large] = [64, 4096].map((side) => {
    const at = (down: number, across: number): Cell => ({
      row: side / 2 + down,
      col: side / 2 + across,
    });
    const finder = new Pathfinder(scatteredWalls(side, 0, 1), OCTILE);
    for (const down of [-1, 0, 1]) finder.set(at(down, 0), 1);
    const query = { from: at(0, -5), to: at(0, 5) };
    return time(() => seeds(2000).map(() => finder.find(query).status), 9) / 2;
  });
  const detail = `${figure(large)} µs against ${figure(small)} µs`;
  const work = "a 10-step find on 4096², against 64²";
  return { work, value: large / small, unit: "× the time", atMost: 2, detail };
}

function* fields(): Generator<Row> {
  const from = { row: 500, col: 500 };
  const grids = [
    ["tile costs", countryside, TILE_PRICES],
    ["a random cost for each cell", randomCosts, "values"],
  ] as const;
  for (const [name, make, costs] of grids) {
    const timings = seeds(3).map((seed) => {
      const grid = make(1000, seed);
      grid.values[from.row * 1000 + from.col] = 1;
      return inFloods(1000, () => time(() => costField(grid, { from, costs }), 1));
    });
    yield floodsRow(`costField 1000², 4-way, ${name}`, timings, 6);
  }
}

const USES: readonly Use[] = [
  "cheapestPath, equal costs",
  "cheapestPath, tile costs",
  "costField, with its result",
  "Pathfinder, equal costs",
  "prepared, equal costs",
  "prepared, tile costs",
  "trailPath",
];

export const suite: Suite = {
  title: "Routes with costs and true diagonals",
  async *rows(files) {
    const maps = await mapsIn(files);
    for (const { file, name, grid } of maps) {
      const lines = scenariosOf(`${file}.scen`);
      yield* diagonals(name, grid, lines);
      yield* fourWays(name, grid);
      yield publishedLengths(name, grid, lines);
    }
    if (maps.length === 0) {
      for (const [name, make] of Object.entries({ "city 512²": city, "maze 512²": maze })) {
        yield* diagonals(name, make(512, 1));
        yield* fourWays(name, make(512, 1));
      }
    }
    yield* diagonals("20% random walls 256²", scatteredWalls(256, 0.2, 1), undefined, [2]);
    yield* tileCosts();
    yield shortQuery();
    yield* fields();
    for (const use of USES) {
      const value = Number(runNode(["--expose-gc", pathTo("children/cost-memory.js"), use]));
      yield { work: `peak memory at 2048², ${use}`, value, unit: " bytes a cell" };
    }
  },
};
