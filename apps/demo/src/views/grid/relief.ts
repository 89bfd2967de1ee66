import type { Band, Grid } from "@gridwave/core";
import { extentOf } from "@gridwave/core/checks";
import { heightPixels } from "@gridwave/formats/paint";

/** What drawing a grid of heights needs to know of it. */
export interface Relief {
  /** The least and greatest values; both 0 for a grid with none. */
  readonly extent: Band;
  /** Each cell's colour, without its alpha. */
  readonly ground: Int32Array;
  /** The characters before the point in a typical value. One long value should not hide the rest. */
  readonly labelLength: number;
}

const SAMPLES = 101;

export function reliefOf(grid: Grid): Relief {
  const { values } = grid;
  const extent = extentOf(grid);
  const lengths = Array.from(
    { length: SAMPLES },
    (_, at) => values[Math.floor((at * values.length) / SAMPLES)],
  )
    .filter((value) => !Number.isNaN(value))
    .map((value) => String(Math.trunc(value)).length)
    .sort((a, b) => a - b);
  return {
    extent: extent.low <= extent.high ? extent : { low: 0, high: 0 },
    ground: new Int32Array(heightPixels(grid).data.buffer).map((pixel) => pixel & 0xffffff),
    labelLength: lengths[lengths.length >> 1] ?? 1,
  };
}
