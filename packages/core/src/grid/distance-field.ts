import { type Limit, type Unreachable, unreachable } from "../result";
import { Budget, type BudgetOptions } from "../search/budget";
import { Wave } from "../search/wave";
import { FLOOR } from "./band";
import { type Cell, checkGrid, type Grid } from "./grid";
import { type Diagonal, GridMoves } from "./moves";
import { indicesOf, openCells } from "./open-cells";

export interface DistanceFieldOptions extends Pick<BudgetOptions, "maxWork"> {
  /** One source or several; blocked ones are passed over. The default is the top-left cell. */
  from?: Cell | readonly Cell[];
  diagonal?: Diagonal;
}

export type DistanceFieldResult =
  { status: "found"; distances: Grid<Int32Array> } | Unreachable | Limit;

/**
 * Finds the steps from the nearest source to every cell, over the cells that are 0. Walls and
 * cells not reached get −1. O(cells).
 *
 * @example
 * distanceField(gridFrom([[0, 1], [0, 0]]))
 * // { status: "found", distances: { rows: 2, cols: 2, values: Int32Array [0, -1, 1, 2] } }
 */
export function distanceField(grid: Grid, options: DistanceFieldOptions = {}): DistanceFieldResult {
  checkGrid(grid);
  const { rows, cols } = grid;
  const { from = { row: 0, col: 0 } } = options;
  const sources = openCells(grid, indicesOf(grid, from, "from"));
  const moves = new GridMoves(grid, FLOOR, options.diagonal);
  const budget = new Budget(options);
  if (sources.length === 0) return unreachable("start-blocked");
  return budget.run((): DistanceFieldResult => {
    const wave = new Wave(rows * cols, sources, moves.within(FLOOR));
    wave.seek(budget);
    return { status: "found", distances: { rows, cols, values: wave.depths() } };
  });
}
