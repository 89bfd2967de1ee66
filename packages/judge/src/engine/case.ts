import type { Wording } from "../wording";
import type { Exercise } from "./exercise";
import type { Case, Printed, Problem, Unsolved } from "./problem";

export const textOf = (printed: Printed): string =>
  `${typeof printed === "object" ? printed.join("\n") : printed}\n`;

export function unsolvedOf({ input }: Problem, question: unknown): Unsolved {
  const text = input.print(question);
  return { question, size: input.size?.(question) ?? text.length, input: text };
}

/** Longer inputs are seldom met twice. */
const MAX_KEPT_LENGTH = 4096;
const MAX_KEPT = 50_000;

type Answer = Pick<Case, "expected" | "effort"> | { brokenRule: Wording };

const kept = new WeakMap<Problem, Map<string, Promise<Answer>>>();

/** The right output for an input, or the validator's objection. A class's programs share the work. */
export function answerTo(problem: Problem, { question, input }: Unsolved): Promise<Answer> {
  const answers = kept.get(problem) ?? new Map<string, Promise<Answer>>();
  kept.set(problem, answers);
  const find = async (): Promise<Answer> => {
    const brokenRule = await problem.validator?.(input);
    if (brokenRule) return { brokenRule };
    const begun = Date.now();
    const expected = textOf(await problem.answer(question));
    return { expected, effort: (Date.now() - begun) / 1000 };
  };
  const answer = answers.get(input) ?? find();
  if (answers.size >= MAX_KEPT) answers.clear();
  if (input.length <= MAX_KEPT_LENGTH) answers.set(input, answer);
  return answer;
}

/** Nothing if the validator refuses it. */
export async function caseOf(problem: Problem, unsolved: Unsolved): Promise<Case | undefined> {
  const answer = await answerTo(problem, unsolved);
  return "expected" in answer ? { ...unsolved, ...answer } : undefined;
}

/** The same without a wait, for the thousands of cases that models are tried on. */
export const solved = (exercise: Exercise, unsolved: Unsolved): Case => ({
  ...unsolved,
  expected: textOf(exercise.answer(unsolved.question)),
});

/** The cases of those questions that keep to the rules. */
export function* validCases(exercise: Exercise, questions: Iterable<unknown>): Generator<Case> {
  for (const question of questions) {
    if (!exercise.input.brokenRule(question))
      yield solved(exercise, unsolvedOf(exercise, question));
  }
}

/** The first case that passes a test. Those after it are not made. */
export function firstOf(cases: Iterable<Case>, test: (given: Case) => boolean): Case | undefined {
  for (const given of cases) if (test(given)) return given;
  return undefined;
}

export const bySize = (a: Unsolved, b: Unsolved): number =>
  a.size - b.size || a.input.length - b.input.length;
