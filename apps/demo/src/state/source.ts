import type { Cell, Grid } from "@gridwave/core";
import type { GridScene } from "@gridwave/formats/scenes";
import type { Input } from "../files/input";

/** What a scene was read from, and what that gave before any edit. */
export interface Source {
  readonly input: Input;
  readonly scene: GridScene;
}

/**
 * A new reading of an input, with what the user changed since the last one: ends and stops that still
 * lie on the grid, options, and painted cells unless the values under them now read otherwise.
 */
export function withEdits(last: GridScene, edited: GridScene, next: GridScene): GridScene {
  const keys = Object.keys({ ...last, ...edited }) as (keyof GridScene)[];
  const edits: Partial<GridScene> = Object.fromEntries(
    keys.filter((key) => edited[key] !== last[key]).map((key) => [key, edited[key]]),
  );
  const grid = edits.grid && isSame(last.grid, next.grid) ? edits.grid : next.grid;
  const isOnGrid = ({ row, col }: Cell): boolean => row < grid.rows && col < grid.cols;
  const via = edits.via && { via: edits.via.filter(isOnGrid) };
  const [from, to] = (["from", "to"] as const).map((end) => {
    const cell = edits[end];
    return cell && isOnGrid(cell) ? cell : next[end];
  });
  // The size of a cell is one of the settings, so the new reading has the latest.
  const size = "cellSize" in next && { cellSize: next.cellSize };
  return { ...next, ...edits, ...size, ...via, grid, from, to };
}

function isSame(a: Grid, b: Grid): boolean {
  if (a.rows !== b.rows || a.cols !== b.cols) return false;
  for (let cell = 0; cell < a.values.length; cell++)
    if (!Object.is(a.values[cell], b.values[cell])) return false;
  return true;
}
