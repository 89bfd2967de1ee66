import type { Cell, Size } from "@gridwave/core";
import type { GridScene } from "@gridwave/formats/scenes";
import type { Editor } from "../../state/editor";

/** Any editor whose scene is a grid with two ends. */
export type GridEditor = Editor<GridScene>;

export const ENDS = ["from", "to"] as const;

export type End = (typeof ENDS)[number];

export function isSameSize(a: Size, b: Size): boolean {
  return a.rows === b.rows && a.cols === b.cols;
}

export function indexOf({ cols }: Size, { row, col }: Cell): number {
  return row * cols + col;
}

/** The selected cell, unless an undo or a resize has taken it off the grid. */
export function selectedCell({ cursor, scene }: GridEditor): number | undefined {
  return (cursor.value ?? Infinity) < scene.grid.values.length ? cursor.value : undefined;
}

/** Moves an end, unless it is there already: as an edit of its own, or as part of a stroke. */
export function placeEnd(
  editor: GridEditor,
  end: End,
  cell: Cell,
  by: Pick<GridEditor, "edit"> = editor,
): void {
  const { grid, [end]: old } = editor.scene;
  if (indexOf(grid, cell) !== indexOf(grid, old)) by.edit({ [end]: cell });
}
