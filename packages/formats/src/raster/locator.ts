import { type Cell, GridwaveError } from "@gridwave/core";
import { roundTo } from "../text/numbers";
import type { Point, Projection } from "./projection";
import { badInput, type Georeference, type Raster } from "./raster";

/** Converts between a raster's cells and places on Earth. */
export interface Locator {
  /** A cell's centre as longitude and latitude. */
  lonLatOf(cell: Cell): Point;
  cellAt(lonLat: Point, place: string): Cell;
  /** The length of a route on level ground, in whole metres. */
  metresAlong(path: readonly Cell[]): number;
}

const EARTH_RADIUS = 6_371_008.8;

/** A cell's centre in the file's own coordinates. */
export function centreOf(place: Georeference, { row, col }: Cell): Point {
  const { x0, y0, xPerCol, yPerRow, xPerRow = 0, yPerCol = 0 } = place;
  return [
    x0 + (col + 0.5) * xPerCol + (row + 0.5) * xPerRow,
    y0 + (col + 0.5) * yPerCol + (row + 0.5) * yPerRow,
  ];
}

/** Loads the projection library, or says why this raster cannot be placed. */
export async function locatorOf({ grid, georeference }: Raster): Promise<Locator> {
  if (!georeference) {
    throw badInput(
      "this input has no georeference, which longitudes and latitudes need; GeoTIFF, ESRI ASCII and .hgt files named like N57E011 have one",
    );
  }
  if (!georeference.crs) {
    throw badInput(
      "this file does not name its coordinate system; use --crs EPSG:N or put a .prj file beside it",
    );
  }
  const projection: Projection = (await import("./projection")).projectionOf(georeference.crs);

  const lonLatOf = (cell: Cell): Point => {
    const [lon, lat] = projection.toLonLat(centreOf(georeference, cell));
    if (!(Math.abs(lon) <= 360 && Math.abs(lat) <= 90)) {
      throw badInput(
        `cell ${cell.row},${cell.col} would lie at longitude ${lon}, latitude ${lat}; the coordinate system does not fit this file`,
      );
    }
    return [roundTo(lon, 8), roundTo(lat, 8)];
  };

  return {
    lonLatOf,

    cellAt(lonLat, place) {
      const { x0, y0, xPerCol, yPerRow, xPerRow = 0, yPerCol = 0 } = georeference;
      const [x, y] = Math.abs(lonLat[1]) <= 90 ? projection.fromLonLat(lonLat) : [NaN, NaN];
      const area = xPerCol * yPerRow - xPerRow * yPerCol;
      const col = Math.floor(((x - x0) * yPerRow - (y - y0) * xPerRow) / area) + 0;
      const row = Math.floor(((y - y0) * xPerCol - (x - x0) * yPerCol) / area) + 0;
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

    metresAlong(path) {
      let angle = 0;
      let last: number[] | undefined;
      for (const cell of path) {
        const [lon, lat] = lonLatOf(cell).map((degrees) => (degrees * Math.PI) / 180);
        if (last) {
          const haversine =
            Math.sin((lat - last[1]) / 2) ** 2 +
            Math.cos(lat) * Math.cos(last[1]) * Math.sin((lon - last[0]) / 2) ** 2;
          angle += 2 * Math.asin(Math.sqrt(haversine));
        }
        last = [lon, lat];
      }
      return Math.round(angle * EARTH_RADIUS);
    },
  };
}
