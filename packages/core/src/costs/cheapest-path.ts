import type { Grid } from "../grid/grid";
import { checkOptions } from "../limits";
import { type CheapestPathResult, type PathQuery, QUERY_OPTIONS, Router } from "./router";
import { Terrain, type TerrainOptions } from "./terrain";

export interface CheapestPathOptions extends PathQuery, TerrainOptions {}

/**
 * Finds a cheapest route. A step costs its length, 1 or √2, times the cost of the cell that it
 * enters. O(n log n) for n cells at worst. For many queries on one grid, keep a `Pathfinder`.
 *
 * @example
 * const swamp = gridFrom([[0, 2, 0], [0, 0, 0]]);
 * const result = cheapestPath(swamp, { to: { row: 0, col: 2 }, costs: { 0: 1, 2: 5 } });
 * if (result.status === "found") console.log(result.cost, result.path.length); // → 4 5
 */
export function cheapestPath(grid: Grid, options: CheapestPathOptions = {}): CheapestPathResult {
  checkOptions(options, [...QUERY_OPTIONS, "diagonal", "costs"]);
  return new Router(new Terrain(grid, options)).find(options);
}
