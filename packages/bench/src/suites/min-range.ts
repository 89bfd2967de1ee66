import { equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type Grid, type MinRangeOptions, minRangePath } from "@gridwave/core";
import { gridReader } from "@gridwave/formats/raster";
import { Random } from "@gridwave/judge/random";
import { FIELDS, type ShapeName } from "../inputs/heights";
import { randomEnds } from "../inputs/queries";
import { groundOf, MOVES, type MovesName, optionsFor, SHAPES } from "../inputs/questions";
import { inFloods, median, seeds, time, timeOnce } from "../measure";
import { figure, floodsRow, type Row, type Suite } from "../report";
import { textbookRange } from "../textbook";

const SMALL_SIDE = 315;
const SIDE = 1000;
const LARGE_SIDE = 3162;
const EVERY_MOVE = Object.keys(MOVES) as MovesName[];
const EVERY_SHAPE = Object.keys(SHAPES) as ShapeName[];

/** Every shape with all moves at both sizes takes about an hour, so it must be asked for. */
const IS_FULL = process.env.BENCH_FULL !== undefined;
const WITH_EVERY_MOVE: ShapeName[] = ["spiral", "noisy maze", "percolation", "shuffled gauntlet"];
const AT_BOTH_SIZES: ShapeName[] = ["spiral", "noisy spiral", "percolation", "shuffled gauntlet"];

type Trip = readonly [Grid, MinRangeOptions];

function tripsRow(work: string, trips: readonly Trip[], atMost?: number): Row & { worst: number } {
  let failed = 0;
  const timings = trips.map(([grid, options]) =>
    inFloods(Math.round(Math.sqrt(grid.values.length)), () =>
      timeOnce(() => {
        if (minRangePath(grid, options).status !== "found") failed++;
      }),
    ),
  );
  const row = floodsRow(work, timings, atMost);
  // Finding that there is no route is quick, and would flatter the figure.
  const detail = failed ? `${row.detail}; ${failed} with no route` : row.detail;
  return { ...row, detail, worst: Math.max(...timings.map(({ floods }) => floods)) };
}

/** Runs every part of the solver once, so that no row pays for compiling it. */
function warmUp(): void {
  const shape = groundOf("percolation", 200, 1);
  for (const moves of EVERY_MOVE) minRangePath(shape.grid, optionsFor(shape, moves));
}

function* onOrdinaryGround(name: "terrain" | "noise", side: number, count: number): Generator<Row> {
  const grounds = seeds(count).map((seed) => groundOf(name, side, seed));
  const inner = grounds.map(
    ({ grid }, at): Trip => [grid, randomEnds(grid, new Random(-1 - at), side >> 3)],
  );
  yield tripsRow(`${side}² ${name}, inner cells`, inner, 6);
  for (const moves of side === SIDE || IS_FULL ? EVERY_MOVE : EVERY_MOVE.slice(0, 1)) {
    const trips = grounds.map((ground): Trip => [ground.grid, optionsFor(ground, moves)]);
    yield tripsRow(`${side}² ${name}, ${moves}`, trips, moves === "plain" ? 3 : 100);
  }
}

function* onShape(name: ShapeName): Generator<Row> {
  const rowAt = (side: number, moves: MovesName): Row => {
    const shape = groundOf(name, side, 1);
    const isCorridor = /spiral|serpentine|maze/.test(name);
    const atMost = name === "spiral" ? 30 : isCorridor || moves === "plain" ? 70 : 100;
    return tripsRow(`${side}² ${name}, ${moves}`, [[shape.grid, optionsFor(shape, moves)]], atMost);
  };
  const everyMove = IS_FULL || WITH_EVERY_MOVE.includes(name);
  for (const moves of everyMove ? EVERY_MOVE : (["plain", "diagonal and maxStep"] as const)) {
    const small = rowAt(SIDE, moves);
    yield small;
    if (!IS_FULL && !(moves === "plain" && AT_BOTH_SIZES.includes(name))) continue;
    const large = rowAt(LARGE_SIDE, moves);
    yield large;
    const value = large.value / small.value;
    yield { work: `the same, against ${SIDE}²`, value, unit: "× the floods", atMost: 1.5 };
  }
}

/** One corridor whose every cell has a value of its own, at three sizes, over several seeds. */
function* onCorridor(name: ShapeName): Generator<Row> {
  let last: Row | undefined;
  for (const side of [SMALL_SIDE, SIDE - 1, LARGE_SIDE]) {
    const shapes = seeds(side === LARGE_SIDE ? 3 : 7).map((seed) => groundOf(name, side, seed));
    const trips = shapes.map((shape): Trip => [shape.grid, optionsFor(shape, "plain")]);
    const row = tripsRow(`${side}² ${name}`, trips, 70);
    yield row;
    const value = row.value / (last?.value ?? NaN);
    if (last) yield { work: "against the size before", value, unit: "× the floods", atMost: 1.5 };
    last = row;
  }
}

/** @param argument A heightmap's path and, after an `@`, a step limit. */
async function* onHeightmap(argument: string): AsyncGenerator<Row> {
  const [, path, limit] = /^(.*?)(?:@([\d.]+))?$/.exec(argument) ?? [];
  const { grid } = await gridReader("min-range", { name: path })(readFileSync(path));
  const random = new Random(1);
  const ends = seeds(15).map(() => randomEnds(grid, random));
  for (const moves of EVERY_MOVE.filter((moves) => limit || !MOVES[moves].isLimited)) {
    const trips = ends.map(
      (pair): Trip => [grid, optionsFor({ ...pair, maxStep: Number(limit) }, moves)],
    );
    for (const trip of trips.slice(0, 3)) minRangePath(...trip);
    const row = tripsRow(`${basename(argument)}, 15 trips, ${moves}`, trips, 3);
    yield row;
    yield { work: "the worst of them", value: row.worst, unit: " floods", atMost: 12 };
  }
}

function againstTextbook(): Row {
  const times = seeds(15).map((seed) => {
    const grid = FIELDS.noise(100, seed);
    const result = minRangePath(grid);
    equal(result.status === "found" && result.range, textbookRange(grid));
    return { ours: time(() => minRangePath(grid), 31), textbook: time(() => textbookRange(grid)) };
  });
  return {
    work: "100² noise, against the textbook method as a plain loop",
    value: median(times.map(({ ours, textbook }) => textbook / ours)),
    unit: "× faster",
    detail: `${figure(median(times.map(({ ours }) => ours)))} ms against ${figure(median(times.map(({ textbook }) => textbook)))} ms`,
  };
}

export const suite: Suite = {
  title: "Min-range",
  async *rows(files) {
    yield againstTextbook();
    warmUp();
    for (const name of ["terrain", "noise"] as const) {
      yield* onOrdinaryGround(name, SIDE, IS_FULL ? 9 : 5);
      yield* onOrdinaryGround(name, LARGE_SIDE, IS_FULL ? 9 : 1);
    }
    for (const name of EVERY_SHAPE)
      yield* name.endsWith("% noise") ? onCorridor(name) : onShape(name);
    for (const file of files) if (!file.endsWith(".map")) yield* onHeightmap(file);
  },
};
