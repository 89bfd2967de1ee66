import { type Cell, cellAt, type Grid } from "../grid/grid";
import type { Diagonal } from "../grid/moves";
import { indicesOf } from "../grid/open-cells";
import type { Landmarks } from "./landmarks";
import type { Terrain } from "./terrain";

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
  // Which is the greater is a coin toss, so this does without a branch.
  const excess = (down - across) & ((down - across) >> 31);
  return down - excess + slant * (across + excess);
}

/** The cells that a search may end on, and the least that it can cost to reach one. */
export class Goals {
  readonly isEmpty: boolean;
  private readonly cols: number;
  private readonly slant: number;
  /** What the estimate charges for each unit of distance. */
  private readonly rate: number;
  private readonly only: number;
  private readonly several: ReadonlySet<number> | undefined;
  /** Every goal is in one of these. */
  private readonly boxes: Box[] = [];
  private readonly landmarks: Landmarks | undefined;

  constructor({ cols, diagonal, least }: Terrain, cells: readonly number[], landmarks?: Landmarks) {
    this.isEmpty = cells.length === 0;
    this.cols = cols;
    this.slant = slantOf(diagonal);
    this.rate = this.isEmpty ? 0 : least;
    this.only = cells[0] ?? -1;
    this.several = cells.length > 1 ? new Set(cells) : undefined;
    this.landmarks = landmarks;
    for (const cell of cells) {
      const { row, col } = cellAt(cols, cell);
      const [box] = this.boxes;
      if (box && cells.length > FEW) {
        box.top = Math.min(box.top, row);
        box.bottom = Math.max(box.bottom, row);
        box.left = Math.min(box.left, col);
        box.right = Math.max(box.right, col);
      } else this.boxes.push({ top: row, bottom: row, left: col, right: col });
    }
  }

  has(cell: number): boolean {
    return this.several ? this.several.has(cell) : cell === this.only;
  }

  /** No route from here to a goal is cheaper. */
  estimate(row: number, col: number): number {
    const { boxes, rate, landmarks } = this;
    if (rate === 0) return 0;
    let distance = this.distanceTo(boxes[0], row, col);
    for (let at = 1; at < boxes.length; at++) {
      distance = Math.min(distance, this.distanceTo(boxes[at], row, col));
    }
    if (landmarks === undefined) return rate * distance;
    return Math.max(rate * distance, landmarks.bound(row * this.cols + col));
  }

  private distanceTo({ top, bottom, left, right }: Box, row: number, col: number): number {
    const down = row < top ? top - row : row > bottom ? row - bottom : 0;
    const across = col < left ? left - col : col > right ? col - right : 0;
    return span(down, across, this.slant);
  }
}

interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}
