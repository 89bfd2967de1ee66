import type { Band } from "../grid/band";
import { cellAt } from "../grid/grid";
import { COL_STEP, EAST, type GridMoves, NORTH, ROW_STEP, SOUTH, WEST } from "../grid/moves";
import type { Budget } from "../search/budget";
import type { Crossing } from "./crossing";
import type { Finding, Probe } from "./probe";

/**
 * Tests windows in time that follows the outlines of their obstacles, with no memory. It needs
 * moves that cannot cross without meeting, which rules out only diagonals with a `maxStep`.
 */
export function outlineProbe({ moves, start, goal }: Crossing, budget: Budget): Probe {
  const glance = 24 + ((moves.rows + moves.cols) >> 3);
  let [near, far] = [start, goal];
  let lastCrossing = 0;
  return (window) => {
    // An end shut in a pocket is quick to see from inside, and slow from outside.
    const seen = walk(moves, window, far, near, glance + (lastCrossing >> 3), budget);
    if (seen) return seen;
    const { spent } = budget;
    const finding = walk(moves, window, near, far, Infinity, budget) as Finding;
    if (finding.joined) lastCrossing = budget.spent - spent;
    // A long way round suggests that the other end is in the smaller part.
    else if (budget.spent - spent > lastCrossing) [near, far] = [far, near];
    return finding;
  };
}

/**
 * The Bug 2 algorithm. It walks a line to the goal, first along a row and then along a column.
 * When the line is blocked it keeps its left hand on the obstacle until it meets the line again
 * nearer the goal. If it comes full circle instead, what it touched on the way parts the ends.
 * Gives nothing after `maxSteps` steps.
 */
function walk(
  moves: GridMoves,
  { low, high }: Band,
  start: number,
  goal: number,
  maxSteps: number,
  budget: Budget,
): Finding | undefined {
  const { rows, cols, values } = moves;
  const isFree = !moves.hasMaxStep && !moves.needsCorners;
  const turn = moves.hasDiagonals ? 1 : 2;
  const { row: lineRow, col: startCol } = cellAt(cols, start);
  const { row: goalRow, col: lineCol } = cellAt(cols, goal);
  const across = lineCol < startCol ? WEST : EAST;
  const along = goalRow < lineRow ? NORTH : SOUTH;
  const height = Math.abs(goalRow - lineRow);
  const allowed = Math.min(maxSteps, budget.left);

  let row = lineRow;
  let col = startCol;
  let least = values[start];
  let most = least;
  let steps = 0;
  for (let left = height + Math.abs(lineCol - col); left > 0; ) {
    const hitRow = row;
    const hitCol = col;
    const hitDirection = col === lineCol ? along : across;
    let direction = hitDirection;
    let below = -Infinity;
    let above = Infinity;
    for (;;) {
      const toRow = row + ROW_STEP[direction];
      const toCol = col + COL_STEP[direction];
      const next = toRow * cols + toCol;
      const isOnGrid = toRow >= 0 && toRow < rows && toCol >= 0 && toCol < cols;
      const isAllowed = isOnGrid && (isFree || moves.allows(row * cols + col, next, direction));
      const value = isAllowed ? values[next] : NaN;
      // `&` makes one branch of two. On rough ground each branch is a coin toss.
      if (+(value >= low) & +(value <= high)) {
        if (++steps > allowed) {
          budget.spend(steps);
          return undefined;
        }
        if (value < least) least = value;
        if (value > most) most = value;
        row = toRow;
        col = toCol;
        if (row === lineRow || col === lineCol) {
          const rowsLeft = (goalRow - row) * ROW_STEP[along];
          const colsLeft = (lineCol - col) * COL_STEP[across];
          const isOnLine = rowsLeft >= 0 && rowsLeft <= height && colsLeft >= 0;
          if (isOnLine && rowsLeft + colsLeft < left) {
            left = rowsLeft + colsLeft;
            break;
          }
        }
        direction += 4; // Face the way back, to turn on from there.
      } else if (+(value > below) & +(value < above)) {
        if (value < low) below = value;
        else above = value;
      }
      direction = (direction + turn) & 7;
      if (row === hitRow && col === hitCol && direction === hitDirection) {
        budget.spend(steps + 1);
        return { joined: false, below, above };
      }
    }
  }
  budget.spend(steps + 1);
  return { joined: true, route: { low: least, high: most } };
}
