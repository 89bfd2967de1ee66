import type { HeightUnit } from "@gridwave/formats/raster";
import type { Snapshot } from "@gridwave/formats/scenes";
import type { Cases } from "../search/cases";
import type { Wording } from "../words/wording";

/** A file or some pasted text, and how to take it. */
export interface Input {
  readonly content: Blob;
  readonly name?: string;
  /** The files that came with it, such as a `.prj`. */
  readonly sidecars?: readonly File[];
  readonly format?: string;
  readonly noData?: number;
  readonly crs?: string;
  readonly heightUnit?: HeightUnit;
  /** For a trail, in metres, in place of what the file says. */
  readonly cellSize?: number;
  /** For the Path view, whether its numbers are costs or heights. Without it, they tell. */
  readonly numbers?: string;
}

export interface Reading {
  readonly snapshot: Snapshot;
  /** What the reader dropped or assumed. */
  readonly notes?: readonly Wording[];
  readonly cases?: Cases;
}
