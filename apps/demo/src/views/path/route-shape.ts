import { cellAt, type StraightRoute, straighten } from "@gridwave/core";
import { coveredFrom } from "@gridwave/formats/problems";
import type { Scenes } from "@gridwave/formats/scenes";
import { tilingOf } from "../../canvas/hexagons";
import { distance } from "../../canvas/viewport";

/** What is said of a route and drawn round it. */
export interface RouteShape {
  /** In cells. */
  readonly length: number;
  readonly turns: number;
  /** For a large unit, 1 for each cell that it covers on the way. */
  readonly swept?: Uint8Array;
  readonly straight?: StraightRoute;
}

export function shapeOf(scene: Scenes["path"], route: Int32Array): RouteShape {
  const { grid, size = 1 } = scene;
  if (route.length === 0) return { length: 0, turns: 0 };
  const tiling = tilingOf(scene.hex);
  const path = Array.from(route, (cell) => cellAt(grid.cols, cell));
  const centres = path.map((cell) => tiling.centreOf(cell));
  let [length, turns] = [0, 0];
  for (let at = 1; at < centres.length; at++) {
    const step = distance(centres[at - 1], centres[at]);
    length += step;
    if (at < 2) continue;
    // Two steps in one direction go as far as they are long.
    const both = distance(centres[at - 2], centres[at - 1]) + step;
    if (both - distance(centres[at - 2], centres[at]) > 1e-6) turns++;
  }
  return {
    length,
    turns,
    swept: size > 1 ? coveredFrom(path, scene) : undefined,
    straight: scene.straighten ? straighten(grid, path, { costs: "values" }) : undefined,
  };
}
