import { type Cell, GridwaveError } from "@gridwave/core";
import { InputError, type Message } from "../../text/message";
import { roundTo } from "../../text/numbers";
import type { Georeference, Raster } from "../raster";
import type { Point } from "./projection";

/** Converts between a raster's cells and places on Earth. Rows and columns may be fractions. */
export interface Locator {
  /** Why its places may be off, if they may. */
  readonly notes: readonly Message[];
  readonly isInFeet: boolean;
  /** A cell's centre as longitude, from −180 to 180, and latitude. */
  lonLatOf(cell: Cell): Point;
  /** The inverse of `lonLatOf`, on the grid or off it. */
  positionOf(lonLat: Point): Cell;
  cellAt(lonLat: Point, place: string): Cell;
  /** The distance between two neighbouring centres, on level ground. */
  metresBetween(from: Cell, to: Cell): number;
  /** The length of a route on level ground, in whole metres. */
  metresAlong(path: readonly Cell[]): number;
}

/** A cell's centre in the file's own coordinates. */
export function centreOf(place: Georeference, { row, col }: Cell): Point {
  const { x0, y0, xPerCol, yPerRow, xPerRow = 0, yPerCol = 0 } = place;
  return [
    x0 + (col + 0.5) * xPerCol + (row + 0.5) * xPerRow,
    y0 + (col + 0.5) * yPerCol + (row + 0.5) * yPerRow,
  ];
}

/** `value`, moved by whole periods to be nearest `centre`. */
export function wrapped(value: number, centre: number, period = 360): number {
  const isNear = Math.abs(value - centre) <= period / 2;
  return isNear ? value : value - period * Math.round((value - centre) / period);
}

/** Loads the projection library, or says why this raster cannot be placed. */
export async function locatorOf({ grid, georeference }: Raster): Promise<Locator> {
  if (!georeference) {
    throw new InputError({
      id: "no-place",
      text: "this input has no georeference, which longitudes and latitudes need; GeoTIFF, ESRI ASCII, XYZ, an image with a world file and .hgt files named like N57E011 have one",
    });
  }
  if (!georeference.crs) {
    throw new InputError({
      id: "no-crs",
      text: "this file does not name its coordinate system, and has no .prj file beside it",
      remedy: { option: "crs", values: [] },
    });
  }
  const middle = centreOf(georeference, { row: (grid.rows - 1) / 2, col: (grid.cols - 1) / 2 });
  const { projectionOf } = await import("./projection");
  const projection = await projectionOf(georeference.crs);

  const exactLonLatOf = (cell: Cell): Point => {
    const [lon, lat] = projection.toLonLat(centreOf(georeference, cell));
    // Half a cell may hang over a pole.
    if (Math.abs(lon) <= 540 && Math.abs(lat) <= 91) return [wrapped(lon, 0), lat];
    throw new InputError({
      id: "bad-crs",
      text: `cell ${Math.round(cell.row)},${Math.round(cell.col)} would lie at longitude ${lon}, latitude ${lat}; the coordinate system does not fit this file`,
    });
  };
  const lonLatOf = (cell: Cell): Point => {
    const [lon, lat] = exactLonLatOf(cell);
    return [roundTo(lon, 8), roundTo(lat, 8)];
  };
  const positionOf = (lonLat: Point): Cell => {
    const { x0, y0, xPerCol, yPerRow, xPerRow = 0, yPerCol = 0 } = georeference;
    const [east, y] = Math.abs(lonLat[1]) <= 90 ? projection.fromLonLat(lonLat) : [NaN, NaN];
    const x = wrapped(east, middle[0], projection.period);
    const area = xPerCol * yPerRow - xPerRow * yPerCol;
    return {
      row: ((y - y0) * xPerCol - (x - x0) * yPerCol) / area - 0.5,
      col: ((x - x0) * yPerRow - (y - y0) * xPerRow) / area - 0.5,
    };
  };
  exactLonLatOf({ row: 0, col: 0 });

  return {
    notes: projection.notes,
    isInFeet: projection.isInFeet,
    lonLatOf,
    positionOf,

    cellAt(lonLat, place) {
      const position = positionOf(lonLat);
      const [row, col] = [position.row, position.col].map((at) => Math.round(at) + 0);
      if (row >= 0 && row < grid.rows && col >= 0 && col < grid.cols) return { row, col };
      const corners = [
        { row: 0, col: 0 },
        { row: grid.rows - 1, col: grid.cols - 1 },
      ].map((corner) => lonLatOf(corner).map((degrees) => roundTo(degrees, 5)));
      throw new GridwaveError(
        "out-of-range",
        `${place}: ${lonLat} is outside the grid, whose corners as LON,LAT are ${corners.join(" and ")}`,
      );
    },

    metresBetween: (from, to) => chord(exactLonLatOf(from), exactLonLatOf(to)),

    metresAlong(path) {
      let metres = 0;
      let last: Point | undefined;
      for (const cell of path) {
        const next = exactLonLatOf(cell);
        metres += chord(last ?? next, next);
        last = next;
      }
      return Math.round(metres);
    },
  };
}

const EQUATORIAL_RADIUS = 6_378_137;
const ECCENTRICITY_SQUARED = 0.00669437999014;

/** The straight line between two places on WGS 84. Under 100 km it is their distance, to 0.001%. */
function chord(from: Point, to: Point): number {
  const [a, b] = [from, to].map((place) => {
    const [lon, lat] = place.map((degrees) => (degrees * Math.PI) / 180);
    const radius = EQUATORIAL_RADIUS / Math.sqrt(1 - ECCENTRICITY_SQUARED * Math.sin(lat) ** 2);
    const ring = radius * Math.cos(lat);
    const z = radius * (1 - ECCENTRICITY_SQUARED) * Math.sin(lat);
    return [ring * Math.cos(lon), ring * Math.sin(lon), z];
  });
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** The locator, for uses that can do without one. */
export function knownLocator(raster: Raster): Promise<Locator | undefined> {
  return locatorOf(raster).catch(() => undefined);
}
