export type Language = "en" | "ko";

/** A worker's message in both languages, so that it can follow a change of language. */
export interface Wording extends Record<Language, string> {
  /** The line of the input that it is about. */
  readonly line?: number;
  /** An option of the reading that would settle it, and the values to try. */
  readonly remedy?: { readonly option: string; readonly values: readonly string[] };
}

/** For an error that no one expected. */
export function untranslated(error: unknown): Wording {
  const text = error instanceof Error ? error.message : String(error);
  return { en: text, ko: text };
}
