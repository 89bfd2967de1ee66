import type { Budget } from "../search/budget";
import { Wave } from "../search/wave";
import { DetourSearch } from "./detour-search";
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
  const routeBy = (previous: (cell: number) => number): Cell[] =>
    budget.trace(goal, previous, (cell) => cellAt(moves.cols, cell));
  if (moves.hasDiagonals || moves.hasMaxStep) {
    const wave = new Wave(moves.values.length, [start], moves.within(window));
    return wave.seek(budget, (cell) => cell === goal) < 0 ? undefined : routeBy(wave.parentOf);
  }
  const previous = new DetourSearch(moves, window, goal).run(start, budget);
  return previous && routeBy(previous);
}
