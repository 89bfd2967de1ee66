import { GridwaveError, mismatch } from "../error";
import { cellAt, checkGrid, type Grid } from "../grid/grid";
import { checkAmount } from "../limits";
import type { BudgetOptions } from "../search/budget";
import { type CellSize, DEFAULT_MAX_SLOPE, type Footing, type Friction, Ground } from "./ground";

/** Where and how fast a walker can go. */
export interface WalkerOptions extends Pick<BudgetOptions, "maxWork"> {
  cellSize: CellSize;
  /** The steepest leg allowed, up or down, in percent. */
  maxGrade?: number | undefined;
  /**
   * Closes each cell whose ground is steeper, in percent, whichever way one crosses it. The default
   * is 100, which is 45°, and `Infinity` closes none.
   */
  maxSlope?: number | undefined;
  /** 8 for the king's moves, or 16, the default, for the knight's too. */
  moves?: 8 | 16 | undefined;
  /** A grid of the same size, whose value multiplies the time to enter a cell. No-data closes it. */
  friction?: Grid | undefined;
}

export const WALKER_OPTIONS = ["cellSize", "maxGrade", "maxSlope", "moves", "friction"] as const;

/** What gridwave's own apps add to a walker's options. */
export interface Surroundings {
  /** Cells to keep out of, whose heights still count toward the slope beside them. */
  readonly isClosed?: Footing["isClosed"];
  /** Told the states visited so far, every few thousand states. */
  readonly onWork?: ((states: number) => void) | undefined;
}

export function groundFor(grid: Grid, options: WalkerOptions, { isClosed }: Surroundings): Ground {
  const { maxGrade = Infinity, maxSlope = DEFAULT_MAX_SLOPE, moves = 16 } = options;
  checkAmount("maxGrade", maxGrade, "a percentage");
  checkAmount("maxSlope", maxSlope, "a percentage");
  if (moves !== 8 && moves !== 16) throw mismatch("bad-option", "moves", "8 or 16", moves);
  const heights = checkGrid(grid);
  const friction =
    options.friction === undefined ? undefined : frictionOn(heights, options.friction);
  return new Ground(heights, options.cellSize, { maxSlope, moves, friction, isClosed });
}

function frictionOn({ rows, cols }: Grid, given: Grid): Friction {
  if (given?.rows !== rows || given.cols !== cols) {
    const found = given?.rows === undefined ? given : `${given.rows}×${given.cols}`;
    throw mismatch(
      "bad-option",
      "friction",
      `a grid of ${rows}×${cols}, as the heights are`,
      found,
    );
  }
  const { values } = checkGrid(given);
  let least = Infinity;
  for (let cell = 0; cell < values.length; cell++) {
    if (!(values[cell] < least)) continue;
    least = values[cell];
    if (least > 0) continue;
    const { row, col } = cellAt(cols, cell);
    throw new GridwaveError(
      "bad-option",
      `friction: cell ${row},${col} is ${least}, but each must be above 0, or no-data to close it`,
    );
  }
  return { values, least };
}
