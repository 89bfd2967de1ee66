import { type Band, isInside } from "../grid/band";
import { cellAt } from "../grid/grid";
import type { GridMoves } from "../grid/grid-moves";
import { COL_STEP, EAST, NORTH, ROW_STEP, SOUTH, WEST } from "../moves/steps";
import type { Budget } from "../search/budget";
import type { Finding } from "./probe";

/** No direction, nor the one before any. */
const NONE = -2;

/**
 * The Bug 2 algorithm. It walks a line to the goal, first along a row and then along a column.
 * When the line is blocked it keeps its left hand on the obstacle until it meets the line again
 * nearer the goal. If it comes full circle instead, what it touched on the way parts the ends.
 *
 * That needs routes that cannot cross without meeting, so two diagonals that cross count as joined
 * in the middle of their block. They are truly joined unless the block is a _saddle_, with all four
 * sides too steep. A failure is thus always sound, and a success is unless it has `jumps`.
 */
export class OutlineWalk {
  /** Nothing if the walk ran out of steps. */
  finding: Finding | undefined;
  /** Each diagonal that it left for the other one of a saddle, by its upper cell. */
  readonly jumps: number[] = [];
  steps = 0;
  /** The span of the values walked on. */
  private least = Infinity;
  private most = -Infinity;
  /** The values nearest the band that the present obstacle has shown. */
  private below = -Infinity;
  private above = Infinity;

  constructor(
    private readonly moves: GridMoves,
    private readonly band: Band,
  ) {}

  run(start: number, goal: number, maxSteps: number, budget: Budget): this {
    this.finding = this.follow(start, goal, Math.min(maxSteps, budget.left));
    budget.spend(this.steps + 1);
    return this;
  }

  private follow(start: number, goal: number, maxSteps: number): Finding | undefined {
    const { moves } = this;
    const { low, high } = this.band;
    const { rows, cols, values } = moves;
    const turn = moves.hasDiagonals ? 1 : 2;
    const { row: lineRow, col: startCol } = cellAt(cols, start);
    const { row: goalRow, col: lineCol } = cellAt(cols, goal);
    const across = lineCol < startCol ? WEST : EAST;
    const along = goalRow < lineRow ? NORTH : SOUTH;
    const height = Math.abs(goalRow - lineRow);

    let row = lineRow;
    let col = startCol;
    let cell = start;
    this.include(values[start]);
    for (let left = height + Math.abs(lineCol - col); left > 0; ) {
      const hit = cell;
      const hitDirection = col === lineCol ? along : across;
      let direction = hitDirection;
      let refused = NONE;
      this.below = -Infinity;
      this.above = Infinity;
      for (;;) {
        const toRow = row + ROW_STEP[direction];
        const toCol = col + COL_STEP[direction];
        const next = toRow * cols + toCol;
        const value = toRow >= 0 && toRow < rows && toCol >= 0 && toCol < cols ? values[next] : NaN;
        // The fence soon closes in on the band, and then only the first branch is a coin toss.
        if ((+(value > this.below) & +(value < this.above)) === 0) {
          // It is known to be in the way.
        } else if (!moves.allows(cell, next, direction)) {
          refused = direction;
        } else if (value < low || value > high) {
          this.touch(value);
        } else {
          if (++this.steps > maxSteps) return undefined;
          this.include(value);
          if (
            refused === direction - 1 &&
            direction & 1 &&
            this.meetsDiagonal(cell, next, direction)
          ) {
            row += ROW_STEP[direction - 1];
            col += COL_STEP[direction - 1];
            direction -= 2; // A left turn in the middle of the block.
          } else {
            row = toRow;
            col = toCol;
          }
          cell = row * cols + col;
          refused = NONE;
          if (row === lineRow || col === lineCol) {
            const rowsLeft = along === SOUTH ? goalRow - row : row - goalRow;
            const colsLeft = across === EAST ? lineCol - col : col - lineCol;
            const isOnLine = rowsLeft >= 0 && rowsLeft <= height && colsLeft >= 0;
            if (isOnLine && rowsLeft + colsLeft < left) {
              left = rowsLeft + colsLeft;
              break;
            }
          }
          direction += 4; // Face the way back, to turn on from there.
        }
        direction = (direction + turn) & 7;
        if (cell === hit && direction === hitDirection) {
          return { joined: false, below: this.below, above: this.above };
        }
      }
    }
    return { joined: true, route: { low: this.least, high: this.most } };
  }

  /**
   * Whether a diagonal step, whose left corner was too steep to reach, crosses another inside the
   * band. One that is only outside it would be a way through the obstacle, so it counts as touched.
   */
  private meetsDiagonal(from: number, to: number, direction: number): boolean {
    const { moves, band } = this;
    const { cols, values } = moves;
    const corner = from + ROW_STEP[direction - 1] * cols + COL_STEP[direction - 1];
    const left = values[corner];
    const right = values[from + to - corner];
    if (moves.isTooSteep(left, right)) return false;
    if (!isInside(band, left) || !isInside(band, right)) {
      this.touch(isInside(band, left) ? right : left);
      return false;
    }
    this.include(left);
    this.include(right);
    const isSaddle =
      moves.isTooSteep(left, values[to]) &&
      moves.isTooSteep(right, values[to]) &&
      moves.isTooSteep(right, values[from]);
    if (isSaddle) {
      // Most jumps lead into a dead end, and are undone on the way back out.
      if (this.jumps.at(-1) === Math.min(corner, from + to - corner)) this.jumps.pop();
      else this.jumps.push(Math.min(from, to));
    }
    return true;
  }

  private include(value: number): void {
    if (value < this.least) this.least = value;
    if (value > this.most) this.most = value;
  }

  /** Notes a value outside the band, or no-data, that stood in the way. */
  private touch(value: number): void {
    if (value > this.below && value < this.above) {
      if (value < this.band.low) this.below = value;
      else this.above = value;
    }
  }
}
