// The calls that the CLI made before `checkProgram`.
import type { Screen } from "@gridwave/formats/paint";
import type { Case } from "./engine/case";
import { type CheckOptions, checkProgram } from "./engine/check";
import type { Exercise } from "./engine/exercise";
import type { Program, Run } from "./engine/program";
import { type Failure, type Report, withMistake } from "./report/report";
import { reportText } from "./report/text";
import type { Hint, Language } from "./wording";

export type Diagnosis = Hint;
export type Trial = Failure & { run: Pick<Run, "output" | "errors"> };
export type Outcome = Report & { failure?: Trial; diagnosis?: Hint };

export async function check(
  exercise: Exercise,
  program: Program,
  { replay, ...options }: CheckOptions & { replay?: Case },
): Promise<Outcome> {
  const result = await checkProgram(exercise, program, { ...options, only: replay && [replay] });
  const [first] = result.failures;
  if (!first) return result;
  const failure = { ...first, run: { output: first.actual, errors: first.errors } };
  return { ...result, failure, diagnosis: first.mistakes[0] };
}

export function report(
  _: Exercise,
  outcome: Outcome,
  options: { language: Language; screen: Screen; seed: number; savedAs?: string },
): string[] {
  return reportText(outcome.diagnosis ? withMistake(outcome, outcome.diagnosis) : outcome, options);
}
