import { GridwaveError } from "@gridwave/core";
import type { Message, Wording } from "@gridwave/formats/text";
import { about } from "@gridwave/formats/text";

/** Ends a command with exit code 2 and one line, in the user's language. */
export class CliError extends GridwaveError {
  constructor(readonly wording: Wording) {
    super("bad-input", wording.en);
  }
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
