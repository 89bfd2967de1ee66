import type { Language, Wording } from "@gridwave/formats/text";

export type { Language, Wording };

/** Something to tell a learner about a program. Ids are stable. */
export interface Hint {
  readonly id: string;
  readonly message: Wording;
  /** The message without what is particular to one program, where it has any such thing. */
  readonly general?: Wording;
}

/** The hint, with something said of one program after it. */
export const detailed = ({ id, message, general = message }: Hint, detail: Wording): Hint => ({
  id,
  message: joined(message, detail),
  general,
});

/** Only what a report keeps of a mistake. */
export const hintOf = ({ id, message }: Hint): Hint => ({ id, message });

/** Text that needs no translation, such as a formula. */
export const verbatim = (text: string): Wording => ({ en: text, ko: text });

/** One after another, with a space between. */
export function joined(...parts: readonly (Wording | undefined)[]): Wording {
  const given = parts.filter((part) => part !== undefined);
  return { en: given.map(({ en }) => en).join(" "), ko: given.map(({ ko }) => ko).join(" ") };
}

/** "line 3", "lines 3 and 8". */
export const linesNamed = (lines: readonly number[]): Wording => ({
  en: `line${lines.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(lines.map(String))}`,
  ko: `${lines.join(", ")}번째 줄`,
});

/** After the name of what it is about, such as a file. */
export const about = (name: string, { en, ko }: Wording): Wording => ({
  en: `${name}: ${en}`,
  ko: `${name}: ${ko}`,
});

export const onLine = (line: number, { en, ko }: Wording): Wording => ({
  en: `line ${line}: ${en}`,
  ko: `${line}번째 줄: ${ko}`,
});
