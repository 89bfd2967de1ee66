import type { Band, Cell, Costs, Grid } from "@gridwave/core";
import { extentOf } from "@gridwave/core/checks";
import type { PathQuestion } from "../problems/path";
import { priceExtent, pricesOf } from "../problems/prices";
import { avoidedCells, coveredFrom } from "../problems/unit";

export type Colour = readonly [red: number, green: number, blue: number];

/** RGBA, a row at a time, as `ImageData` and PNG hold it. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** Low to high. It grows steadily lighter, so its order survives any colour blindness. */
export const HEIGHT_RAMP: readonly Colour[] = [
  [44, 62, 122],
  [38, 116, 150],
  [66, 165, 150],
  [160, 206, 140],
  [250, 240, 170],
];

function shadeOf(ramp: readonly Colour[], value: number, { low, high }: Band): Colour {
  const place = (high > low ? (value - low) / (high - low) : 0.5) * (ramp.length - 1);
  const stop = Math.min(ramp.length - 2, Math.floor(place));
  return mixed(ramp[stop], ramp[stop + 1], place - stop);
}

function mixed(from: Colour, to: Colour, part: number): Colour {
  const mix = (channel: number): number => from[channel] + (to[channel] - from[channel]) * part;
  return [mix(0), mix(1), mix(2)];
}

/** Grids with fewer cells than this are tables of numbers, where shading would only confuse. */
const RELIEF_CELLS = 2500;
const SHADES = 256;

/**
 * A pixel for each cell: coloured by height, lit from the north-west, and washed out where it
 * is outside `band`. No-data is transparent.
 */
export function heightPixels(grid: Grid, band?: Band): Pixels {
  const { rows, cols, values } = grid;
  const extent = extentOf(grid);
  const { low, high } = band ?? extent;
  const colours = Array.from({ length: SHADES }, (_, shade) =>
    shadeOf(HEIGHT_RAMP, shade, { low: 0, high: SHADES - 1 }),
  );
  const spread = extent.high - extent.low;
  const slopeAt = (cell: number): number => (values[cell + cols + 1] - values[cell] || 0) / spread;
  let steepness = 0;
  if (values.length >= RELIEF_CELLS && spread > 0) {
    for (let cell = 0; cell < values.length - cols - 1; cell++)
      steepness += Math.abs(slopeAt(cell)) / values.length;
  }

  const data = new Uint8ClampedArray(4 * values.length);
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    if (Number.isNaN(value)) continue;
    const colour =
      colours[Math.round((spread > 0 ? (value - extent.low) / spread : 0.5) * (SHADES - 1))];
    const hasSlope = steepness > 0 && cell % cols < cols - 1 && cell < values.length - cols;
    const slope = hasSlope ? slopeAt(cell) / steepness : 0;
    const light = 1 + (0.4 * slope) / (2 + Math.abs(slope));
    const grey = value >= low && value <= high ? 0 : 170 + 0.22 * colour[1];
    for (let channel = 0; channel < 3; channel++)
      data[4 * cell + channel] = (grey || colour[channel]) * light;
    data[4 * cell + 3] = 255;
  }
  return { width: cols, height: rows, data };
}

const FLOOR: Colour = [250, 250, 247];
const DEAREST: Colour = [178, 140, 70];
export const WALL: Colour = [52, 61, 78];

/** A pixel for each cell of a wall grid. No-data is transparent. */
export function wallPixels(grid: Grid): Pixels {
  return cellPixels(grid, (cell) => (grid.values[cell] ? WALL : FLOOR));
}

/** The same for a grid with costs, whose floor is the browner the dearer it is. */
export function costPixels(grid: Grid, costs?: Costs): Pixels {
  const priceOf = pricesOf(grid, costs);
  const { low, high } = priceExtent(grid, priceOf);
  const colours = Array.from({ length: SHADES }, (_, shade) =>
    mixed(FLOOR, DEAREST, shade / (SHADES - 1)),
  );
  return cellPixels(grid, (cell) => {
    const price = priceOf(cell);
    if (price === undefined) return WALL;
    return colours[high > low ? Math.round(((price - low) / (high - low)) * (SHADES - 1)) : 0];
  });
}

const AVOIDED: Colour = [130, 80, 223];
const COVERED: Colour = [255, 150, 110];

/** Tints the cells that a path avoids, and those that a large unit covers on its way. */
export function tintCells({ data }: Pixels, question: PathQuestion, path: readonly Cell[]): void {
  const { grid, size = 1 } = question;
  const tint = (cell: number, colour: Colour, part: number): void => {
    const at = 4 * cell;
    data.set(mixed([data[at], data[at + 1], data[at + 2]], colour, part), at);
  };
  for (const { row, col } of avoidedCells(question)) tint(row * grid.cols + col, AVOIDED, 1);
  if (size === 1) return;
  coveredFrom(path, question).forEach((covers, cell) => {
    if (covers) tint(cell, COVERED, 0.5);
  });
}

/** Soon to late. It grows steadily darker, so its order survives any colour blindness. */
const TIME_RAMP: readonly Colour[] = [
  [255, 235, 110],
  [255, 150, 80],
  [200, 90, 170],
];

/** Colours each cell by the least of the limits that it is within. The relief shows through. */
export function tintTimes({ data }: Pixels, { values }: Grid, limits: readonly number[]): void {
  const rising = [...limits].sort((a, b) => a - b);
  const colours = rising.map((_, band) =>
    shadeOf(TIME_RAMP, band, { low: 0, high: rising.length - 1 }),
  );
  for (let cell = 0; cell < values.length; cell++) {
    if (values[cell] < 0) continue;
    const colour = colours[rising.findIndex((limit) => values[cell] <= limit)];
    for (let channel = 0; colour && channel < 3; channel++)
      data[4 * cell + channel] *= colour[channel] / 230;
  }
}

function cellPixels({ rows, cols, values }: Grid, colourOf: (cell: number) => Colour): Pixels {
  const data = new Uint8ClampedArray(4 * values.length);
  for (let cell = 0; cell < values.length; cell++) {
    if (Number.isNaN(values[cell])) continue;
    const colour = colourOf(cell);
    for (let channel = 0; channel < 3; channel++) data[4 * cell + channel] = colour[channel];
    data[4 * cell + 3] = 255;
  }
  return { width: cols, height: rows, data };
}
