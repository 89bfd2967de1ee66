import type { BudgetOptions, Limit } from "@gridwave/core";
import { SIZE_LIMITS, type SizeLimits } from "@gridwave/core/checks";

export interface InputLimits extends SizeLimits {
  /** Boards in one knight input. */
  readonly cases: number;
}

export const INPUT_LIMITS: InputLimits = { ...SIZE_LIMITS, cases: 1_048_576 };

interface ParseOptions {
  limits?: InputLimits;
  /** Takes a grid's first line as data even if it could be a header. */
  bareRows?: boolean;
}

/** One problem, from the judge's text to the judge's answer. */
export interface Problem<Question, Answer> {
  /** The judge's numbers for it. */
  readonly aliases: readonly string[];
  readonly summary: string;
  /** The statement's sample input. */
  readonly sample: string;
  parse(text: string, options?: ParseOptions): Question;
  /** The judge's input. Options that it cannot express are left out. */
  print(question: Question): string;
  solve(question: Question, budget?: BudgetOptions): Answer | Limit;
  /** The judge's output, in pieces. */
  printAnswer(question: Question, answer: Answer): Iterable<string>;
}

export function isLimit(result: object): result is Limit {
  return "status" in result && result.status === "limit";
}
