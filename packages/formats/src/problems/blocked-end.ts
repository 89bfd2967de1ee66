import { type Cell, cellAt, type Grid, type Unreachable } from "@gridwave/core";
import { endsOf } from "@gridwave/core/checks";
import type { GridProblem } from "./table";

const IS_USABLE: Record<GridProblem, (value: number) => boolean> = {
  "min-range": (value) => !Number.isNaN(value),
  "wall-break": (value) => value === 0,
};

interface BlockedEnd {
  end: "from" | "to";
  cell: Cell;
  isNoData: boolean;
  /** The usable cell nearest in a straight line, if the grid has any. */
  nearest: Cell | undefined;
}

/** Which end an answer found blocked, and where it could go instead. */
export function describeBlockedEnd(
  problem: GridProblem,
  question: { grid: Grid; from?: Cell; to?: Cell },
  answer: { status: "found" } | Unreachable,
): BlockedEnd | undefined {
  if (answer.status === "found" || answer.reason === "disconnected") return undefined;
  const { rows, cols, values } = question.grid;
  const end = answer.reason === "start-blocked" ? "from" : "to";
  const index = endsOf(question.grid, question)[end === "from" ? 0 : 1];
  const cell = cellAt(cols, index);
  let nearest: Cell | undefined;
  let least = Infinity;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const gap = (row - cell.row) ** 2 + (col - cell.col) ** 2;
      if (gap >= least || !IS_USABLE[problem](values[row * cols + col])) continue;
      least = gap;
      nearest = { row, col };
    }
  }
  return { end, cell, isNoData: Number.isNaN(values[index]), nearest };
}
