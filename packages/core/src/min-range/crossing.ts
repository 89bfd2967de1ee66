import { GridwaveError, mismatch } from "../error";
import { ANY_VALUE, type Band } from "../grid/band";
import { cellAt, checkGrid, type Ends, endsOf, type Grid } from "../grid/grid";
import { type Diagonal, GridMoves } from "../grid/moves";
import type { BudgetOptions } from "../search/budget";

export interface MinRangeOptions extends Ends, BudgetOptions {
  /** For `"open-corners"`, a cell is enterable when it has data. */
  diagonal?: Diagonal;
  /** Forbids any single step whose two values differ by more. */
  maxStep?: number;
  /** Widens the best window by this much on each side, to buy a shorter route. */
  slack?: number;
}

/** A checked min-range question, as every method of solving it takes it. */
export interface Crossing {
  readonly moves: GridMoves;
  readonly start: number;
  readonly goal: number;
}

export function crossingOf(grid: Grid, options: MinRangeOptions): Crossing {
  checkGrid(grid);
  const { maxStep = Infinity, slack = 0 } = options;
  checkDistance("maxStep", maxStep);
  checkDistance("slack", slack);
  if (!isPlainlyFinite(grid.values)) checkSpread(grid);
  const [start, goal] = endsOf(grid, options);
  return { moves: new GridMoves(grid, ANY_VALUE, options.diagonal, maxStep), start, goal };
}

function checkDistance(place: string, value: number): void {
  if (typeof value !== "number" || !(value >= 0)) {
    throw mismatch("bad-option", place, "a number of at least 0", value);
  }
}

/** A quick look that spares nearly every typed array the full check. */
function isPlainlyFinite(values: ArrayLike<number>): boolean {
  if (!ArrayBuffer.isView(values)) return false;
  if (/^(Int|Uint)/.test(values.constructor.name)) return true;
  for (let cell = 0, cells = values.length; cell < cells; cell++) {
    if (Math.abs(values[cell]) > 1e307) return false;
  }
  return true;
}

function checkSpread(grid: Grid): void {
  const { low, high } = extentOf(grid);
  if (low <= high && !Number.isFinite(high - low)) {
    throw new GridwaveError(
      "bad-grid",
      `the spread of the values, ${low} to ${high}, is not finite`,
    );
  }
}

/** A grid's least and greatest values. `low` is above `high` when it is all no-data. */
export function extentOf({ cols, values }: Grid): Band {
  let low = Infinity;
  let high = -Infinity;
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    if (typeof value !== "number") {
      const { row, col } = cellAt(cols, cell);
      throw mismatch("bad-grid", `cell ${row},${col}`, "a number", value);
    }
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return { low, high };
}

/** The narrowest window that holds both ends. Every route's window contains it. */
export function endsWindow({ moves: { values }, start, goal }: Crossing): Band {
  return {
    low: Math.min(values[start], values[goal]),
    high: Math.max(values[start], values[goal]),
  };
}

/**
 * Whether `window` is a better answer than `best`: narrower, or as narrow and lower. Widening a
 * window never makes it better, even where subtraction rounds, which is what pruning relies on.
 */
export function beats(window: Band, best: Band): boolean {
  const range = window.high - window.low;
  const bestRange = best.high - best.low;
  if (range !== bestRange) return range < bestRange;
  return window.high === best.high ? window.low > best.low : window.high < best.high;
}
