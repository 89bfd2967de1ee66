import { mismatch } from "../error";
import { type Cell, type Grid, indexOf } from "./grid";

/** Checks an end that is one cell or several, and returns their indices. */
export function indicesOf(grid: Grid, end: Cell | readonly Cell[], place: string): number[] {
  if (!Array.isArray(end)) return [indexOf(grid, end as Cell, place)];
  if (end.length === 0) throw mismatch("bad-option", place, "at least 1 cell", 0);
  return end.map((cell, at) => indexOf(grid, cell, `${place}[${at}]`));
}

/** Those of `cells` that are neither walls nor no-data. */
export function openCells(grid: Grid, cells: readonly number[]): number[] {
  return cells.filter((cell) => grid.values[cell] === 0);
}
