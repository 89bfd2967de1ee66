import type { Cell, Grid, Size } from "@gridwave/core";
import type { Sliceable } from "../text/decode";
import type { Message } from "../text/message";
import type { ColourHeight } from "./colour-heights";
import type { Window } from "./window";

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

/** A grid's size, place and unit, which are known before its cells are read. */
export interface Frame {
  readonly grid: Size;
  readonly georeference?: Georeference | undefined;
  /** What the heights are measured in, if anything says. */
  readonly heightUnit?: string | undefined;
  /** For a window, where the middle of the whole input lies, as that picks the datum's shift. */
  readonly middle?: Cell | undefined;
}

/** A grid as a file gave it. */
export interface Raster extends Frame {
  readonly grid: Grid;
  /** What was done to it, for the user to see. */
  readonly notes?: readonly Message[] | undefined;
  /** K, from a wall-break header. */
  readonly maxBreaks?: number | undefined;
  /** Only while it is being read. */
  readonly stored?: Stored;
  /** The size of the file, from a reader that took only a window. The georeference is the file's. */
  readonly whole?: Size | undefined;
}

/** What a file says of its stored values. It is applied last, as sidecars and options bear on it. */
export interface Stored {
  readonly noData?: number | undefined;
  /** 1 for each cell that a sparse file leaves out. */
  readonly omitted?: Uint8Array | undefined;
  readonly scaling?: Scaling;
  /** The highest level, if the values could be a picture's greys. */
  readonly white?: number | undefined;
  /** Whether a label calls them depths. */
  readonly isDepth?: boolean;
  /** The unit that a label gives the coordinates. */
  readonly mapUnit?: string | undefined;
  /** Whether this is a judge's text, where each number is what it says. */
  readonly isLiteral?: boolean;
}

export interface Scaling {
  readonly scale: number;
  readonly offset: number;
}

/** The text above a table's numbers. */
export interface Captions {
  readonly titles: readonly string[];
  /** One for each column, or none. */
  readonly labels: readonly string[];
}

/** What a grid's values mean. */
export type ValueKind = "heights" | "walls" | "costs";

export interface Source<Bytes extends Sliceable = Uint8Array> {
  readonly bytes: Bytes;
  /** The file's name, or "" for a stream. */
  readonly name: string;
  /** The same as GDAL would be given it, which differs inside an archive. */
  readonly path: string;
  readonly kind: ValueKind;
  /** The format's name, and the words after its colon. */
  readonly format: string;
  readonly settings: readonly string[];
}

/** Where in an image the values are. */
export interface Choices {
  readonly band?: number | undefined;
  readonly colours?: ColourHeight | undefined;
  /** The cells wanted. A reader that cannot pick them out gives them all. */
  readonly window?: Window | undefined;
}

export type Reader<Bytes extends Sliceable = Uint8Array> = (
  source: Source<Bytes>,
  choices: Choices,
) => Raster | Promise<Raster>;

/** Gives the file of this name from the same folder or archive, if there is one. */
export type Beside = (name: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;

export function wholeOf(file: Sliceable): Uint8Array {
  return file.subarray(0, file.length);
}

/** A file name's extension in lower case, without the dot. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name)?.[1].toLowerCase() ?? "";
}

export function withNote(raster: Raster, note: Message): Raster {
  return { ...raster, notes: [...(raster.notes ?? []), note] };
}
