import type { Answers, ProblemName, Questions } from "@gridwave/formats/problems";
import type { Random } from "./random";

export type Language = "en" | "ko";
export type Wording = Record<Language, string>;

/** A known way of getting a problem wrong. */
export interface Mistake<Question> {
  readonly id: string;
  readonly message: Wording;
  /** What programs with this mistake alone print. Details such as the order of moves make several. */
  readonly models: readonly ((question: Question) => number | readonly number[])[];
}

/** A property of a case, for saying that a program is "wrong only when …". */
interface Trait<Name extends ProblemName> {
  readonly when: Wording;
  holds(question: Questions[Name], answer: Answers[Name]): boolean;
}

/** A problem as the judge set it. Every case that it makes is within the judge's limits. */
export interface Exercise<Name extends ProblemName = ProblemName> {
  /** The judge's number. */
  readonly id: string;
  readonly problem: Name;
  readonly samples: readonly string[];
  /** The smallest cases, and the smallest that show each known mistake, in order of size. */
  readonly minimal: readonly string[];
  /** What a shape's size counts, and its span. */
  readonly size: { readonly unit: string; readonly least: number; readonly most: number };
  readonly shapes: Readonly<Record<string, (random: Random, size: number) => Questions[Name]>>;
  /** The shapes and sizes to end with. */
  readonly largest: readonly (readonly [shape: string, size: number])[];
  readonly mistakes: readonly Mistake<Questions[Name]>[];
  readonly traits: readonly Trait<Name>[];
  /** How many cells, squares or vertices a question has. */
  bulk(question: Questions[Name]): number;
  /** The first of the judge's rules that a question breaks. */
  brokenRule(question: Questions[Name]): string | undefined;
  /** Simpler questions, boldest first. Some may break the rules. */
  simpler(question: Questions[Name]): Iterable<Questions[Name]>;
}

/** The first rule that does not hold. */
export function firstBroken(rules: Record<string, boolean>): string | undefined {
  return Object.keys(rules).find((rule) => !rules[rule]);
}
