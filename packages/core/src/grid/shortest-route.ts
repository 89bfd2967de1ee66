import type { Budget } from "../search/budget";
import { reachesGoal } from "../search/detour-search";
import type { Band } from "./band";
import { type Cell, cellAt } from "./grid";
import { courseOf } from "./grid-course";
import type { GridMoves } from "./moves";

/** A shortest route between two cells of a band, through cells of that band. */
export function shortestRoute(
  moves: GridMoves,
  band: Band,
  start: number,
  goal: number,
  budget: Budget,
): Cell[] | undefined {
  const course = courseOf(moves, band, goal);
  if (!reachesGoal(course, start, budget)) return undefined;
  return budget.trace(goal, course.previous, (cell) => cellAt(moves.cols, cell));
}
