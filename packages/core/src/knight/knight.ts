import { type Cell, cellAt } from "../grid/grid";
import { found, type SearchResult, unreachable } from "../result";
import { Budget } from "../search/budget";
import { IntList } from "../search/int-list";
import { MAX_TRACE_STATES, type Trace, traceOf } from "../search/trace";
import { Wave } from "../search/wave";
import { type Board, boardOf, freeDistance, type KnightOptions } from "./board";
import { SparseBytes } from "./sparse-bytes";

export type KnightResult = SearchResult<Cell>;

/**
 * Finds the fewest knight moves between two squares. On an empty board the cost follows the
 * route's length; O(rows × cols) at worst.
 *
 * @example
 * knightPath({ rows: 8, cols: 8, from: { row: 0, col: 0 }, to: { row: 7, col: 0 } })
 * // { status: "found", steps: 5, path: [...] }
 */
export function knightPath(options: KnightOptions): KnightResult {
  return knightPathWithin(options, new Budget(options));
}

/** `knightPath` on a budget that several boards may share. */
export function knightPathWithin(options: KnightOptions, budget: Budget): KnightResult {
  const board = boardOf(options);
  return board.blockedEnd ?? budget.run(() => search(board, budget));
}

/** The plain BFS over the squares. Gives nothing if there are too many of them. */
export function knightTrace(options: KnightOptions): Trace | undefined {
  const { start, goal, blockedEnd, neighbors } = boardOf(options);
  const size = options.rows * options.cols;
  if (size > MAX_TRACE_STATES) return undefined;
  return traceOf(new Wave(size, blockedEnd ? [] : [start], neighbors), (square) => square === goal);
}

// A square's mark is 0 until it is met, then the way back from it, plus SETTLED once that is final.
const SETTLED = 32;

/**
 * Every move takes the knight one nearer the goal on an endless board, or one further. So, as in
 * Hadlock's algorithm, squares are taken in order of the moves away, depth first among equals.
 */
function search({ cols, start, goal, neighbors }: Board, budget: Budget): KnightResult {
  const target = cellAt(cols, goal);
  const marks = new SparseBytes();
  const now = new IntList();
  const later = new IntList();
  let here = target;
  let distance = 0;

  const reach = (square: number): void => {
    const mark = marks.get(square);
    if (mark >= SETTLED) return;
    const { row, col } = cellAt(cols, square);
    const back = (here.row - row + 2) * 5 + (here.col - col + 2);
    if (freeDistance(target.row - row, target.col - col) < distance) {
      marks.set(square, back + SETTLED);
      now.push(square);
    } else if (mark === 0) {
      marks.set(square, back);
      later.push(square);
    }
  };
  const previous = (square: number): number => {
    const back = marks.get(square) - SETTLED;
    return square === start ? -1 : square + (((back / 5) | 0) - 2) * cols + (back % 5) - 2;
  };

  marks.set(start, SETTLED);
  now.push(start);
  while (now.length > 0) {
    const square = now.pop();
    budget.spend(1);
    if (square === goal) return found(budget.trace(goal, previous, (at) => cellAt(cols, at)));
    here = cellAt(cols, square);
    distance = freeDistance(target.row - here.row, target.col - here.col);
    neighbors(square, reach);
    if (now.length > 0) continue;
    for (const waiting of later.items.subarray(0, later.length)) {
      if (marks.get(waiting) >= SETTLED) continue;
      marks.set(waiting, marks.get(waiting) + SETTLED);
      now.push(waiting);
    }
    later.length = 0;
  }
  return unreachable();
}
