import type { Recipe } from "../engine/problem";
import type { Hint, Wording } from "../wording";
import type { Picture } from "./pictures";

type FailureVerdict =
  "wrong-answer" | "runtime-error" | "time-limit" | "memory-limit" | "output-limit";

export type Verdict = FailureVerdict | "no-failure" | "compile-error" | "cannot-tell";

/** A line of a program, counted from 1. */
export interface SourceLine {
  readonly line: number;
  readonly code: string;
}

/** Something that running a program's own source has shown of some of its lines. */
export interface Evidence {
  readonly message: Wording;
  readonly lines: readonly SourceLine[];
}

/** An edit or two after which a program gave no wrong answer. */
export interface Repair extends Evidence {
  /** Every case then passes, or one goes over a limit, or time ran out. */
  readonly outcome: "passes" | "too-slow" | "unfinished";
  readonly diff: string;
}

export interface Slowness extends Evidence {
  /** The line that ran most on an input that the program could finish, and that input's size. */
  readonly hotspot?: { readonly line: number; readonly runs: number; readonly size: number };
  /** What the line that takes the time is known for. */
  readonly mistake?: Hint;
}

export interface Failure {
  readonly verdict: FailureVerdict;
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
  readonly errors: string;
  /** How many cases failed in this way. */
  readonly count: number;
  /** What a checker found wrong. */
  readonly complaint?: Wording;
  /** The chief one first. Those that showed only on other inputs come last. */
  readonly mistakes: readonly (Hint & { readonly isElsewhere?: boolean })[];
  /** What the runs show, when no mistake is named. */
  readonly pattern?: Hint;
  readonly repair?: Repair;
  /** Of the program or, after a repair that is too slow, of that. */
  readonly slowness?: Slowness;
  readonly drawing: readonly Picture[];
  /** The name or the recipe of the case that failed first, before any shrinking. */
  readonly name?: string;
  readonly recipe?: Recipe;
}

/** The outcome of a check, as plain data in both languages. */
export interface Report {
  readonly problem: string;
  readonly seed: number;
  readonly verdict: Verdict;
  readonly casesRun: number;
  readonly casesPassed: number;
  readonly casesTotal: number;
  /** The seconds of all those runs and of the slowest, and the peak memory of the largest. */
  readonly seconds: number;
  readonly slowest: number;
  readonly megabytes?: number;
  readonly failures: readonly Failure[];
  readonly warnings: readonly Hint[];
  /** Why the verdict is `cannot-tell`. */
  readonly reason?: Wording;
  readonly compilerOutput?: string;
  /** What the compiler's complaint means. */
  readonly cause?: Hint;
}

/** Whether an input is too big to print. */
export function isBigInput(input: string): boolean {
  return input.length > 1200 || input.split("\n").length > 40;
}

/** The mistakes that are named, the chief one first. */
export const mistakesOf = ({ mistakes, slowness, repair }: Failure): readonly Hint[] =>
  slowness?.mistake && repair?.outcome !== "too-slow" ? [...mistakes, slowness.mistake] : mistakes;

/** A failure's evidence, in the order to tell it. */
export function evidenceOf({ repair, slowness }: Failure): (Repair | Slowness)[] {
  const all = repair?.outcome === "too-slow" ? [repair, slowness] : [slowness, repair];
  return all.filter((each) => each !== undefined);
}

/** The report with a cause of its first failure that only the caller could find. */
export function withMistake(report: Report, hint: Hint): Report {
  const failures = report.failures.map((failure, at) => {
    if (at > 0) return failure;
    const { pattern: _, mistakes, ...rest } = failure;
    return { ...rest, mistakes: [hint, ...mistakes.filter(({ id }) => id !== hint.id)] };
  });
  return { ...report, failures };
}
