import type { Snapshot } from "@gridwave/formats/scenes";
import type { Cases } from "../search/cases";
import type { Trips } from "../search/trips";
import type { Diagnostic, Setting } from "../words/diagnostic";

/** Each as it was typed or chosen. One that is empty is left to the input. */
export type Settings = Readonly<Partial<Record<Setting, string>>>;

/** A file or some pasted text, and how to take it. */
export interface Input {
  readonly content: Blob;
  readonly name?: string;
  /** The files that came with it, such as a `.prj`. */
  readonly sidecars?: readonly File[];
  readonly settings?: Settings;
}

export interface Reading {
  readonly snapshot: Snapshot;
  /** What the reader did to the input. */
  readonly notes?: readonly Diagnostic[];
  readonly cases?: Cases;
  readonly trips?: Trips;
  /** Whether other settings could read it otherwise, as they could not a saved scene or a graph. */
  readonly hasSettings?: boolean;
}
