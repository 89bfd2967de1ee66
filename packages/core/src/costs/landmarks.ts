import { spread } from "./terrain";

/** The least cost of each state from a source, −1 if it has none; undefined for a closed source. */
export type Flood = (source: number) => Float64Array | undefined;

/**
 * The costs from a few far-flung states to all others (Goldberg and Harrelson). If the goal costs
 * 90 from a landmark and this state 30, at least 60 are left to go, whatever walls lie between.
 * They all stand in the largest joined part that a few tries can find.
 */
export class Landmarks {
  /** For each state in turn, its cost from each landmark; −1 outside their part. */
  private readonly costs: Float64Array;
  /** The cost of the present goal from each landmark, and the two that its query consults. */
  private readonly toGoal: Float64Array;
  private first = 0;
  private second = 0;
  /** The greatest cost held. */
  readonly farthest: number = 0;

  /** @param isSymmetric Whether every route costs the same both ways, which gives a second bound. */
  constructor(
    size: number,
    private readonly count: number,
    flood: Flood,
    private readonly isSymmetric: boolean,
  ) {
    this.costs = new Float64Array(size * count).fill(-1);
    this.toGoal = new Float64Array(count);
    // Each landmark is the state farthest from those before it; the first, from a seed.
    const gaps = largestFlood(size, flood);
    for (let landmark = 0; landmark < count && gaps; landmark++) {
      let source = 0;
      for (let state = 1; state < size; state++) if (gaps[state] > gaps[source]) source = state;
      const costs = flood(source) ?? gaps;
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

  /** Starts a query, whose goal is then named by `leadsToGoal`. */
  clear(): void {
    for (let landmark = 0; landmark < this.count; landmark++) this.toGoal[landmark] = Infinity;
  }

  /** Notes that the goal lies `rest` beyond a state. */
  leadsToGoal(state: number, rest: number): void {
    const { costs, toGoal, count } = this;
    for (let landmark = 0; landmark < count; landmark++) {
      const cost = costs[state * count + landmark] + rest;
      if (cost < toGoal[landmark]) toGoal[landmark] = cost;
    }
  }

  /** Chooses the two landmarks that say most about the way from a start to the goal. */
  aim(start: number): void {
    let [most, nextMost] = [-Infinity, -Infinity];
    for (let landmark = 0; landmark < this.count; landmark++) {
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

  private boundBy(landmark: number, state: number): number {
    const gap = this.toGoal[landmark] - this.costs[state * this.count + landmark];
    return this.isSymmetric ? Math.abs(gap) : gap;
  }
}

/** The costs from whichever of a few seeds reaches the most states. */
function largestFlood(size: number, flood: Flood): Float64Array | undefined {
  let best: Float64Array | undefined;
  let most = 0;
  for (let seed = 1; seed <= 16 && 2 * most < size; seed++) {
    const source = spread(seed, size);
    const costs = best && best[source] >= 0 ? undefined : flood(source);
    const reached = costs?.reduce((count, cost) => (cost >= 0 ? count + 1 : count), 0) ?? 0;
    if (reached > most) [best, most] = [costs, reached];
  }
  return best;
}
