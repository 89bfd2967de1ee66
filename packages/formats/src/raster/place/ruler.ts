import type { Cell } from "@gridwave/core";
import { InputError } from "../../text/message";
import { withoutIt } from "../errors";
import type { Frame, Georeference } from "../raster";
import { inSpace } from "./ellipsoid";
import { centreOf, georeferenceOf, type Point } from "./georeference";
import type { Projection } from "./projection";
import { isLocal, localUnitOf } from "./wkt";

/** Measures a raster on level ground. That takes its projection and units, and no datum. */
export interface Ruler {
  /** The metres in a unit of the map's coordinates. Degrees have none. */
  readonly metresPerUnit: number | undefined;
  /** The distance between two neighbouring centres. Rows and columns may be fractions. */
  metresBetween(from: Cell, to: Cell): number;
  /** The length of a route, in whole metres. */
  metresAlong(path: readonly Cell[]): number;
}

/** A raster's ruler, or nothing if its coordinates have no unit. */
export async function rulerOf(raster: Frame): Promise<Ruler | undefined> {
  if (!raster.georeference?.crs) return undefined;
  const place = georeferenceOf(raster);
  if (!isLocal(place.crs))
    return projectedRuler(place, await (await import("./projection")).projectionOf(place.crs));
  const unit = localUnitOf(place.crs);
  if (!unit) return undefined;
  return rulerIn(unit, (cell) => [...centreOf(place, cell).map((at) => at * unit), 0]);
}

/** The ruler, for uses that can do without one. */
export function knownRuler(raster: Frame): Promise<Ruler | undefined> {
  return rulerOf(raster).catch(withoutIt);
}

export function projectedRuler(place: Georeference, projection: Projection): Ruler {
  const { ellipsoid, metresPerUnit } = projection;
  // A system that does not fit the file is refused at once.
  degreesOf(place, projection, { row: 0, col: 0 });
  return rulerIn(metresPerUnit, (cell) => inSpace(degreesOf(place, projection, cell), ellipsoid));
}

/** A cell's centre as longitude and latitude on the file's own datum. */
export function degreesOf(place: Georeference, projection: Projection, cell: Cell): Point {
  const [lon, lat] = projection.toLonLat(centreOf(place, cell));
  // Half a cell may hang over a pole.
  if (Math.abs(lon) <= 540 && Math.abs(lat) <= 91) return [lon, lat];
  throw new InputError({
    id: "bad-crs",
    text: `cell ${Math.round(cell.row)},${Math.round(cell.col)} would lie at longitude ${lon}, latitude ${lat}; the coordinate system does not fit this file`,
    remedy: { option: "crs", values: [], when: "to name another" },
  });
}

/** Measures straight lines through space. Under 100 km on Earth, they are the distance to 0.001%. */
function rulerIn(metresPerUnit: number | undefined, pointOf: (cell: Cell) => number[]): Ruler {
  const chord = (a: number[], b: number[]): number =>
    Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
  return {
    metresPerUnit,
    metresBetween: (from, to) => chord(pointOf(from), pointOf(to)),
    metresAlong(path) {
      let metres = 0;
      let last: number[] | undefined;
      for (const cell of path) {
        const next = pointOf(cell);
        metres += chord(last ?? next, next);
        last = next;
      }
      return Math.round(metres);
    },
  };
}
