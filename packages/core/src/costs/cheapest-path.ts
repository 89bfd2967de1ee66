import type { Frontier } from "../cheapest/frontier";
import type { Grid } from "../grid/grid";
import { isRationed } from "../memory";
import { checkOptions } from "../options";
import { Budget } from "../search/budget";
import { finish } from "../search/task";
import { type PathQuery, QUERY_OPTIONS, queryOn } from "./query";
import { type CheapestPathResult, Router } from "./router";
import { MAP_OPTIONS, Terrain, type TerrainOptions } from "./terrain";

export interface CheapestPathOptions extends PathQuery, TerrainOptions {}

/** Idle tables, until the collector wants them. Making them dwarfs a short search. */
let spare: WeakRef<Frontier[]> | undefined;

/**
 * Finds a cheapest route. A step costs its length times the cost of the cell that it enters.
 * O(n log n) for n cells at worst. For many queries on one grid, keep a `Pathfinder`.
 *
 * @example
 * const swamp = gridFrom([[0, 2, 0], [0, 0, 0]]);
 * const result = cheapestPath(swamp, { to: { row: 0, col: 2 }, costs: { 0: 1, 2: 5 } });
 * if (result.status === "found") console.log(result.cost, result.path.length); // → 4 5
 */
export function cheapestPath(grid: Grid, options: CheapestPathOptions = {}): CheapestPathResult {
  checkOptions(options, [...QUERY_OPTIONS, ...MAP_OPTIONS, "turnCost"]);
  const terrain = new Terrain(grid, options);
  const query = queryOn(terrain, options);
  const budget = new Budget(query);
  const router = new Router(terrain, spare?.deref() ?? []);
  spare = isRationed() ? undefined : new WeakRef(router.frontiers);
  return router.during(query, budget, () => finish(router.answer(query, budget)));
}
