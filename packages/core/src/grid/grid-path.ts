import {
  type Found,
  found,
  type Limit,
  type Route,
  type Unreachable,
  unreachable,
} from "../result";
import { Budget, type BudgetOptions } from "../search/budget";
import { Wave } from "../search/wave";
import { ANY_VALUE, FLOOR } from "./band";
import { type Cell, cellAt, checkGrid, type Grid } from "./grid";
import { type Diagonal, GridMoves } from "./moves";
import { indicesOf, openCells } from "./open-cells";
import { shortestRoute } from "./shortest-route";

export interface GridPathOptions extends BudgetOptions {
  /** One start or several; blocked ones are passed over. The default is the top-left cell. */
  from?: Cell | readonly Cell[];
  /** One goal or several; the nearest is taken. The default is the bottom-right cell. */
  to?: Cell | readonly Cell[];
  diagonal?: Diagonal;
  /** When no goal can be reached, also give the route to the reachable cell nearest to one. */
  closest?: boolean;
}

export type GridPathResult = Found<Cell> | (Unreachable & { closest?: Route<Cell> }) | Limit;

/**
 * Finds a shortest route over the cells that are 0. O(cells) at worst.
 *
 * @example
 * gridPath(gridFrom([[0, 1], [0, 0]]))
 * // { status: "found", steps: 2, path: [{ row: 0, col: 0 }, { row: 1, col: 0 }, { row: 1, col: 1 }] }
 */
export function gridPath(grid: Grid, options: GridPathOptions = {}): GridPathResult {
  checkGrid(grid);
  const { rows, cols } = grid;
  const { from = { row: 0, col: 0 }, to = { row: rows - 1, col: cols - 1 }, closest } = options;
  const starts = openCells(grid, indicesOf(grid, from, "from"));
  const targets = indicesOf(grid, to, "to");
  const goals = openCells(grid, targets);
  const moves = new GridMoves(grid, FLOOR, options.diagonal);
  const budget = new Budget(options);
  if (starts.length === 0) return unreachable("start-blocked");
  const failure = unreachable(goals.length === 0 ? "goal-blocked" : "disconnected");
  if (goals.length === 0 && !closest) return failure;

  return budget.run((): GridPathResult => {
    if (starts.length === 1 && goals.length === 1 && !closest) {
      const path = shortestRoute(moves, FLOOR, starts[0], goals[0], budget);
      return path ? found(path) : failure;
    }
    const wave = new Wave(rows * cols, starts, moves.within(FLOOR));
    const routeTo = (end: number): Cell[] =>
      budget.trace(end, wave.parentOf, (at) => cellAt(cols, at));
    const isGoal = new Uint8Array(rows * cols);
    for (const goal of goals) isGoal[goal] = 1;
    const goal = wave.seek(budget, (cell) => isGoal[cell] === 1);
    if (goal >= 0) return found(routeTo(goal));
    if (!closest) return failure;
    const path = routeTo(nearest(wave.order, targets, moves, budget));
    return { ...failure, closest: { steps: path.length - 1, path } };
  });
}

/** The first of `cells` that is the fewest steps from a target, were nothing in the way. */
function nearest(cells: Int32Array, targets: number[], moves: GridMoves, budget: Budget): number {
  const { rows, cols, hasDiagonals } = moves;
  const empty = { rows, cols, values: new Uint8Array(rows * cols) };
  const freeMoves = new GridMoves(empty, ANY_VALUE, hasDiagonals ? "always" : "never");
  const wave = new Wave(rows * cols, targets, freeMoves.within(ANY_VALUE));
  wave.seek(budget);
  const gaps = wave.depths();
  return cells.reduce((best, cell) => (gaps[cell] < gaps[best] ? cell : best));
}
