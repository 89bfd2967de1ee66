import type { Budget } from "../search/budget";
import { BucketSearch, UNSUITED } from "./bucket-search";
import { Goals } from "./goals";
import { StepSearch } from "./step-search";
import type { Terrain } from "./terrain";

/** The least cost of each cell of a surveyed terrain; −1 where that would be past `maxCost`. */
export function flood(
  terrain: Terrain,
  starts: readonly number[],
  maxCost: number,
  budget: Budget,
  steps?: StepSearch,
): Float64Array {
  const buckets = new BucketSearch(terrain);
  const costs = buckets.costs;
  if (buckets.run(starts, new Goals(terrain, []), maxCost, budget) === UNSUITED) {
    (steps ?? new StepSearch(terrain)).flood(starts, costs.fill(-1), maxCost, budget);
  }
  for (let cell = 0; cell < costs.length; cell++) if (costs[cell] === Infinity) costs[cell] = -1;
  return costs;
}
