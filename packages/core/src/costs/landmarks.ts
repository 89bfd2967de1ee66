import { spread } from "./terrain";

/** Writes the least cost from a source of each state that it reaches. */
export type Flood = (source: number, costs: Float64Array) => void;

/** The landmarks that one query consults. */
const ACTIVE = 4;

/**
 * The costs from a few far-flung states to all others (Goldberg and Harrelson). If the goal costs
 * 90 from a landmark and this state 30, at least 60 are left to go, whatever walls lie between.
 * They all stand in the largest joined part that a few tries can find.
 */
export class Landmarks {
  /** For each state in turn, its cost from each landmark; −1 outside their part. */
  private readonly costs: Float64Array;
  private readonly active = new Int32Array(ACTIVE);
  private readonly goalCosts = new Float64Array(ACTIVE);
  /** The greatest cost held. */
  readonly farthest: number = 0;

  /** @param isSymmetric Whether every route costs the same both ways, which gives a second bound. */
  constructor(
    size: number,
    readonly count: number,
    flood: Flood,
    private readonly isSymmetric: boolean,
  ) {
    this.costs = new Float64Array(size * count);
    const costs = new Float64Array(size);
    // Each landmark is the state farthest from those before it; the first, from a seed.
    const gaps = largestFlood(size, flood);
    for (let landmark = 0; landmark < count && size > 0; landmark++) {
      let source = 0;
      for (let state = 1; state < size; state++) if (gaps[state] > gaps[source]) source = state;
      flood(source, costs.fill(-1));
      for (let state = 0; state < size; state++) {
        this.costs[state * count + landmark] = costs[state];
        this.farthest = Math.max(this.farthest, costs[state]);
        if (landmark === 0 || costs[state] < gaps[state]) gaps[state] = costs[state];
      }
    }
  }

  covers(state: number): boolean {
    return this.costs[state * this.count] >= 0;
  }

  costOf(state: number, landmark: number): number {
    return this.costs[state * this.count + landmark];
  }

  /** Chooses the landmarks that say most about a query, given its goal's cost from each. */
  aim(start: number, goalCostFrom: (landmark: number) => number): void {
    const { active, goalCosts } = this;
    const bounds = new Array<number>(ACTIVE).fill(-Infinity);
    for (let landmark = 0; landmark < this.count; landmark++) {
      const goalCost = goalCostFrom(landmark);
      const gap = goalCost - this.costOf(start, landmark);
      const bound = this.isSymmetric ? Math.abs(gap) : gap;
      let weakest = 0;
      for (let at = 1; at < ACTIVE; at++) if (bounds[at] < bounds[weakest]) weakest = at;
      if (bound <= bounds[weakest]) continue;
      bounds[weakest] = bound;
      active[weakest] = landmark;
      goalCosts[weakest] = goalCost;
    }
  }

  /** No route from a state to the goal last aimed at is cheaper. */
  bound(state: number): number {
    const { costs, active, goalCosts, isSymmetric } = this;
    const first = state * this.count;
    let bound = 0;
    for (let at = 0; at < ACTIVE; at++) {
      const gap = goalCosts[at] - costs[first + active[at]];
      const size = isSymmetric ? Math.abs(gap) : gap;
      if (size > bound) bound = size;
    }
    return bound;
  }
}

/** The costs from whichever of a few seeds reaches the most states. */
function largestFlood(size: number, flood: Flood): Float64Array {
  let best = new Float64Array(size).fill(-1);
  let spare = new Float64Array(size);
  let most = 0;
  for (let seed = 1; seed <= 16 && 2 * most < size; seed++) {
    const source = spread(seed, size);
    if (best[source] >= 0) continue;
    flood(source, spare.fill(-1));
    let reached = 0;
    for (let state = 0; state < size; state++) if (spare[state] >= 0) reached++;
    if (reached > most) [best, spare, most] = [spare, best, reached];
  }
  return best;
}
