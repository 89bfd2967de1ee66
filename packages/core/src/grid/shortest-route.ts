import type { Budget } from "../search/budget";
import { IntList } from "../search/int-list";
import { Wave } from "../search/wave";
import { type Cell, cellAt } from "./grid";
import type { GridMoves } from "./moves";
import type { Window } from "./window";

/** A shortest route between two cells of a window, through cells of that window. */
export function shortestRoute(
  moves: GridMoves,
  window: Window,
  start: number,
  goal: number,
  budget: Budget,
): Cell[] | undefined {
  const search = moves.hasDiagonals || moves.hasMaxStep ? byLayers : byDetours;
  const previous = search(moves, window, start, goal, budget);
  return previous && budget.trace(goal, previous, (cell) => cellAt(moves.cols, cell));
}

/** Searches until it meets the goal, and returns each cell's predecessor, −1 for the start. */
type RouteSearch = (
  ...question: Parameters<typeof shortestRoute>
) => ((cell: number) => number) | undefined;

const byLayers: RouteSearch = (moves, window, start, goal, budget) => {
  const wave = new Wave(moves.values.length, [start], moves.within(window));
  return wave.seek(budget, (cell) => cell === goal) < 0 ? undefined : wave.parentOf;
};

// A cell's mark is 0 until it is met, then the way back from it, plus SETTLED once that is final.
const UP = 1;
const DOWN = 2;
const LEFT = 3;
const RIGHT = 4;
const SETTLED = 8;

/**
 * Hadlock's algorithm, for plain 4-way moves. A route's length is the straight distance plus two
 * for each step away from the goal, so cells are taken in order of those detours. Among equals
 * it goes depth first, which crosses open ground without looking to either side.
 */
const byDetours: RouteSearch = ({ rows, cols, values }, { low, high }, start, goal, budget) => {
  const { row: goalRow, col: goalCol } = cellAt(cols, goal);
  const marks = new Uint8Array(rows * cols);
  const now = new IntList();
  const later = new IntList();

  const reach = (cell: number, back: number, isToward: boolean): void => {
    const mark = marks[cell];
    if (mark >= SETTLED) return;
    const value = values[cell];
    if (!(value >= low && value <= high)) return;
    if (isToward) {
      marks[cell] = back | SETTLED;
      now.push(cell);
    } else if (mark === 0) {
      marks[cell] = back;
      later.push(cell);
    }
  };

  marks[start] = SETTLED;
  now.push(start);
  while (now.length > 0) {
    const cell = now.pop();
    budget.spend(1);
    if (cell === goal) {
      const offsets = [0, -cols, cols, -1, 1];
      return (at) => (at === start ? -1 : at + offsets[marks[at] - SETTLED]);
    }
    const row = (cell / cols) | 0;
    const col = cell - row * cols;
    if (row > 0) reach(cell - cols, DOWN, row > goalRow);
    if (row < rows - 1) reach(cell + cols, UP, row < goalRow);
    if (col > 0) reach(cell - 1, RIGHT, col > goalCol);
    if (col < cols - 1) reach(cell + 1, LEFT, col < goalCol);
    if (now.length > 0) continue;
    for (let at = 0; at < later.length; at++) {
      const waiting = later.items[at];
      if (marks[waiting] >= SETTLED) continue;
      marks[waiting] |= SETTLED;
      now.push(waiting);
    }
    later.length = 0;
  }
  return undefined;
};
