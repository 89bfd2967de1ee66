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

/** What every solving command and route needs. */
export interface Solver<Question, Answer> {
  readonly summary: string;
  solve(question: Question, budget?: BudgetOptions): Answer | Limit;
  /** The answer as plain text, in pieces. */
  printAnswer(question: Question, answer: Answer): Iterable<string>;
}

/** A solver whose whole question can be given as plain text. */
export interface TextSolver<Question, Answer> extends Solver<Question, Answer> {
  readonly sample: string;
  parse(text: string, options?: ParseOptions): Question;
}

/** A solver whose text and answer are a judge's. */
export interface Problem<Question, Answer> extends TextSolver<Question, Answer> {
  /** The judge's numbers for it. */
  readonly aliases: readonly string[];
  /** The judge's input. Options that it cannot express are left out. */
  print(question: Question): string;
}

export function isLimit(result: object): result is Limit {
  return "status" in result && result.status === "limit";
}
