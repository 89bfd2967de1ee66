import { type ErrorCode, GridwaveError } from "@gridwave/core";
import type { PlaceFact } from "../raster/place/facts";
import type { SETTINGS } from "../raster/settings";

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
  | PlaceFact;

export type Doubt = keyof typeof SETTINGS;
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
