import type { Band } from "../grid/band";
import type { Budget } from "../search/budget";
import { floodProbe } from "./flood";
import type { Probe } from "./probe";
import type { Query } from "./query";
import { OutlineWalk } from "./walk";

/**
 * Tests bands in time that follows the outlines of their obstacles, with no memory. Where a walk is
 * in doubt or the outlines are long, it floods.
 */
export function outlineProbe(query: Query, budget: Budget): Probe {
  const { moves, start, goal } = query;
  const shortWalk = 24 + ((moves.rows + moves.cols) >> 3);
  // A longer walk is likely to be going round one outline again and again, as in a spiral.
  const longestWalk = 0.5 * moves.values.length + 32_768;
  let isWinding = false;
  let [near, far] = [start, goal];
  let lastSuccess = 0;
  let flood: Probe | undefined;

  const walkEitherWay = (band: Band, allowance: number): OutlineWalk => {
    // An end shut in a pocket is quick to see from inside, and slow from outside.
    const back = new OutlineWalk(moves, band).run(
      far,
      near,
      shortWalk + (lastSuccess >> 3),
      budget,
    );
    if (back.finding) return back;
    const walk = new OutlineWalk(moves, band).run(near, far, allowance, budget);
    if (walk.finding?.joined) lastSuccess = walk.steps;
    // A long way round suggests that the other end is in the smaller part.
    else if (walk.steps > lastSuccess) [near, far] = [far, near];
    return walk;
  };

  return (band, allowance) => {
    const end = budget.spent + allowance;
    if (!isWinding) {
      const { finding, jumps } = walkEitherWay(band, Math.min(allowance, longestWalk));
      if (finding && (!finding.joined || jumps.length === 0)) return finding;
      isWinding = !finding;
    }
    flood ??= floodProbe(query, budget);
    return flood(band, end - budget.spent);
  };
}
