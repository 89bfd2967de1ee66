import type { Words } from "../words/en";

/** A message above the work. It holds a way to say it, so that it follows a change of language. */
export interface Notice {
  readonly say: (words: Words) => string;
  readonly isError?: boolean;
  /** What a reader or a solver reported, in English. */
  readonly details?: readonly string[];
  readonly link?: string;
  readonly action?: { readonly say: (words: Words) => string; run(): void };
}
