import { type Failure, isBigInput } from "../report/report";
import { detailed, type Hint } from "../wording";
import { bySize } from "./case";
import { crashHint, exitHint, located, memoryHint } from "./crashes";
import { type Diagnosis, diagnose, isModelled } from "./diagnose";
import { hasModels } from "./exercise";
import { formHint, overflowHint, strayHint, surplusHint, textHint } from "./outputs";
import { patternOf } from "./patterns";
import type { PendingCase, Problem } from "./problem";
import { deadline } from "./scheduling";
import { slowHints } from "./slowness";
import { type Examiner, isFailure, isRunaway, probeSeconds, type Trial } from "./trials";

/** So many small cases are run however long they take, and more while there is time. */
const LEAST_RUNS = 56;
/** No more cases are run once so many have stalled. */
const MAX_STALLS = 3;
const FIRST_SECONDS = 1;

/** What is known of a failing program as a whole. */
export interface Study {
  readonly diagnoses: readonly Diagnosis[];
  /** Why it passed a limit, if it did. */
  readonly slow: readonly Hint[];
  /** What its wrong outputs have in common. */
  readonly ofOutputs?: Hint | undefined;
}

export const NO_STUDY: Study = { diagnoses: [], slow: [] };

/** Looks past a failure: runs the small cases, and any more that tell its possible causes apart. */
export async function study(
  examiner: Examiner,
  failed: readonly Trial[],
  smallCases: () => Iterable<PendingCase>,
  deadlines: { diagnosis: number; fitting: number },
): Promise<Study> {
  const runaway = failed.find(isRunaway);
  // The smallest cases show how long a run usually takes. If none ends, there is no more to learn.
  let tried = 0;
  await examiner.tryEach(smallCases(), (trial) => !isRunaway(trial) || ++tried > 1, FIRST_SECONDS);
  const finished = examiner.trials.filter((trial) => isModelled(trial) && !isRunaway(trial));
  if (finished.length === 0) return NO_STUDY;
  const usual = finished.map(({ run }) => run.seconds).sort((a, b) => a - b)[finished.length >> 1];
  const exercise = hasModels(examiner.problem) ? examiner.problem : undefined;
  const slow = exercise && runaway ? await slowHints(exercise, examiner, runaway, usual) : [];

  let stalls = 0;
  const hasStalled = (trial: Trial): boolean => isRunaway(trial) && ++stalls >= MAX_STALLS;
  const probe = (cases: Iterable<PendingCase>, isEnough = (): boolean => false): Promise<Trial[]> =>
    examiner.tryEach(cases, (trial) => hasStalled(trial) || isEnough(), probeSeconds(usual));
  const isLate = deadline(deadlines.diagnosis);
  let runs = 0;
  if (slow.length === 0) await probe(smallCases(), () => ++runs >= LEAST_RUNS && isLate());
  const diagnoses = exercise
    ? await diagnose(exercise, examiner, probe, deadline(deadlines.fitting))
    : [];
  const { trials } = examiner;
  if (diagnoses.length > 0)
    return { slow, diagnoses, ofOutputs: strayHint(trials.filter(isModelled)) };
  return { slow, diagnoses, ofOutputs: surplusHint(trials) ?? overflowHint(trials) };
}

/** The causes of one failure. */
export function causesOf({ problem, program }: Examiner, known: Study, trial: Trial): Hint[] {
  const { diagnoses, slow, ofOutputs } = known;
  const found = diagnoses.filter((diagnosis) => diagnosis.explains(trial));
  if (isRunaway(trial)) return found.length > 0 ? found : [...slow];
  const own =
    trial.verdict === "runtime-error"
      ? (crashHint(problem, trial) ?? exitHint(program, trial))
      : (formHint(problem, trial) ?? textHint(problem, trial) ?? ofOutputs);
  return own && (found.length === 0 || trial.verdict === "wrong-answer") ? [...found, own] : found;
}

/**
 * The smallest run that failed as `trial` did and, if it can, shows the program's chief mistake.
 */
export function clearest({ problem, trials }: Examiner, { diagnoses }: Study, trial: Trial): Trial {
  // Other runs past a limit may have had a shorter limit than the program's own.
  if (isRunaway(trial)) return trial;
  const alike = [trial, ...trials].filter(({ verdict }) => verdict === trial.verdict).sort(bySize);
  const hint = crashHint(problem, trial);
  return (
    (diagnoses.length > 0 ? alike.find(diagnoses[0].explains) : undefined) ??
    alike.find((other) => crashHint(problem, other) === hint) ??
    trial
  );
}

/** The hints for a failure: its own causes, then what else the program was seen to do wrong. */
export async function explain(
  examiner: Examiner,
  known: Study,
  trial: Trial,
  scope: "alone" | "with-others",
): Promise<Pick<Failure, "mistakes" | "pattern">> {
  const { problem, program, trials } = examiner;
  let causes = causesOf(examiner, known, trial);
  const fault = isRunaway(trial) ? undefined : await program.sanitize?.(trial.input);
  if (fault) {
    const hint = memoryHint(fault);
    causes = trial.verdict === "runtime-error" ? [hint, ...causes] : [...causes, hint];
  }
  const pattern = patternOf(problem, trial, trials);
  // A crash says what went wrong, and the pattern says when.
  if (pattern && trial.verdict === "runtime-error" && causes.length > 0 && isModelled(trial))
    causes[0] = detailed(causes[0], pattern.message);
  if (trial.verdict === "runtime-error" && causes.length > 0 && !fault)
    causes[0] = located(causes[0], program, trial);

  const plainHint = (other: Trial): Hint[] => {
    const hint = crashHint(problem, other) ?? formHint(problem, other);
    return hint && !known.diagnoses.some((diagnosis) => diagnosis.explains(other)) ? [hint] : [];
  };
  const others =
    scope === "with-others"
      ? [...known.diagnoses, ...trials.filter(isFailure).flatMap(plainHint).slice(0, 1)]
      : [];
  const mistakes = [...causes, ...others]
    .filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at)
    .map(({ id, message, general }) => ({
      id,
      message,
      ...(general && { general }),
      ...(!causes.some((cause) => cause.id === id) && { isElsewhere: true }),
    }));
  return pattern && mistakes.length === 0 ? { mistakes, pattern } : { mistakes };
}

/** A failure as a report gives it, as yet without hints. */
export function failureOf(problem: Problem, trial: Trial): Failure {
  const { input, expected, run, complaint } = trial;
  return {
    verdict: trial.verdict as Failure["verdict"],
    input,
    expected,
    actual: run.output,
    errors: run.errors,
    count: 1,
    ...(complaint && { complaint }),
    mistakes: [],
    drawing: isBigInput(input) ? [] : (problem.draw?.(trial.question) ?? []),
  };
}
