import type { Budget } from "../search/budget";
import { FLOOR } from "./band";
import { type Cell, cellAt } from "./grid";
import { gridSearch } from "./grid-search";
import { GridWave } from "./grid-wave";
import { GridMoves } from "./moves";
import { shortestRoute } from "./shortest-route";

// The closest cell is the fewest steps from a target were nothing in the way; of those, the nearest
// in a straight line; and of those, the fewest steps from a start.

/**
 * The route to the closest cell, found from the target's side at about the cost of one query: it
 * tries the cells round the target in order. Gives up once that has cost a part of a flood.
 */
export function closestByProbing(
  moves: GridMoves,
  start: number,
  target: number,
  budget: Budget,
): Cell[] | undefined {
  const { values, cols } = moves;
  // A search that fails leaves its marks, so each sealed pocket is filled once.
  const search = gridSearch(moves, FLOOR, start);
  const isUntried = (cell: number): boolean => values[cell] === 0 && !search.hasMet(cell);
  const most = budget.spent + values.length / 4;
  for (let gap = 0, scanned = 0; budget.spent + scanned < most; gap++, scanned += 8 * gap) {
    for (let rank = 0; rank < ranksAt(moves, gap); rank++) {
      const tied = cellsAround(moves, target, gap, rank).filter(isUntried);
      const first = tied.findIndex((cell) => isUntried(cell) && search.reachesGoal(cell, budget));
      if (first < 0) continue;
      let best = budget.trace(start, search.previous, (cell) => cellAt(cols, cell));
      for (const cell of tied.slice(first + 1)) {
        const route = shortestRoute(moves, FLOOR, cell, start, budget);
        if (route && route.length < best.length) best = route;
      }
      return best.reverse();
    }
  }
  return undefined;
}

/** The closest of the cells that have a depth. */
export function closestOf(
  moves: GridMoves,
  depths: Int32Array,
  targets: readonly number[],
  budget: Budget,
): number {
  const { rows, cols, hasDiagonals } = moves;
  const empty = { rows, cols, values: new Uint8Array(depths.length) };
  const wave = new GridWave(new GridMoves(empty, FLOOR, hasDiagonals ? "always" : "never"));
  const isReached = (cell: number): boolean => depths[cell] >= 0;
  const isTarget = (cell: number): boolean => wave.marks[cell] === 0;
  const gap = wave.marks[wave.seek(targets, budget, isReached)];
  const candidates = wave.frontier.filter(isReached);
  for (let rank = 0; ; rank++) {
    const tied = candidates.filter((cell) => cellsAround(moves, cell, gap, rank).some(isTarget));
    if (tied.length > 0) return tied.reduce((a, b) => (depths[b] < depths[a] ? b : a));
  }
}

/** How many different straight-line distances there are among the cells `gap` steps away. */
function ranksAt({ hasDiagonals }: GridMoves, gap: number): number {
  return (hasDiagonals ? gap : gap >> 1) + 1;
}

/** The cells `gap` steps from `centre` that are `rank`-th nearest in a straight line. */
function cellsAround(moves: GridMoves, centre: number, gap: number, rank: number): number[] {
  const short = moves.hasDiagonals ? rank : (gap >> 1) - rank;
  const long = moves.hasDiagonals ? gap : gap - short;
  const { row, col } = cellAt(moves.cols, centre);
  const cells: number[] = [];
  for (let image = 0; image < 8; image++) {
    const toRow = row + (image & 4 ? long : short) * (image & 2 ? -1 : 1);
    const toCol = col + (image & 4 ? short : long) * (image & 1 ? -1 : 1);
    if (toRow < 0 || toRow >= moves.rows || toCol < 0 || toCol >= moves.cols) continue;
    const cell = toRow * moves.cols + toCol;
    if (!cells.includes(cell)) cells.push(cell);
  }
  return cells;
}
