import {
  type Found,
  found,
  type Limit,
  type Route,
  type Unreachable,
  unreachable,
} from "../result";
import { Budget, type BudgetOptions } from "../search/budget";
import { FLOOR } from "./band";
import { closestByProbing, closestOf } from "./closest";
import { type Cell, checkGrid, type Grid } from "./grid";
import { GridWave } from "./grid-wave";
import { type Diagonal, GridMoves } from "./moves";
import { indicesOf, openCells } from "./open-cells";
import { shortestRoute } from "./shortest-route";

export interface GridPathOptions extends BudgetOptions {
  /** One start or several; blocked ones are passed over. The default is the top-left cell. */
  from?: Cell | readonly Cell[] | undefined;
  /** One goal or several; the nearest is taken. The default is the bottom-right cell. */
  to?: Cell | readonly Cell[] | undefined;
  diagonal?: Diagonal | undefined;
  /**
   * When no goal can be reached, also give the route to the reachable cell nearest to one: by
   * steps were nothing in the way, then in a straight line, then by the route's length.
   */
  closest?: boolean | undefined;
}

export type GridPathResult = Found<Cell> | (Unreachable & { closest?: Route<Cell> }) | Limit;

/**
 * Finds a route of the fewest steps over the cells that are 0. O(cells) at worst.
 *
 * @example
 * const result = gridPath(gridFrom([[0, 1], [0, 0]]));
 * if (result.status === "found") console.log(result.steps); // → 2
 */
export function gridPath(grid: Grid, options: GridPathOptions = {}): GridPathResult {
  const moves = new GridMoves(checkGrid(grid), FLOOR, options.diagonal);
  const { rows, cols } = moves;
  const { from = { row: 0, col: 0 }, to = { row: rows - 1, col: cols - 1 }, closest } = options;
  const starts = openCells(moves, indicesOf(moves, from, "from"));
  const targets = indicesOf(moves, to, "to");
  const goals = new Set(openCells(moves, targets));
  const budget = new Budget(options);
  if (starts.length === 0) return unreachable("start-blocked");
  const failure = unreachable(goals.size === 0 ? "goal-blocked" : "disconnected");
  if (goals.size === 0 && !closest) return failure;

  const search = (): Cell[] | undefined => {
    const isPair = starts.length === 1 && (closest ? targets.length : goals.size) === 1;
    if (isPair && !closest) return shortestRoute(moves, FLOOR, starts[0], [...goals][0], budget);
    const probed = isPair && closestByProbing(moves, starts[0], targets[0], budget);
    if (probed) return probed;
    const isGoal = new Uint8Array(rows * cols);
    for (const goal of goals) isGoal[goal] = 1;
    const wave = new GridWave(moves);
    let end = wave.seek(starts, budget, (cell) => isGoal[cell] === 1);
    if (end < 0 && closest) end = closestOf(moves, wave.marks, targets, budget);
    return end < 0 ? undefined : wave.routeTo(end, budget);
  };

  return budget.run((): GridPathResult => {
    const path = search();
    if (!path) return failure;
    const steps = path.length - 1;
    const isThere = goals.has(path[steps].row * cols + path[steps].col);
    return isThere ? found(path) : { ...failure, closest: { steps, path } };
  });
}
