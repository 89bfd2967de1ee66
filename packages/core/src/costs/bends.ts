// Where costs are equal, a route is known by its bends. From one to the next it *sweeps*, on a
// diagonal or else up or down, and then runs straight. Any shortest route can be put in that order.
import type { Cell } from "../grid/grid";
import { COL_STEP, type Diagonal, ROW_STEP } from "../grid/moves";
import type { Budget } from "../search/budget";
import type { BitGrid } from "./bit-grid";
import type { CostRoute } from "./step-search";
import type { Terrain } from "./terrain";

/** A search for terrain whose open cells all cost the same. */
export interface BendSearch {
  /** The bends of a shortest route, its ends included. */
  bends(start: Cell, goal: Cell, budget: Budget): Cell[] | undefined;
}

/** The eighths of a turn from a sweep to the straight runs that leave it. */
export function fanOf(diagonal: Diagonal): number {
  return diagonal === "never" ? 2 : 1;
}

/** Whether a step is allowed. */
export function canStep(
  bits: BitGrid,
  row: number,
  col: number,
  direction: number,
  diagonal: Diagonal,
): boolean {
  const toRow = row + ROW_STEP[direction];
  const toCol = col + COL_STEP[direction];
  if (!bits.isOpen(toRow, toCol)) return false;
  return diagonal !== "open-corners" || (bits.isOpen(toRow, col) && bits.isOpen(row, toCol));
}

/** The direction of each step, by 3 × its rows + its columns + 4. */
const DIRECTIONS = [5, 6, 7, 4, -1, 0, 3, 2, 1];

export function directionOf(down: number, across: number): number {
  return DIRECTIONS[3 * Math.sign(down) + Math.sign(across) + 4];
}

/** Fills in every cell between the bends. */
export function unroll(bends: readonly Cell[], terrain: Terrain, budget: Budget): CostRoute {
  const isSlanted = terrain.diagonal !== "never";
  let steps = 0;
  let diagonals = 0;
  for (let at = 1; at < bends.length; at++) {
    const down = Math.abs(bends[at].row - bends[at - 1].row);
    const across = Math.abs(bends[at].col - bends[at - 1].col);
    const slanted = isSlanted ? Math.min(down, across) : 0;
    steps += down + across - slanted;
    diagonals += slanted;
  }
  budget.spend(steps);
  const path = budget.route<Cell>(steps + 1);
  let { row, col } = bends[0];
  let length = 0;
  path[length++] = { row, col };
  for (const { row: toRow, col: toCol } of bends) {
    const down = toRow > row ? 1 : -1;
    const across = toCol > col ? 1 : -1;
    while (isSlanted && row !== toRow && col !== toCol) {
      row += down;
      col += across;
      path[length++] = { row, col };
    }
    while (row !== toRow) {
      row += down;
      path[length++] = { row, col };
    }
    while (col !== toCol) {
      col += across;
      path[length++] = { row, col };
    }
  }
  const { least } = terrain;
  return { cost: least * (steps - diagonals) + least * diagonals * Math.SQRT2, steps, path };
}
