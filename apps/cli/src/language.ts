import type { Language } from "@gridwave/formats/text";

let found: Language | undefined;

/** The language of the user's locale. Ask only when there is something to say. */
export function language(): Language {
  // Of Intl's classes, this one is by far the quickest to make.
  found ??= /^ko\b/.test(new Intl.PluralRules().resolvedOptions().locale) ? "ko" : "en";
  return found;
}
