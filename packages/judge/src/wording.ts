import type { Language, Wording } from "@gridwave/formats/text";

export { about, verbatim } from "@gridwave/formats/text";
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

export const onLine = (line: number, { en, ko }: Wording): Wording => ({
  en: `line ${line}: ${en}`,
  ko: `${line}번째 줄: ${ko}`,
});
