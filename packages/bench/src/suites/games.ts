import { equal, ok } from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  type Cell,
  type Grid,
  Pathfinder,
  type PathfinderOptions,
  straighten,
} from "@gridwave/core";
import { buildSync } from "esbuild";
import { bestLine } from "../best-line";
import { mapsIn } from "../inputs/map-files";
import { city, countryside, randomCosts, scatteredWalls, TILE_PRICES } from "../inputs/maps";
import { type Ends, queriesOf } from "../inputs/queries";
import { inFloods, median, seeds, timeOnce } from "../measure";
import { pathTo } from "../processes";
import { figure, floodsRow, type Row, ratioRow, type Suite } from "../report";

const costs = TILE_PRICES;
const OCTILE = { diagonal: "open-corners" } as const;
const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;

function pathOf(finder: Pathfinder, { from, to }: Ends, corners = false): Cell[] {
  const result = finder.find({ from, to, corners });
  ok(result.status === "found");
  return result.path;
}

/** A goal in a walled room of some side, at the far corner. Its door is in the top wall. */
function* walledOff(room: number): Generator<Row> {
  const grid = countryside(512, 1);
  const top = 511 - room;
  for (let at = top; at < 512; at++) {
    grid.values.fill(1, at * 512 + top, (at + 1) * 512);
    grid.values[top * 512 + at] = grid.values[at * 512 + top] = 4;
  }
  const [{ from }] = queriesOf(grid, { costs }, 50).filter((query) => query.from.row < 100);
  const finder = new Pathfinder(grid, { costs });
  const edits: Record<string, (turn: number) => void> = {
    "asked again": () => {},
    "after a wall is set or cleared elsewhere": (turn) =>
      finder.set({ row: 5, col: 5 }, 4 * (turn & 1)),
    "after its door is opened and shut": () => {
      for (const tile of [1, 4]) finder.set({ row: top, col: 510 }, tile);
    },
  };
  for (const [name, edit] of Object.entries(edits)) {
    const query = (turn: number): number => {
      edit(turn);
      return timeOnce(() => equal(finder.find({ from }).status, "unreachable"));
    };
    const timings = seeds(3).map(() => inFloods(512, () => median(seeds(15).map(query))));
    yield floodsRow(`512² tiles, a goal walled into ${room}², ${name}`, timings, 0.02);
  }
}

function moveRange(): Row {
  const [large, small] = [2048, 64].map((side) => {
    const finder = new Pathfinder(scatteredWalls(side, 0, 1));
    const query = { from: { row: side / 2, col: side / 2 }, maxCost: 6 };
    return () => seeds(1000).map(() => finder.reach(query).status);
  });
  return ratioRow("1,000 of reach with a range of 6, on 2048² against 64²", large, small, 2);
}

/** A pause of the machine falls on a different slice each time, so each has its median over runs. */
function longestSlice(name: string, grid: Grid, rules: PathfinderOptions): Row {
  const finder = new Pathfinder(grid, rules);
  const { from, to } = queriesOf(grid, rules, 30).reduce((a, b) => (b.cost > a.cost ? b : a));
  const runs = seeds(21).map(() => {
    const search = finder.search({ from, to, slice: 1000 });
    const times: number[] = [];
    for (let isDone: boolean | undefined; !isDone; )
      times.push(timeOnce(() => (isDone = search.next().done)));
    return times;
  });
  const slices = runs[20].map((_, at) => median(runs.slice(10).map((times) => times[at])));
  const value = Math.max(...slices) / mean(slices);
  const detail = `${slices.length} slices of ${figure(1000 * mean(slices))} µs`;
  return {
    work: `${name}, the longest slice of 1,000`,
    value,
    unit: "× the mean",
    atMost: 5,
    detail,
  };
}

function* otherMoves(): Generator<Row> {
  const grid = countryside(256, 1);
  const queries = queriesOf(grid, { costs }, 20);
  const finding = (rules: PathfinderOptions): (() => unknown) => {
    const finder = new Pathfinder(grid, { costs, ...rules });
    return () => queries.map((query) => pathOf(finder, query));
  };
  yield ratioRow(
    "256² tiles, hexagons against 8-way",
    finding({ hex: "odd-r" }),
    finding(OCTILE),
    1.2,
  );
  for (const turnCost of [2, 10, 100])
    yield ratioRow(
      `256² tiles, 4-way, a turnCost of ${turnCost} against none`,
      finding({ turnCost }),
      finding({}),
      5,
    );
}

function* bends(name: string, grid: Grid): Generator<Row> {
  for (const diagonal of ["never", "open-corners"] as const) {
    const queries = queriesOf(grid, { diagonal }, 200);
    const finder = new Pathfinder(grid, { diagonal });
    const count = (): number =>
      mean(queries.map((query) => pathOf(finder, query, true).length - 2));
    const before = count();
    finder.prepare();
    const work = `${name}, diagonal ${diagonal}, a route after prepare`;
    yield {
      work,
      value: count(),
      unit: " bends",
      atMost: Number(before.toFixed(2)),
      detail: "the target is the count unprepared",
    };
  }
}

function straightLines(name: string, grid: Grid): Row {
  const finder = new Pathfinder(grid, OCTILE);
  const queries = queriesOf(grid, OCTILE, 20);
  const lengths = queries.map((query) => straighten(grid, pathOf(finder, query)).length);
  const bests = queries.map(({ from, to }, at) => bestLine(grid, from, to, lengths[at]));
  const excess = (own: number[]): number =>
    100 * (mean(own.map((length, at) => length / bests[at])) - 1);
  const detail = `${figure(excess(queries.map(({ cost }) => cost)))}% unstraightened`;
  return {
    work: `${name}, straighten, over the best line through any centres`,
    value: excess(lengths),
    unit: "%",
    atMost: 0.2,
    detail,
  };
}

function widePrepare(): Row {
  const grid = randomCosts(1581, 1);
  grid.values.set(grid.values.map((value) => 10 ** ((value - 1) * (12 / 9))));
  const rules = { costs: "values" } as const;
  const finder = new Pathfinder(grid, rules);
  const timing = inFloods(1581, () => timeOnce(() => finder.prepare()));
  return floodsRow("prepare on 1581², costs over twelve orders of magnitude", [timing], 1);
}

function bundle(): Row {
  const stdin = {
    contents: 'export { cheapestPath } from "@gridwave/core"',
    resolveDir: pathTo("."),
  };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const value = gzipSync(outputFiles[0].contents, { level: 9 }).length / 1000;
  return { work: "cheapestPath alone, minified and gzipped", value, unit: " kB", atMost: 11 };
}

export const suite: Suite = {
  title: "What games ask",
  async *rows(files) {
    for (const room of [5, 20]) yield* walledOff(room);
    yield moveRange();
    yield longestSlice("512² tiles", countryside(512, 1), { costs });
    yield longestSlice("the same with turns", countryside(512, 1), { costs, turnCost: 2 });
    yield longestSlice("512², 20% walls", scatteredWalls(512, 0.2, 1), OCTILE);
    yield* otherMoves();
    for (const { name, grid } of [
      { name: "city 256²", grid: city(256, 1) },
      ...(await mapsIn(files)),
    ]) {
      yield* bends(name, grid);
      // The exact line takes time in the square of the cells.
      if (grid.values.length <= 256 ** 2) yield straightLines(name, grid);
    }
    yield widePrepare();
    yield bundle();
  },
};
