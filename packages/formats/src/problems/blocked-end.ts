import type { Cell, Costs, Grid, Unreachable } from "@gridwave/core";
import { type Ends, endCells } from "./ends";
import { pricesOf } from "./prices";
import type { GridSolver } from "./table";

interface Question extends Ends {
  grid: Grid;
  costs?: Costs | undefined;
}

interface BlockedEnd {
  end: "from" | "to";
  cell: Cell;
  isNoData: boolean;
  /** The usable cell nearest in a straight line, if the grid has any. */
  nearest: Cell | undefined;
}

/** Which end an answer found blocked, and where it could go instead. */
export function describeBlockedEnd(
  solver: GridSolver,
  question: Question,
  answer: { status: "found" } | Unreachable,
): BlockedEnd | undefined {
  if (answer.status === "found" || answer.reason === "disconnected") return undefined;
  const { rows, cols, values } = question.grid;
  const end = answer.reason === "start-blocked" ? "from" : "to";
  const [cell] = endCells(question.grid, question)[end];
  const priceOf = pricesOf(question.costs);
  const isUsable =
    solver === "min-range" || solver === "trail"
      ? Number.isFinite
      : (value: number) => priceOf(value) !== undefined;
  let nearest: Cell | undefined;
  let least = Infinity;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const gap = (row - cell.row) ** 2 + (col - cell.col) ** 2;
      if (gap >= least || !isUsable(values[row * cols + col])) continue;
      least = gap;
      nearest = { row, col };
    }
  }
  return { end, cell, isNoData: Number.isNaN(values[cell.row * cols + cell.col]), nearest };
}
