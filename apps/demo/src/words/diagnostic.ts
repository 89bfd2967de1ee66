import type { ProblemName } from "@gridwave/formats/problems";
import type { Remedy, Wording } from "@gridwave/formats/text";

/** What a user can say of an input. `numbers` is whether Path takes them as costs or as heights. */
export type Setting = Remedy["option"] | "numbers";

/** Asks for a setting. */
export interface SettingQuestion extends Wording {
  readonly setting: Setting;
  readonly choices: readonly (Wording & { readonly value: string })[];
  /** Whether the answer may be none of the choices, and so needs a field. */
  readonly isOpen?: boolean;
}

/** A note or a refusal, in both languages so that it can follow a change of language. */
export interface Diagnostic extends Wording {
  /** The line of the input that it is about. */
  readonly line?: number;
  /** An answer to any one of them would settle it. */
  readonly questions?: readonly SettingQuestion[];
  /** The view of the problem whose text this is. */
  readonly fits?: ProblemName;
}

/** For an error that no one expected. */
export function untranslated(error: unknown): Diagnostic {
  const text = error instanceof Error ? error.message : String(error);
  return { en: text, ko: text };
}

/** The class that shows a message with a capital, unless it begins with a name or an address. */
export const detailClass = (text: string): string =>
  /^[a-z]+,? /.test(text) ? "detail sentence" : "detail";
