import type { Companion, SourceLanguage } from "./languages/language";

/** A program's main file, and the others that it needs. */
export interface ProgramSource {
  readonly text: string;
  readonly extension: string;
  readonly language: SourceLanguage;
  readonly companions: readonly Companion[];
  /** The standard to try first, such as `cpp14`. */
  readonly version?: string;
  /** Whether its build is kept for later checks. */
  readonly isKept?: boolean;
  /** Whether a quick build matters more than a fast program. */
  readonly isDraft?: boolean;
}

export const MAX_SOURCE_BYTES = 10_000_000;
