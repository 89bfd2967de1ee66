import { spread } from "../search/spread";

/** The least cost of each state from a source, −1 if it has none; undefined for a closed source. */
export type Flood = (source: number) => Float64Array | undefined;

/** Quicker than `Math.max`, which must look out for `NaN` and −0. */
export function greater(a: number, b: number): number {
  // biome-ignore lint/complexity/useMathMinMax: see above
  return a > b ? a : b;
}

/** What two landmarks for one query say of the way to its goal. */
export class Guide {
  constructor(
    private readonly first: Float64Array,
    private readonly firstToGoal: number,
    private readonly second: Float64Array,
    private readonly secondToGoal: number,
    private readonly isSymmetric: boolean,
  ) {}

  /** No route from a state to the goal is cheaper. */
  bound(state: number): number {
    const first = this.firstToGoal - this.first[state];
    const second = this.secondToGoal - this.second[state];
    return this.isSymmetric ? greater(Math.abs(first), Math.abs(second)) : greater(first, second);
  }
}

/**
 * The costs from a few far-flung states to all others (Goldberg and Harrelson). If the goal costs
 * 90 from a landmark and this state 30, at least 60 are left to go, whatever walls lie between.
 * They all stand in the largest joined part that a few tries can find.
 */
export class Landmarks {
  private readonly all: Float64Array[] = [];
  // By landmark, for the latest query: the cost to its goal, and how much more that is than to its start.
  private readonly toGoals: number[] = [];
  private readonly bounds: number[] = [];

  /**
   * @param ceiling Where a route may cost more one way than the other, the most that a flood
   * reaches. It stands for the cost of every other state, which keeps the bounds true.
   */
  constructor(
    size: number,
    count: number,
    flood: Flood,
    private readonly ceiling?: number,
  ) {
    // Each landmark is the state farthest from those before it; the first, from a seed.
    const gaps = largestFlood(size, flood);
    for (let placed = 0; placed < count; placed++) {
      let source = 0;
      for (let state = 1; state < size; state++) if (gaps[state] > gaps[source]) source = state;
      const costs = (gaps[source] >= 0 && flood(source)) || gaps.slice();
      for (let state = 0; state < size; state++) {
        if (costs[state] < 0) costs[state] = ceiling ?? -1;
        else if (gaps[state] >= 0 && (placed === 0 || costs[state] < gaps[state]))
          gaps[state] = costs[state];
      }
      this.all.push(costs);
    }
  }

  covers(state: number): boolean {
    return this.all[0][state] >= 0;
  }

  /** A guide from a start to a goal, which lies `rests` beyond each of `exits`. */
  aim(start: number, exits: readonly number[], rests: readonly number[]): Guide {
    const isSymmetric = this.ceiling === undefined;
    const { all, toGoals, bounds } = this;
    let first = 0;
    let second = 0;
    for (let landmark = 0; landmark < all.length; landmark++) {
      const costs = all[landmark];
      let toGoal = Infinity;
      for (let at = 0; at < exits.length; at++) {
        const cost = costs[exits[at]] + rests[at];
        if (cost < toGoal) toGoal = cost;
      }
      toGoals[landmark] = toGoal;
      bounds[landmark] = toGoal - costs[start];
      if (bounds[landmark] > bounds[first]) first = landmark;
    }
    // Where it can be, the second lies beyond the goal, from where every wrong turn shows.
    const sign = isSymmetric ? -1 : 1;
    for (let landmark = 1; landmark < all.length; landmark++) {
      if (
        second === first ||
        (landmark !== first && sign * (bounds[landmark] - bounds[second]) > 0)
      )
        second = landmark;
    }
    return new Guide(all[first], toGoals[first], all[second], toGoals[second], isSymmetric);
  }
}

/** The costs from whichever of a few seeds reaches the most states. */
function largestFlood(size: number, flood: Flood): Float64Array {
  let best: Float64Array = new Float64Array(size).fill(-1);
  let most = 0;
  for (let seed = 1; seed <= 16 && 2 * most < size; seed++) {
    const source = spread(seed, size);
    const costs = best[source] < 0 ? flood(source) : undefined;
    const reached = costs?.reduce((count, cost) => (cost >= 0 ? count + 1 : count), 0) ?? 0;
    if (costs && reached > most) [best, most] = [costs, reached];
  }
  return best;
}
