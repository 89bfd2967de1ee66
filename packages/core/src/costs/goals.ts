import type { Cell, Grid } from "../grid/grid";
import type { Diagonal } from "../grid/moves";
import { indicesOf } from "../grid/open-cells";

export interface PathEnds {
  /** One start or several; walls are passed over. The default is the top-left cell. */
  from?: Cell | readonly Cell[] | undefined;
  /** One goal or several; the cheapest to reach is taken. The default is the bottom-right cell. */
  to?: Cell | readonly Cell[] | undefined;
}

/** Checks a query's ends, and returns their indices. */
export function endsIn(grid: Grid, { from, to }: PathEnds): [from: number[], to: number[]] {
  return [
    from === undefined ? [0] : indicesOf(grid, from, "from"),
    to === undefined ? [grid.values.length - 1] : indicesOf(grid, to, "to"),
  ];
}

/**
 * Estimates are stretched by this much, so that of the routes that tie, the one nearest the goal
 * goes on. It outweighs the rounding of sums of √2, and is too slight to outweigh a step.
 */
export const LEAN = 1 + 2 ** -38;

/** Past this many goals, an estimate aims at the box around them all. */
const FEW = 8;

/** What a step across saves or adds when it joins a step along: 1 if it cannot, else √2 − 1. */
export function slantOf(diagonal: Diagonal): number {
  return diagonal === "never" ? 1 : Math.SQRT2 - 1;
}

/** The length of a shortest route over open ground, `down` rows and `across` columns. */
export function span(down: number, across: number, slant: number): number {
  return down > across ? down + slant * across : across + slant * down;
}

/** The cells that a search may end on. */
export class Goals {
  private readonly only: number;
  private readonly several: ReadonlySet<number> | undefined;
  /** Top, bottom, left and right of each box. Every goal is in one. */
  private readonly boxes: number[] = [];

  constructor(
    cells: readonly number[],
    cols: number,
    private readonly slant: number,
  ) {
    this.only = cells[0] ?? -1;
    this.several = cells.length > 1 ? new Set(cells) : undefined;
    const { boxes } = this;
    for (const cell of cells) {
      const row = (cell / cols) | 0;
      const col = cell - row * cols;
      if (cells.length <= FEW || boxes.length === 0) boxes.push(row, row, col, col);
      else {
        boxes[0] = Math.min(boxes[0], row);
        boxes[1] = Math.max(boxes[1], row);
        boxes[2] = Math.min(boxes[2], col);
        boxes[3] = Math.max(boxes[3], col);
      }
    }
  }

  has(cell: number): boolean {
    return this.several ? this.several.has(cell) : cell === this.only;
  }

  /** No route from here to a goal is shorter. */
  distanceFrom(row: number, col: number): number {
    const { boxes } = this;
    let least = Infinity;
    for (let at = 0; at < boxes.length; at += 4) {
      const down = Math.max(boxes[at] - row, row - boxes[at + 1], 0);
      const across = Math.max(boxes[at + 2] - col, col - boxes[at + 3], 0);
      least = Math.min(least, span(down, across, this.slant));
    }
    return least;
  }
}
