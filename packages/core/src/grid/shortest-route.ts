import type { Budget } from "../search/budget";
import { Wave } from "../search/wave";
import type { Band } from "./band";
import { DetourSearch } from "./detour-search";
import { type Cell, cellAt } from "./grid";
import type { GridMoves } from "./moves";

/** A shortest route between two cells of a band, through cells of that band. */
export function shortestRoute(
  moves: GridMoves,
  band: Band,
  start: number,
  goal: number,
  budget: Budget,
): Cell[] | undefined {
  const routeBy = (previous: (cell: number) => number): Cell[] =>
    budget.trace(goal, previous, (cell) => cellAt(moves.cols, cell));
  if (moves.hasDiagonals || moves.hasMaxStep) {
    const wave = new Wave(moves.values.length, [start], moves.within(band));
    return wave.seek(budget, (cell) => cell === goal) < 0 ? undefined : routeBy(wave.parentOf);
  }
  const previous = new DetourSearch(moves, band, goal).run(start, budget);
  return previous && routeBy(previous);
}
