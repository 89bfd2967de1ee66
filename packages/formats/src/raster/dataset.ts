import { type Grid, GridwaveError } from "@gridwave/core";
import { checkLimit } from "@gridwave/core/checks";
import type { GridSolver } from "../problems/table";
import type { Sliceable } from "../text/decode";
import { MAX_INPUT_BYTES } from "../text/decode";
import { InputError, type Message } from "../text/message";
import type { ReadOptions } from "./options";
import type { Beside, Frame } from "./raster";
import { windowReader } from "./read";
import { signatureOf } from "./signature";
import { cropped, NO_CELLS, type Window } from "./window";

/** An input whose cells are read when they are wanted: a file, some tiles or a VRT. */
export interface Dataset extends Frame {
  /** Every file that it draws on. A stream is "". */
  readonly files: readonly string[];
  /** Its first file as GDAL would be given it. */
  readonly path: string;
  /** The cells of a window that lies within it. */
  read(window: Window): Promise<Grid>;
}

/** How an app gets at its files. */
export interface Files {
  /** Opens a file that the user named, or their stream for "". */
  open(name: string): Promise<Sliceable>;
  /** Opens a file that a VRT names, which must be a plain file. */
  openTile(name: string): Promise<Sliceable>;
  readonly beside: Beside;
  /** Told what was done to each file, as it is opened. */
  onNote(note: Message): void;
}

/** Reads the header of a GeoTIFF or an SRTM tile, and the whole of any other format. */
export async function datasetOf(
  bytes: Sliceable,
  problem: GridSolver,
  options: ReadOptions,
  { beside, onNote }: Files,
): Promise<Dataset> {
  const { name = "" } = options;
  if (signatureOf(bytes) !== "geotiff")
    checkLimit(name || "input", bytes.length, MAX_INPUT_BYTES, "bytes");
  const { read, path } = await windowReader(problem, options)(bytes, beside);
  const { grid, whole, georeference, heightUnit, notes = [] } = await read(NO_CELLS);
  for (const note of notes) onNote(note);
  const { rows, cols } = whole ?? grid;
  return {
    grid: { rows, cols },
    georeference,
    heightUnit,
    files: [name],
    path,
    read: whole ? async (window) => (await read(window)).grid : heldIn(grid),
  };
}

/** Apart from its caller, so that the file's bytes are let go. */
function heldIn(grid: Grid): Dataset["read"] {
  return async (window) => cropped(grid, window);
}

/** Puts the name of one file among several before whatever it is refused with. */
export async function naming<Value>(name: string, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof GridwaveError)) throw error;
    const text = `${name}: ${error.message}`;
    throw error instanceof InputError
      ? new InputError({ ...error.detail, text }, error.code)
      : new GridwaveError(error.code, text);
  }
}
