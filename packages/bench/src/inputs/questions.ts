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
