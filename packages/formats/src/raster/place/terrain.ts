import type { Grid } from "@gridwave/core";
import { InputError, type Message } from "../../text/message";
import { HEIGHT_UNITS, metresPerUnit } from "../height-unit";
import { floatCopy } from "../no-data";
import type { Georeference, Raster } from "../raster";
import { knownLocator, type Locator, locatorOf } from "./locator";

/** A raster as `trailPath` takes it: heights and cell sizes in metres. */
export interface Terrain {
  readonly grid: Grid;
  readonly cellSize: number | { width: number | number[]; height: number | number[] };
  readonly notes: readonly Message[];
}

type Measure = Omit<Terrain, "grid">;

const GIVE_SIZE = { option: "cellSize", values: [] } as const;

/** @param cellSize Metres, in place of what the georeference gives. */
export async function terrainOf(raster: Raster, cellSize?: number): Promise<Terrain> {
  const grid = inMetres(raster);
  const measure = cellSize === undefined ? await measured(raster) : { cellSize, notes: [] };
  const notes = [...measure.notes];
  if (!raster.heightUnit && (await knownLocator(raster))?.isInFeet) {
    notes.push({
      id: "unknown-height-unit",
      text: "took the heights as metres, though the map's coordinates are in feet",
      remedy: { option: "heightUnit", values: HEIGHT_UNITS.slice(1), when: "if they are feet too" },
    });
  }
  return { grid, cellSize: measure.cellSize, notes };
}

function inMetres(raster: Raster): Grid {
  const scale = metresPerUnit(raster);
  if (scale === 1) return raster.grid;
  const values = floatCopy(raster.grid.values);
  for (let cell = 0; cell < values.length; cell++) values[cell] *= scale;
  return { ...raster.grid, values };
}

async function measured(raster: Raster): Promise<Measure> {
  const { grid, georeference } = raster;
  if (georeference?.crs) return onTheGround(grid, await locatorOf(raster));
  if (georeference) return asMetres(grid, georeference);
  const text = "this input has no georeference to give the size of its cells";
  throw new InputError({ id: "no-cell-size", text, remedy: GIVE_SIZE });
}

/** How far a cell may differ from the middle one of its row before the user is told. */
const EVEN = 0.01;

/** Measures the middle cell of each row. */
function onTheGround({ rows, cols }: Grid, { metresBetween }: Locator): Measure {
  const span = (row: number, col: number, down: number, across: number): number =>
    metresBetween(
      { row: row - down / 2, col: col - across / 2 },
      { row: row + down / 2, col: col + across / 2 },
    );
  const middle = (cols - 1) / 2;
  // A row that is centred on a pole has no width.
  const width = Array.from({ length: rows }, (_, row) => Math.max(span(row, middle, 0, 1), 1e-9));
  const height = Array.from({ length: rows }, (_, row) => span(row, middle, 1, 0));

  let worst = 0;
  for (const row of [0, rows - 1]) {
    for (const col of [0, cols - 1]) {
      for (const [down, across] of [
        [0, 1],
        [1, 0],
        [1, 1],
      ]) {
        const taken = Math.hypot(down * height[row], across * width[row]);
        if (taken > 1e-6)
          worst = Math.max(worst, Math.abs(span(row, col, down, across) / taken - 1));
      }
    }
  }
  const text = `this projection stretches or skews its cells, so lengths and grades may be ${Math.round(100 * worst)}% off`;
  return { cellSize: { width, height }, notes: worst > EVEN ? [{ id: "uneven-cells", text }] : [] };
}

/** With no coordinate system, the file's own numbers will do, unless they could be degrees. */
function asMetres({ rows }: Grid, place: Georeference): Measure {
  const { x0, y0, xPerCol, yPerRow, xPerRow = 0, yPerCol = 0 } = place;
  const [width, height] = [Math.hypot(xPerCol, yPerCol), Math.hypot(xPerRow, yPerRow)];
  const latitudes = [y0, y0 + rows * yPerRow];
  if (width < 1 && Math.abs(x0) <= 361 && latitudes.every((y) => Math.abs(y) <= 91)) {
    throw new InputError({
      id: "no-crs",
      text: `this file does not name its coordinate system, so its cell size of ${width} could be degrees or metres; give the size in metres`,
      remedy: { option: "crs", values: ["EPSG:4326"], when: "or if it is in degrees" },
    });
  }
  const note: Message = {
    id: "assumed-metres",
    text: `took the cell size of ${width} as metres, as the file names no coordinate system`,
    remedy: { ...GIVE_SIZE, when: "if it is not" },
  };
  return { cellSize: { width, height }, notes: [note] };
}
