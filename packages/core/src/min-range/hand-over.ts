import type { GridMoves } from "../grid/grid-moves";
import type { Budget } from "../search/budget";
import { spread } from "../search/spread";
import { type Bounds, innerBand, isUndecided } from "./bounds";
import type { Allowance } from "./branch-and-bound";

/** Dividing and conquering has a fixed cost, so no grid is worth handing over before this work. */
const LEAST_WORK = 32_768;
const SAMPLES = 256;

/**
 * Rations the work of testing bands: O(n) in all, which is what keeps the solver at O(n log n).
 * Once the allowance for the next test is 0 or less, divide and conquer takes over.
 */
export function allowanceFor(moves: GridMoves, budget: Budget): Allowance {
  const cells = moves.values.length;
  // With both diagonals and a step limit, tests that last at all take as long as the other method
  // on average, and with bad luck far longer, so they get little time.
  const patience = moves.hasDiagonals && moves.hasMaxStep ? 0.05 : 0.4;
  // Work is counted in passes over the grid.
  let deadline = Infinity;
  return (bounds, tests) => {
    // Each test also scans the candidates, and there can be one for each test so far.
    if (tests > 512 + Math.sqrt(cells)) return 0;
    // When nearly every test only splits a candidate in two, the bands all tie and none will drop out.
    if (tests > 64 && bounds.candidates.length > 0.95 * tests) return 0;
    const passes = budget.spent / cells;
    if (passes > 2) {
      // From no moment on may tests cost more than a share of what the other method would have.
      const rival = 5 + 50 * undecidedShare(moves.values, bounds);
      deadline = Math.min(deadline, passes + patience * rival);
    }
    // Many short tests promise an early end, and a few long ones do not.
    const left = Math.min(deadline, 1.5 + tests / 8) - passes;
    return LEAST_WORK + left * cells;
  };
}

/** Estimates the share of the cells that divide and conquer would have to rank. */
function undecidedShare(values: ArrayLike<number>, bounds: Bounds): number {
  const inner = innerBand(bounds);
  let count = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    if (isUndecided(values[spread(sample, values.length)], inner, bounds.best)) count++;
  }
  return count / SAMPLES;
}
