import type { Budget } from "../search/budget";
import type { Band } from "./band";
import { type Cell, cellAt } from "./grid";
import { gridSearch } from "./grid-search";
import type { GridMoves } from "./moves";

/** A shortest route between two cells of a band, through cells of that band. */
export function shortestRoute(
  moves: GridMoves,
  band: Band,
  start: number,
  goal: number,
  budget: Budget,
): Cell[] | undefined {
  const search = gridSearch(moves, band, goal);
  if (!search.reachesGoal(start, budget)) return undefined;
  return budget.trace(goal, search.previous, (cell) => cellAt(moves.cols, cell));
}
