import { mismatch } from "../error";
import { type Cell, checkSize, type Ends, endsOf, indexOf, type Size } from "../grid/grid";
import { type Unreachable, unreachable } from "../result";
import type { BudgetOptions } from "../search/budget";
import type { Neighbors } from "../search/wave";
import { SparseBytes } from "./sparse-bytes";

export interface KnightOptions extends Size, Ends, BudgetOptions {
  /** Squares that the knight may jump over but not land on. */
  blocked?: readonly Cell[];
}

/** A checked knight question. */
export interface Board {
  readonly cols: number;
  readonly start: number;
  readonly goal: number;
  readonly blockedEnd: Unreachable | undefined;
  readonly neighbors: Neighbors;
}

const ROW_JUMP = [-2, -1, 1, 2, 2, 1, -1, -2];
const COL_JUMP = [1, 2, 2, 1, -1, -2, -2, -1];

export function boardOf(options: KnightOptions): Board {
  checkSize(options);
  const { rows, cols, blocked = [] } = options;
  if (!Array.isArray(blocked))
    throw mismatch("bad-option", "blocked", "an array of cells", blocked);
  const [start, goal] = endsOf(options, options);
  const isBlocked = new SparseBytes();
  for (let at = 0; at < blocked.length; at++) {
    isBlocked.set(indexOf(options, blocked[at], `blocked[${at}]`), 1);
  }
  let blockedEnd: Unreachable | undefined;
  if (isBlocked.get(start)) blockedEnd = unreachable("start-blocked");
  else if (isBlocked.get(goal)) blockedEnd = unreachable("goal-blocked");

  const neighbors: Neighbors = (square, visit) => {
    const fromRow = (square / cols) | 0;
    const fromCol = square - fromRow * cols;
    for (let jump = 0; jump < 8; jump++) {
      const row = fromRow + ROW_JUMP[jump];
      const col = fromCol + COL_JUMP[jump];
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      if (blocked.length === 0 || !isBlocked.get(row * cols + col)) visit(row * cols + col);
    }
  };
  return { cols, start, goal, blockedEnd, neighbors };
}

/** The fewest moves that cover an offset on an endless board, so a lower bound on any other. */
export function freeDistance(rows: number, cols: number): number {
  const long = Math.max(Math.abs(rows), Math.abs(cols));
  const short = Math.min(Math.abs(rows), Math.abs(cols));
  if (long === 1 && short === 0) return 3;
  if (long === 2 && short === 2) return 4;
  // A move gains at most 2 on one axis and 3 on both, and always changes the square's colour.
  const moves = Math.max((long + 1) >> 1, ((long + short + 2) / 3) | 0);
  return moves + ((moves + long + short) & 1);
}
