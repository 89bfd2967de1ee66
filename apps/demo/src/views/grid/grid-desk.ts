import type { Size } from "@gridwave/core";
import type { Desk } from "../../state/desk";

/** Any desk whose scene is a grid with two ends. The knight's has nothing more than that. */
export type GridDesk = Pick<
  Desk<"knight">,
  "scene" | "isEdited" | "edit" | "stroke" | "cursor" | "viewport"
> & {
  readonly solved: { readonly value: { readonly scene: Desk<"knight">["scene"] } };
};

export function isSameSize(a: Size, b: Size): boolean {
  return a.rows === b.rows && a.cols === b.cols;
}

/** The selected cell, unless an undo or a resize has taken it off the grid. */
export function selectedCell({ cursor, scene }: GridDesk): number | undefined {
  return (cursor.value ?? Infinity) < scene.grid.values.length ? cursor.value : undefined;
}
