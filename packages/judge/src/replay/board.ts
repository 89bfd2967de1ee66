// What an exercise's search is watched on.
import type { Glyph } from "@gridwave/formats/paint";
import type { GridSize } from "../input";
import type { Graph } from "../plain/graph";
import type { Numbering } from "../plain/tape";
import { LEGEND, wallsAt } from "../report/pictures";
import type { Cells } from "../shapes";
import type { Wording } from "../wording";

interface Marked {
  /** The cell, vertex or position to reach. */
  readonly goal?: number;
  readonly numbering?: Numbering;
  /** A sentence on what the numbers are, where "moves" is not the exercise's word. */
  readonly meaning?: Wording;
}

/** A state is `layer × cells + cell`. */
export interface GridBoard extends Marked {
  readonly grid: GridSize;
  groundAt(cell: number): Glyph;
  /** What the cells in the `plain` role are, which are drawn solid. */
  readonly solid?: Wording;
  /** The name of a layer, for a search whose state is more than a cell. */
  layerName?(layer: number): Wording;
}

export interface GraphBoard extends Marked {
  readonly graph: Graph;
}

/** A state is a position on a number line. */
export interface LineBoard extends Marked {
  readonly goal: number;
}

export type Board = GridBoard | GraphBoard | LineBoard;

/** For a search to the last cell of a grid whose open cells are 0. */
export const wallBoard = (grid: Cells): GridBoard => ({
  grid,
  goal: grid.values.length - 1,
  groundAt: wallsAt(grid, 1),
  solid: LEGEND.wall[1],
});

/** For a search within a window of values. */
export const windowBoard = (grid: Cells): GridBoard => ({
  grid,
  groundAt: (cell) => [`${grid.values[cell]}`, "faint"],
  solid: { en: "outside the window", ko: "구간 밖" },
});
