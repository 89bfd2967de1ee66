import { mismatch } from "../error";
import { type Cell, type Ends, endsOf, type Grid } from "../grid/grid";
import { checkOptions } from "../limits";
import { type Found, type Limit, type Unreachable, unreachable } from "../result";
import { Budget, type BudgetOptions } from "../search/budget";
import { type CellSize, Ground } from "./ground";
import { CLIMB, GRADE, LENGTH, PEAK, TIME } from "./measures";
import { type Profile, profileOf } from "./profile";
import { Walk } from "./walk";

export const MINIMIZE = ["time", "length", "climb", "peak"] as const;

/**
 * What a trail has least of: walking time; level length; climb, and then length; or the height of
 * its highest point, and then time.
 */
export type Minimize = (typeof MINIMIZE)[number];

export interface TrailOptions extends Ends, BudgetOptions {
  cellSize: CellSize;
  /** The default is `"time"`. */
  minimize?: Minimize | undefined;
  /** The steepest leg allowed, up or down, in percent. */
  maxGrade?: number | undefined;
  /** 8 for the king's moves, or 16, the default, for the knight's too. */
  moves?: 8 | 16 | undefined;
}

export interface TrailFound extends Found<Cell>, Profile {}

export type TrailResult =
  | TrailFound
  | (Unreachable & {
      /** When `maxGrade` alone leaves no trail, the least that would give one. */
      leastGrade?: number;
    })
  | Limit;

/**
 * Finds the best trail over heights in metres. Exact; O(n log n) for n cells at worst.
 *
 * @example
 * const hill = gridFrom([[0, 30, 0], [0, 2, 0]]);
 * const trail = trailPath(hill, { to: { row: 0, col: 2 }, cellSize: 30, maxGrade: 10 });
 * if (trail.status === "found") console.log(trail.climb, trail.summit); // → 2 { row: 1, col: 1 }
 */
export function trailPath(grid: Grid, options: TrailOptions): TrailResult {
  checkOptions(options, [
    "from",
    "to",
    "cellSize",
    "minimize",
    "maxGrade",
    "moves",
    "maxWork",
    "maxRoute",
  ]);
  const { minimize = "time", maxGrade = Infinity, moves = 16 } = options;
  const ground = new Ground(grid, options.cellSize);
  if (!MINIMIZE.includes(minimize)) {
    throw mismatch("bad-option", "minimize", `one of ${MINIMIZE.join(", ")}`, minimize);
  }
  if (typeof maxGrade !== "number" || !(maxGrade >= 0)) {
    throw mismatch("bad-option", "maxGrade", "a percentage of at least 0", maxGrade);
  }
  if (moves !== 8 && moves !== 16) throw mismatch("bad-option", "moves", "8 or 16", moves);
  const [start, goal] = endsOf(ground, options);
  const budget = new Budget(options);
  const { values } = ground;
  if (!Number.isFinite(values[start])) return unreachable("start-blocked");
  if (!Number.isFinite(values[goal])) return unreachable("goal-blocked");

  return budget.run((): TrailResult => {
    const walk = new Walk(ground, moves, start, goal, budget);
    // The quickest way to a cell may be too high for the best trail through it, so the lowest
    // pass takes two searches: one for its height, and one for the time beneath that.
    const ceiling =
      minimize === "peak"
        ? walk.least(PEAK, { maxGrade, ceiling: Infinity }, Math.max(values[start], values[goal]))
        : Infinity;
    const measure = { time: TIME, length: LENGTH, climb: CLIMB, peak: TIME }[minimize];
    if (ceiling !== undefined && walk.least(measure, { maxGrade, ceiling }) !== undefined) {
      const path = walk.path();
      return { status: "found", ...profileOf(ground, path), steps: path.length - 1, path };
    }
    if (maxGrade === Infinity) return unreachable();
    const leastGrade = walk.least(GRADE, { maxGrade: Infinity, ceiling: Infinity }, maxGrade);
    return leastGrade === undefined ? unreachable() : { ...unreachable(), leastGrade };
  });
}
