import { ANY_VALUE, type Band, blockedEnd, isInside } from "../grid/band";
import type { Grid } from "../grid/grid";
import { type Unreachable, unreachable } from "../result";
import { Budget } from "../search/budget";
import { type Trace, traceOf } from "../search/trace";
import { Wave } from "../search/wave";
import { extentOf, type MinRangeOptions, type Query, queryOf } from "./query";

/** How the textbook method ended. It needs whole numbers, and has only so much patience. */
export type TextbookOutcome =
  | { status: "found"; range: number }
  | Unreachable
  | { status: "limit"; cause: "fractional" | "too-long" };

export type TextbookStep =
  /** The bisection asks whether `range` can be done. Ranges `lower` to `upper` are undecided. */
  | { type: "range"; range: number; lower: number; upper: number }
  /** One BFS inside one band of that range. */
  | ({ type: "window" } & Band & Trace)
  | { type: "verdict"; range: number; passed: boolean }
  | { type: "end"; outcome: TextbookOutcome };

/** Enough for any 100×100 grid of values from 0 to 200. */
const MAX_BANDS = 2048;
const DEFAULT_WORK = 33_554_432;

/**
 * The method that learners are taught, a step at a time: bisect on the range, slide a band of
 * that range over the values, and run a BFS in each band that holds the start. Each BFS counts
 * as the whole grid against `maxWork`.
 */
export function* textbookSteps(grid: Grid, options: MinRangeOptions = {}): Generator<TextbookStep> {
  const outcome = yield* bisect(queryOf(grid, options), new Budget(options, DEFAULT_WORK).left);
  yield { type: "end", outcome };
}

function* bisect(query: Query, maxWork: number): Generator<TextbookStep, TextbookOutcome> {
  const { moves, start, goal } = query;
  const { values } = moves;
  const blocked = blockedEnd(ANY_VALUE, values[start], values[goal]);
  if (blocked) return blocked;
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] % 1) return { status: "limit", cause: "fractional" };
  }
  const { low: least, high: most } = extentOf(moves);
  if (![least, most, most - least].every(Number.isSafeInteger)) {
    return { status: "limit", cause: "too-long" };
  }

  let searchesLeft = Math.min(MAX_BANDS, Math.floor(maxWork / values.length));
  let outcome: TextbookOutcome = unreachable();
  for (let lower = 0, upper = most - least; lower <= upper; ) {
    const range = lower + Math.floor((upper - lower) / 2);
    yield { type: "range", range, lower, upper };
    let passed = false;
    const lastLow = Math.min(values[start], most - range);
    for (let low = Math.max(least, values[start] - range); low <= lastLow && !passed; low++) {
      if (searchesLeft-- === 0) return { status: "limit", cause: "too-long" };
      const band = { low, high: low + range };
      const trace = searchBand(query, band);
      passed = trace.route.length > 0;
      yield { type: "window", ...band, ...trace };
    }
    yield { type: "verdict", range, passed };
    if (passed) {
      outcome = { status: "found", range };
      upper = range - 1;
    } else {
      lower = range + 1;
    }
  }
  return outcome;
}

/** The BFS inside one band. It reaches nothing if the start is outside the band. */
export function bandTrace(grid: Grid, options: MinRangeOptions, band: Band): Trace {
  return searchBand(queryOf(grid, options), band);
}

function searchBand({ moves, start, goal }: Query, band: Band): Trace {
  const starts = isInside(band, moves.values[start]) ? [start] : [];
  return traceOf(
    new Wave(moves.values.length, starts, moves.within(band)),
    (cell) => cell === goal,
  );
}
