import { type Grid, GridwaveError } from "@gridwave/core";
import { InputError, type Message, type Remedy } from "../text/message";

/** Where a grid lies: `x = x0 + col × xPerCol + row × xPerRow`, from the top-left corner. */
export interface Georeference {
  readonly x0: number;
  readonly y0: number;
  readonly xPerCol: number;
  readonly yPerRow: number;
  readonly xPerRow?: number | undefined;
  readonly yPerCol?: number | undefined;
  /** `EPSG:N`, the text of a .prj file, or a GeoTIFF's own keys as JSON, if the file says. */
  readonly crs?: string | undefined;
}

/** A grid as a file gave it. */
export interface Raster {
  readonly grid: Grid;
  readonly georeference?: Georeference | undefined;
  /** What the heights are measured in, if anything says. */
  readonly heightUnit?: string | undefined;
  /** What was dropped or assumed, for the user to see. */
  readonly notes?: readonly Message[] | undefined;
  /** K, from a wall-break header. */
  readonly maxBreaks?: number | undefined;
}

/** What a grid's values mean. */
export type ValueKind = "heights" | "walls" | "costs";

export interface Source {
  readonly bytes: Uint8Array;
  /** The file's name, or "" for a stream. */
  readonly name: string;
  readonly kind: ValueKind;
  /** The format's name, and the words after its colon. */
  readonly format: string;
  readonly settings: readonly string[];
}

export type Reader = (source: Source) => Raster | Promise<Raster>;

/** Gives the file of this name from the same folder or archive, if there is one. */
export type Beside = (name: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;

/** A file name's extension in lower case, without the dot. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name)?.[1].toLowerCase() ?? "";
}

export function withNote(raster: Raster, note: Message): Raster {
  return { ...raster, notes: [...(raster.notes ?? []), note] };
}

/** The choice between settings, each added to those already made. */
export function formatWith({ format, settings }: Source, ...choices: string[]): Remedy {
  return {
    option: "format",
    values: choices.map((choice) => `${format}:${[...settings, choice]}`),
  };
}

export function badInput(message: string): GridwaveError {
  return new GridwaveError("bad-input", message);
}

export function cutShort(kind: string, evidence: string): InputError {
  return new InputError({ id: "damaged", kind, text: `this ${kind} is cut short: ${evidence}` });
}

/** The error for a sound file that uses something we do not read. */
export function unsupported(kind: string, feature: string, advice: string): InputError {
  const text = `this ${kind} uses ${feature}, which is not supported; ${advice}`;
  return new InputError({ id: "unsupported", kind: `${kind} (${feature})`, text });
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
    const text = `cannot read this ${kind}, which may be cut short or damaged: ${cause}`;
    throw new InputError({ id: "damaged", kind, text });
  }
}
