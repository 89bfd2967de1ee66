import type { Cell, Size } from "@gridwave/core";
import type { Random } from "@gridwave/judge/random";
import { cornerToCorner, type Shape } from "../../../core/test/shapes";
import { FIELDS, type ShapeName, shapeOf } from "./heights";

export { MOVES, type MovesName, optionsFor, SHAPES } from "../../../core/test/shapes";

export type GroundName = "terrain" | "noise" | ShapeName;

/** A grid with its ends and step limits. Ordinary ground is crossed from corner to corner. */
export function groundOf(name: GroundName, side: number, seed: number): Shape {
  if (name === "noise") return cornerToCorner(FIELDS.noise(side, seed), 100);
  if (name !== "terrain") return shapeOf(name, side, seed);
  return { ...cornerToCorner(FIELDS.terrain(side, seed), 8), diagonalMaxStep: 6 };
}

/** Two random cells, at least `margin` from each edge. */
export function randomEnds(
  { rows, cols }: Size,
  random: Random,
  margin = 0,
): { from: Cell; to: Cell } {
  const cell = (): Cell => ({
    row: random.int(margin, rows - 1 - margin),
    col: random.int(margin, cols - 1 - margin),
  });
  return { from: cell(), to: cell() };
}
