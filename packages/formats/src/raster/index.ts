import type { Dataset, Files } from "./dataset";
import type { Avoided } from "./place/avoid";
import { georeferenceOf } from "./place/georeference";
import type { Bounds, Locator } from "./place/locator";
import type { Ruler } from "./place/ruler";
import type { Scale, Terrain } from "./place/terrain";
import type { Frame, Raster } from "./raster";
import type { Window } from "./window";

export type { Sliceable } from "../text/decode";
export { formatNames, problemFor } from "./formats";
export { HEIGHT_UNITS, type HeightUnit } from "./height-unit";
export type { ReadOptions } from "./options";
export { type Beside, extensionOf, type Georeference, type Raster } from "./raster";
export { gridReader } from "./read";
export { isScenario, readScenario, type Scenario } from "./scenario";
export { signatureOf } from "./signature";
export { routeWriter, timesWriter } from "./write/write";
export type { FoundRoute } from "./write/writer";
export type { Bounds, Dataset, Files, Frame, Window };

// Few runs need these, so they are loaded on demand.

export async function locatorOf(raster: Frame): Promise<Locator> {
  // A file that names no system is refused without the projection library.
  georeferenceOf(raster);
  return (await import("./place/locator")).locatorOf(raster);
}

export async function knownRuler(raster: Frame): Promise<Ruler | undefined> {
  return (await import("./place/ruler")).knownRuler(raster);
}

export async function terrainOf(raster: Raster, cellSize?: number): Promise<Terrain> {
  return (await import("./place/terrain")).terrainOf(raster, cellSize);
}

export async function scaleOf(frame: Frame, cellSize?: number): Promise<Scale> {
  return (await import("./place/terrain")).scaleOf(frame, cellSize);
}

export const openDataset: typeof import("./mosaic/open").openDataset = async (...given) =>
  (await import("./mosaic/open")).openDataset(...given);

export async function checkFriction(friction: Dataset, heights: Dataset): Promise<void> {
  await (await import("./friction")).checkFriction(friction, heights);
}

export async function windowWithin(frame: Frame, box: Bounds, name: string): Promise<Window> {
  return (await import("./place/box")).windowWithin(frame, box, name);
}

export async function avoiding(raster: Raster, geojson: Uint8Array): Promise<Avoided> {
  return (await import("./place/avoid")).avoiding(raster, geojson);
}

/** Requires a coordinate system that gridwave knows. */
export async function checkCrs(crs: string): Promise<void> {
  await (await import("./place/projection")).projectionOf(crs);
}
