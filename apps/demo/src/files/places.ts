import type { Cell, Size } from "@gridwave/core";
import { locatorOf, type Raster } from "@gridwave/formats/raster";
import type { GridScene } from "@gridwave/formats/scenes";

/** Where a grid lies. Its values would only be slow to send. */
export type Footprint = Size & Pick<GridScene, "georeference">;

function rasterOf({ rows, cols, georeference }: Footprint): Raster {
  return { grid: { rows, cols, values: [] }, georeference };
}

/** The longitude and latitude of each cell. */
export async function placesOf(footprint: Footprint, cells: Cell[]): Promise<number[][]> {
  const locator = await locatorOf(rasterOf(footprint));
  return cells.map((cell) => [...locator.lonLatOf(cell)]);
}

/** The cell that holds a place; nothing if that is off the grid. */
export async function cellAtPlace(
  footprint: Footprint,
  lon: number,
  lat: number,
): Promise<Cell | undefined> {
  const locator = await locatorOf(rasterOf(footprint));
  try {
    return locator.cellAt([lon, lat], "place");
  } catch {
    return undefined;
  }
}
