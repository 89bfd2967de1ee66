import type { Cell, Size } from "@gridwave/core";

export interface Ends {
  from?: Cell | readonly Cell[] | undefined;
  to?: Cell | readonly Cell[] | undefined;
}

/** A question's starts and goals, with the corners for those that it leaves out. */
export function endCells({ rows, cols }: Size, ends: Ends): Record<keyof Ends, Cell[]> {
  const { from = { row: 0, col: 0 }, to = { row: rows - 1, col: cols - 1 } } = ends;
  return { from: [from].flat(), to: [to].flat() };
}
