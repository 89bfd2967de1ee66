import type { Grid } from "@gridwave/core";
import type { Message } from "../text/message";

/** A no-data value this large is the end of the range of floats, which writers round as they like. */
const VAST = 1e30;

/** What files use for no-data without saying so. None is a height on Earth. */
const SUSPECTS = [-9999, -32767, -32768, -99999, -999999, -(2 ** 31), -(2 ** 31) + 1];

/** The grid with `NaN` in the cells picked. Floats change in place; integers are copied if need be. */
export function blanked(grid: Grid, isBlank: (cell: number) => boolean): Grid {
  let first = 0;
  while (first < grid.values.length && !isBlank(first)) first++;
  if (first === grid.values.length) return grid;
  const { values: source } = grid;
  const isFloat = source instanceof Float32Array || source instanceof Float64Array;
  const values = isFloat ? source : floatCopy(source);
  for (let cell = first; cell < values.length; cell++) if (isBlank(cell)) values[cell] = NaN;
  return { ...grid, values };
}

/** A copy in the narrowest floats that hold every value. */
export function floatCopy(values: ArrayLike<number>): Float32Array | Float64Array {
  const isNarrow = [Uint8Array, Int8Array, Uint16Array, Int16Array, Float32Array].some(
    (type) => values instanceof type,
  );
  return isNarrow ? new Float32Array(values) : new Float64Array(values);
}

/** The grid with `NaN` for `noData`. */
export function withNoData(grid: Grid, noData: number): Grid {
  const { values } = grid;
  if (Number.isNaN(noData)) return grid;
  const sign = Math.sign(noData);
  if (sign * noData > VAST) return blanked(grid, (cell) => sign * values[cell] > VAST);
  const stored = values instanceof Float32Array ? Math.fround(noData) : noData;
  return blanked(grid, (cell) => values[cell] === stored);
}

/** A note on the first height that looks like no-data. */
export function suspectedNoData({ values }: Grid): Message | undefined {
  for (let cell = 0; cell < values.length; cell++) {
    const value = values[cell];
    if (value > -9999 && value < VAST) continue;
    if (SUSPECTS.includes(value) || Math.abs(value) > VAST)
      return noDataNote(value, `took ${value} as a height`);
  }
  return undefined;
}

export function noDataNote(value: number, text: string): Message {
  const remedy = { option: "noData", values: [`${value}`], when: "if it means no-data" } as const;
  return { id: "suspect-no-data", value, text, remedy };
}
