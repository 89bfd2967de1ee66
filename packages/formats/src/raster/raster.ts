import { type Grid, GridwaveError } from "@gridwave/core";
import type { GridProblem } from "../problems/table";

/** Where a grid lies: `x = x0 + col × xPerCol + row × xPerRow`, from the top-left corner. */
export interface Georeference {
  readonly x0: number;
  readonly y0: number;
  readonly xPerCol: number;
  readonly yPerRow: number;
  readonly xPerRow?: number;
  readonly yPerCol?: number;
  /** `EPSG:N` or well-known text, if the file says. */
  readonly crs?: string;
}

/** A grid as a file gave it. */
export interface Raster {
  readonly grid: Grid;
  readonly georeference?: Georeference;
  /** What was dropped or assumed, for the user to see. */
  readonly notes?: readonly string[];
  /** K, from a wall-break header. */
  readonly maxBreaks?: number;
}

export interface Source {
  readonly bytes: Uint8Array;
  /** The file's name, or "" for a stream. */
  readonly name: string;
  readonly problem: GridProblem;
  /** The format's name, and the words after its colon. */
  readonly format: string;
  readonly settings: readonly string[];
}

export type Reader = (source: Source) => Raster | Promise<Raster>;

export function badInput(message: string): GridwaveError {
  return new GridwaveError("bad-input", message);
}

/** Runs another library's decoder, and reports its failure as bad input. */
export async function decoding<Value>(
  kind: string,
  decode: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await decode();
  } catch (error) {
    if (error instanceof GridwaveError) throw error;
    const cause = error instanceof Error ? error.message : String(error);
    throw badInput(`cannot read this ${kind}, which may be cut short or damaged: ${cause}`);
  }
}

/** The grid with `NaN` for `noData`. Floats change in place; integers are copied if any match. */
export function withNoData(grid: Grid, noData: number): Grid {
  const source = grid.values as Float64Array | Float32Array | Int32Array;
  const stored = source instanceof Float32Array ? Math.fround(noData) : noData;
  if (!source.includes(stored) || Number.isNaN(stored)) return grid;
  const isFloat = source instanceof Float32Array || source instanceof Float64Array;
  const values = isFloat
    ? source
    : new (source.BYTES_PER_ELEMENT > 2 ? Float64Array : Float32Array)(source);
  for (let cell = 0; cell < values.length; cell++) if (values[cell] === stored) values[cell] = NaN;
  return { ...grid, values };
}
