import { Ending } from "../plain/endings";
import { textOf } from "./case";
import type { Exercise, Mistake } from "./exercise";
import { tidy } from "./marking";
import type { Case } from "./problem";

/** The largest size of question that models are run on. */
export const MODEL_SIZE = 700;

/** What a run comes to, less its layout and spelling, so that a model's can be compared with it. */
export type Gist = string;

export const RIGHT: Gist = "right";
export const CRASH: Gist = "crash";
export const STALL: Gist = "stall";

/** The numbers and words of an output. */
export const wordsOf = (text: string): string[] => text.toLowerCase().match(/-?\d+|\p{L}+/gu) ?? [];

/** Words before a number at the start of an output, where the right one starts with the number. */
export const promptOf = ({ expected }: Case, output: string): string =>
  /^-?\d/.test(expected) ? (/^\p{L}[^\d-]{0,200}[:=?>]\s*(?=-?\d)/u.exec(output)?.[0] ?? "") : "";

export function gistOf(exercise: Exercise, given: Case, printed: string): Gist {
  if (printed === given.expected) return RIGHT;
  const output = printed.slice(promptOf(given, printed).length);
  const words = wordsOf(output).join(" ");
  if (words === wordsOf(given.expected).join(" ")) return RIGHT;
  // A function that gives up returns nothing, which each language spells in its own way.
  if (!exercise.checker)
    return `prints ${words.replace(/\b(?:none|undefined|null)\b ?/g, "").trim()}`;
  const complaint = exercise.checker(given.question, tidy(output), tidy(given.expected));
  return complaint ? `is told ${complaint.en}` : RIGHT;
}

/** What a program with these habits would do. */
export function predict(exercise: Exercise, habits: object, given: Case): Gist {
  try {
    return gistOf(exercise, given, textOf(exercise.plain(given.question, habits)));
  } catch (error) {
    if (error instanceof Ending) return error.kind === "stall" ? STALL : CRASH;
    // A recursive model can overflow the stack, as its program can.
    if (error instanceof Error && /stack|recursion/i.test(error.message)) return CRASH;
    throw error;
  }
}

/** A mistake with one choice of its habits. */
export interface Variant {
  readonly mistake: Mistake<object>;
  readonly habits: object;
}

/** The variants of the mistakes that show on small inputs. */
export const variantsOf = ({ mistakes }: Exercise): Variant[] =>
  mistakes.flatMap((mistake) =>
    mistake.slow ? [] : (mistake.habits ?? []).map((habits) => ({ mistake, habits })),
  );
