import type { GridMoves } from "../grid/moves";
import { type Bounds, innerBand, isUndecided } from "./bounds";

/** Dividing and conquering has a fixed cost, so no grid is worth handing over before this work. */
const LEAST_WORK = 32_768;
const SAMPLES = 256;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * The work that the next test may do, after `tests` that took `spent`. All the tests together get
 * O(n), which is what keeps the solver at O(n log n). With none left, divide and conquer takes over.
 */
export function allowanceFor(
  moves: GridMoves,
  bounds: Bounds,
  tests: number,
  spent: number,
): number {
  const cells = moves.values.length;
  // Each test also scans the candidates, and there can be one for each test so far.
  if (tests > 512 + Math.sqrt(cells)) return 0;
  // Many short tests promise an early end, and a few long ones do not.
  let passes = 1.5 + tests / 8;
  if (spent > 2 * cells) {
    // Nor should they cost more than the other method would. A step is dearer with diagonals.
    const rival = (moves.hasDiagonals ? 24 : 48) * undecidedShare(moves.values, bounds);
    passes = Math.min(passes, 4 + rival, 44);
  }
  return LEAST_WORK + Math.min(passes * cells - spent, 0.75 * cells);
}

/** Estimates the share of the cells that divide and conquer would have to rank. */
function undecidedShare(values: ArrayLike<number>, bounds: Bounds): number {
  const inner = innerBand(bounds);
  let count = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    // Unlike a fixed stride, this falls in step with no pattern.
    const cell = Math.floor(((sample * GOLDEN_RATIO) % 1) * values.length);
    if (isUndecided(values[cell], inner, bounds.best)) count++;
  }
  return count / SAMPLES;
}
