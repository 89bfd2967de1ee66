import { spread } from "./terrain";

/** The least cost of each state from a source, −1 if it has none; undefined for a closed source. */
export type Flood = (source: number) => Float64Array | undefined;

interface Landmark {
  /** The cost from here of each state, and of the present goal. */
  readonly costs: Float64Array;
  toGoal: number;
}

/**
 * The costs from a few far-flung states to all others (Goldberg and Harrelson). If the goal costs
 * 90 from a landmark and this state 30, at least 60 are left to go, whatever walls lie between.
 * They all stand in the largest joined part that a few tries can find.
 */
export class Landmarks {
  /** The greatest cost held. */
  readonly farthest: number = 0;
  private readonly all: Landmark[] = [];
  /** The two that the present query consults. */
  private first: Landmark;
  private second: Landmark;

  /** @param isSymmetric Whether every route costs the same both ways, which gives a second bound. */
  constructor(
    size: number,
    count: number,
    flood: Flood,
    private readonly isSymmetric: boolean,
  ) {
    // Each landmark is the state farthest from those before it; the first, from a seed.
    const gaps = largestFlood(size, flood);
    for (let placed = 0; placed < count; placed++) {
      let source = 0;
      for (let state = 1; state < size; state++) if (gaps[state] > gaps[source]) source = state;
      const costs = (gaps[source] >= 0 && flood(source)) || gaps;
      for (let state = 0; state < size; state++) {
        if (costs[state] > this.farthest) this.farthest = costs[state];
        if (placed === 0 || costs[state] < gaps[state]) gaps[state] = costs[state];
      }
      this.all.push({ costs, toGoal: Infinity });
    }
    this.first = this.second = this.all[0];
  }

  covers(state: number): boolean {
    return this.first.costs[state] >= 0;
  }

  /** Starts a query, whose goal is then placed by `leadsToGoal`. */
  clear(): void {
    for (const landmark of this.all) landmark.toGoal = Infinity;
  }

  /** Notes that the goal lies `rest` beyond a state. */
  leadsToGoal(state: number, rest: number): void {
    for (const landmark of this.all) {
      const cost = landmark.costs[state] + rest;
      if (cost < landmark.toGoal) landmark.toGoal = cost;
    }
  }

  /** Chooses the two landmarks that say most about the way from a start to the goal. */
  aim(start: number): void {
    let most = -Infinity;
    let nextMost = -Infinity;
    for (const landmark of this.all) {
      const bound = this.boundBy(landmark, start);
      if (bound > most) {
        this.second = this.first;
        this.first = landmark;
        nextMost = most;
        most = bound;
      } else if (bound > nextMost) {
        this.second = landmark;
        nextMost = bound;
      }
    }
  }

  /** No route from a state to the goal is cheaper. */
  bound(state: number): number {
    return Math.max(this.boundBy(this.first, state), this.boundBy(this.second, state));
  }

  private boundBy({ costs, toGoal }: Landmark, state: number): number {
    return this.isSymmetric ? Math.abs(toGoal - costs[state]) : toGoal - costs[state];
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
