import { GridwaveError } from "@gridwave/core";
import type { Message, Wording } from "@gridwave/formats/text";

/** Ends a command with exit code 2 and one line, in the user's language. */
export class CliError extends GridwaveError {
  constructor(readonly wording: Wording) {
    super("bad-input", wording.en);
  }
}

/** A name, or another program's words, which no one translates. */
export const verbatim = (text: string): Wording => ({ en: text, ko: text });

/** Puts a file or a flag before what is said of it. */
export function about(place: string, { en, ko }: Wording): Wording {
  return { en: `${place}: ${en}`, ko: `${place}: ${ko}` };
}

/** Any error or a reader's note, in each language. Ours and the judge's come with theirs. */
export async function wordingOf(said: GridwaveError | Message): Promise<Wording> {
  if ("wording" in said) return said.wording as Wording;
  return (await import("./translate")).readerWording(said);
}

/** A handler that throws bad input again, as the fault of a file or a flag. */
export function blaming(place: string): (error: unknown) => Promise<never> {
  return async (error) => {
    if (!(error instanceof GridwaveError)) throw error;
    throw new CliError(about(place, await wordingOf(error)));
  };
}
