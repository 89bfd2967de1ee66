import { type ErrorCode, GridwaveError } from "@gridwave/core";

/** What a reader found, as data, so that an app can word it in its own language. */
export type Fact =
  | { id: "empty" }
  | { id: "not-a-number"; line: number; column?: number; found: string }
  | {
      id: "wrong-count";
      line: number;
      unit: Unit;
      expected: number;
      found: number | "more";
      names?: readonly string[];
    }
  | { id: "out-of-range"; line: number; least: number; most: number; found: number }
  /** Anything else that does not belong on its line. */
  | { id: "unexpected"; line: number }
  | { id: "open-quote"; line: number }
  | { id: "no-numbers"; line: number }
  | { id: "doubt"; about: Doubt; line?: number | undefined }
  | { id: "colour"; wanted: "heights" | "walls" }
  /**
   * `kind` is a name that needs no translating, such as "JPEG" or "GeoTIFF (LZMA)". `command` is the
   * shell line that converts the file.
   */
  | { id: "unsupported"; kind: string; command?: string }
  | { id: "damaged"; kind: string }
  | { id: "dropped"; what: Dropped; line?: number }
  /** A value that may stand for no-data, though the file does not say so. */
  | { id: "filler"; value: number }
  /** A picture's grey levels, with nothing to say what heights they are. */
  | { id: "no-height-range" }
  /** A file of `count` bands, of which none was chosen, or one that it lacks. */
  | { id: "bands"; count: number }
  /** A table whose columns are in different units. */
  | { id: "mixed-units" }
  /** An option that this input gives no meaning to. */
  | { id: "needless-option"; option: Remedy["option"] }
  /** A column of depths, taken as heights below 0. */
  | { id: "depth-column" }
  | { id: "scaled"; scale: number; offset: number }
  | { id: "points" }
  | { id: "height-unit"; unit: string }
  /** The values are depths, and were negated. */
  | { id: "depths" }
  /** A GeoTIFF names its own system, so the .prj beside it was not read. */
  | { id: "prj-ignored" }
  /** The size given was taken in place of the georeference's. All are in metres, if it has a unit. */
  | { id: "cell-size-differs"; given: number; width: number; height: number }
  /** The file names a unit that is no length. */
  | { id: "unknown-height-unit" }
  /** The map is in feet, or another unit than metres, and nothing says what the heights are in. */
  | { id: "no-height-unit" }
  | { id: "no-place" | "no-crs" | "bad-crs" }
  /** No shift to WGS 84 is on record for this datum where the map lies. */
  | { id: "unknown-datum"; datum: string }
  /** The system is a site's own grid, or another planet's. */
  | { id: "not-on-earth" }
  | { id: "no-cell-size" }
  /** The file gives its cells a size, and no unit. Either `crs` or `cellSize` settles it. */
  | { id: "no-cell-unit"; size: number }
  /** The projection stretches or skews cells, so that lengths would be this far off. */
  | { id: "uneven-cells"; percent: number }
  /** An end lies outside these degrees. If `isSwapped`, it fits as latitude and then longitude. */
  | { id: "off-map"; isSwapped: boolean; west: number; south: number; east: number; north: number }
  /** A tile that does not lie on the grid of the others. */
  | { id: "misfit-tile"; tile: string }
  /** A tile with no unit of height, beside one whose unit is not metres. */
  | { id: "tile-unit"; tile: string }
  /** Friction that is not on the grid of the heights. */
  | { id: "misfit-friction" }
  /** An area to avoid touches the map only as latitude and then longitude. */
  | { id: "swapped-area"; area: string };

export type Doubt = "header" | "names" | "decimal" | "empty" | "totals" | "points" | "depth";
export type Unit = "number" | "cell" | "row" | "value" | "case" | "edge";
export type Dropped = "title" | "header" | "total" | "names" | "empty-rows" | "empty-columns";

/** The option of a reading that would settle a doubt. */
export interface Remedy {
  readonly option: "format" | "noData" | "crs" | "cellSize" | "heightUnit" | "heightRange" | "band";
  /** The values to choose from, with commas inside a list. With none, the user has to know it. */
  readonly values: readonly string[];
  /** When it applies, in English, if not always: "if the first line is data". */
  readonly when?: string;
  /** Another option that would settle it instead. */
  readonly or?: Remedy;
}

/** A note, or the substance of an error. `text` is English, and names no app's flag or field. */
export type Message = Fact & { readonly text: string; readonly remedy?: Remedy | undefined };

export class InputError extends GridwaveError {
  constructor(
    readonly detail: Message,
    code: ErrorCode = "bad-input",
  ) {
    super(code, detail.text);
  }
}

/** The line of the input that a note or an error is about. */
export function lineOf(said: Message | GridwaveError): number | undefined {
  if ("id" in said) return "line" in said ? said.line : undefined;
  return Number(/^line (\d+)/.exec(said.message)?.[1]) || undefined;
}
