import { ANY_VALUE, type Band, blockedEnd } from "../grid/band";
import type { Cell, Grid } from "../grid/grid";
import { shortestRoute } from "../grid/shortest-route";
import { type Found, type Limit, type Unreachable, unreachable } from "../result";
import { Budget } from "../search/budget";
import { branchAndBound } from "./branch-and-bound";
import { type Crossing, crossingOf, endsWindow, type MinRangeOptions } from "./crossing";
import { divideAndConquer } from "./divide-and-conquer";
import { floodProbe } from "./flood";
import { outlineProbe } from "./outline";

export interface MinRangeFound extends Found<Cell> {
  /** `high − low`. */
  range: number;
  /** The least value on the route. */
  low: number;
  /** The greatest value on the route. */
  high: number;
  /** The least range of any route. It is below `range` only when `slack` was used. */
  leastRange: number;
}

export type MinRangeResult = MinRangeFound | Unreachable | Limit;

/**
 * Finds the route whose greatest and least values are closest. Of the windows that tie it takes
 * the lowest, and in that window a shortest route. Exact; O(n log n) for n cells at worst, and
 * about O(n) on ordinary grids, however widely the values spread.
 *
 * @example
 * minRangePath(gridFrom([[1, 9], [2, 3]]))
 * // { status: "found", range: 2, low: 1, high: 3, leastRange: 2, steps: 2, path: [...] }
 */
export function minRangePath(grid: Grid, options: MinRangeOptions = {}): MinRangeResult {
  const crossing = crossingOf(grid, options);
  const { moves, start, goal } = crossing;
  const { cols, values } = grid;
  const { slack = 0 } = options;
  const budget = new Budget(options);
  const blocked = blockedEnd(ANY_VALUE, values[start], values[goal]);
  if (blocked) return blocked;

  return budget.run((): MinRangeResult => {
    const best = bestWindow(crossing, budget);
    if (best === ANY_VALUE) return unreachable();
    const widened = { low: best.low - slack, high: best.high + slack };
    const path = shortestRoute(moves, widened, start, goal, budget) as Cell[];
    let low = Infinity;
    let high = -Infinity;
    for (const { row, col } of path) {
      // Adding 0 turns −0 into 0, as JSON would.
      low = Math.min(low, values[row * cols + col] + 0);
      high = Math.max(high, values[row * cols + col] + 0);
    }
    const leastRange = best.high - best.low + 0;
    return {
      status: "found",
      range: high - low,
      low,
      high,
      leastRange,
      steps: path.length - 1,
      path,
    };
  });
}

/** The best window that joins the ends, or `ANY_VALUE` if none does. */
function bestWindow(crossing: Crossing, budget: Budget): Band {
  const { hasDiagonals, hasMaxStep, values } = crossing.moves;
  const probe = (hasDiagonals && hasMaxStep ? floodProbe : outlineProbe)(crossing, budget);
  const bounds = branchAndBound(endsWindow(crossing), probe, (tests) =>
    areTestsCheap(tests, budget.spent, values.length),
  );
  return bounds.candidates.length === 0 ? bounds.best : divideAndConquer(crossing, bounds, budget);
}

/** Whether more tests are likely to cost less than dividing and conquering. */
function areTestsCheap(tests: number, spent: number, cells: number): boolean {
  // Each test also scans the candidates, and there can be one for each test so far.
  if (tests > 512 + Math.sqrt(cells)) return false;
  // Random fields take hundreds of short tests. The other method has a fixed cost, too.
  const passes = Math.min(1.5 + tests / 8, 24);
  return spent < passes * cells + 32_768;
}

export type { MinRangeOptions };
