import type { Frontier } from "../cheapest/frontier";
import { run } from "../cheapest/search";
import { StepSearch } from "../cheapest/step-search";
import { overflow } from "../limits";
import type { Budget } from "../search/budget";
import type { Task } from "../search/task";
import { BucketSearch } from "./bucket-search";
import { Goals } from "./goals";
import type { Terrain } from "./terrain";

/**
 * The least cost of each cell of a surveyed terrain; −1 where that would be past `limit`.
 *
 * @param parents If given, each cell that is reached gets the one before it there, or −1.
 * @param frontiers Spare ones to reuse.
 */
export function* flood(
  terrain: Terrain,
  starts: readonly number[],
  limit: number,
  budget: Budget,
  { parents, frontiers }: { parents?: Int32Array | undefined; frontiers?: Frontier[] } = {},
): Task<Float64Array> {
  const everywhere = new Goals(terrain, []);
  const buckets = new BucketSearch(terrain);
  const { costs } = buckets;
  // Buckets break no ties, so the way back from a cell would wander over those that are free.
  const maySuit = !parents || terrain.tiles.least > 0;
  if (
    maySuit &&
    buckets.begin(starts, everywhere, limit) &&
    (yield* run(buckets, budget)) !== "unsuited"
  ) {
    for (let cell = 0; cell < costs.length; cell++) {
      if (costs[cell] === Infinity) costs[cell] = -1;
      if (parents && costs[cell] >= 0) parents[cell] = buckets.parentOf(cell);
    }
    buckets.discard();
    return costs;
  }
  buckets.discard();
  costs.fill(-1);
  const search = new StepSearch(everywhere, starts, limit, frontiers);
  search.onVisit = (cell, frontier) => {
    if (frontier.cost === Infinity) throw overflow("a cell's cost");
    costs[cell] = frontier.cost;
    if (parents) parents[cell] = frontier.parentOf(cell);
  };
  yield* run(search, budget);
  search.release();
  return costs;
}
