import type { ProblemName } from "@gridwave/formats/problems";
import { type Case, generate, type Recipe, suiteOf } from "./cases";
import { type Diagnosis, diagnose } from "./diagnose";
import type { Exercise } from "./exercise";
import { shrink } from "./shrink";
import { attempt, attemptEach, type Program, type Trial } from "./trial";

interface CheckOptions<Name extends ProblemName> {
  seed: number;
  /** Runs this case in place of the suite, and does not shrink it. */
  replay?: Case<Name>;
  onProgress?(progress: Progress): void;
  /** The clock, in milliseconds. */
  now?(): number;
}

export type Progress =
  | { stage: "cases"; done: number; total: number }
  | { stage: "shrinking"; length: number }
  | { stage: "diagnosing" };

export interface Outcome<Name extends ProblemName = ProblemName> {
  readonly casesRun: number;
  readonly slowestSeconds: number;
  readonly failure?: Trial<Name>;
  /** The case that failed first, before any shrinking. */
  readonly recipe?: Recipe;
  readonly diagnosis?: Diagnosis;
}

const SHRINK_MS = 6000;
const EVIDENCE_MS = 3000;
const EVIDENCE_CASES = 48;
/** The most cells, squares or vertices that the models of mistakes are run on. */
const MODEL_BULK = 1000;

const isFailure = ({ verdict }: Trial): boolean => verdict !== "no-failure";
/** Each further run of such a failure could take the whole time limit. */
const isRunaway = ({ verdict }: Trial): boolean => verdict.endsWith("-limit");

/** Runs a program until it fails, shrinks the failure, and looks for its cause. */
export async function check<Name extends ProblemName>(
  exercise: Exercise<Name>,
  program: Program,
  options: CheckOptions<Name>,
): Promise<Outcome<Name>> {
  const { seed, replay, onProgress, now = Date.now } = options;
  const recipes = suiteOf(exercise, seed);
  const caseAt = (at: number): Case<Name> => generate(exercise, recipes[at]);
  const isModelled = ({ question }: Trial<Name>): boolean => exercise.bulk(question) <= MODEL_BULK;
  const deadline = (milliseconds: number): (() => boolean) => {
    const end = now() + milliseconds;
    return () => now() > end;
  };

  const stages = replay ? [1] : [recipes.length - exercise.largest.length, recipes.length];
  const trials: Trial<Name>[] = [];
  for (const end of stages) {
    if (trials.some(isFailure)) break;
    // Made ahead, so that making one does not count toward the time of another.
    const cases = replay
      ? [replay]
      : Array.from({ length: end - trials.length }, (_, at) => caseAt(trials.length + at));
    let done = trials.length;
    trials.push(
      ...(await runUntilFailure(program, cases, () =>
        onProgress?.({ stage: "cases", done: ++done, total: stages[stages.length - 1] }),
      )),
    );
  }
  const summary = {
    casesRun: trials.length,
    slowestSeconds: Math.max(...trials.map(({ run }) => run.seconds)),
  };
  let failure = trials.find(isFailure);
  if (!failure) return summary;
  const recipe = replay ? undefined : recipes[trials.length - 1];
  if (isRunaway(failure)) return { ...summary, failure, recipe };

  const evidence = new Map(trials.map((trial) => [trial.input, trial]));
  if (recipe && recipe.shape !== "minimal") {
    failure = await shrink(exercise, program, failure, deadline(SHRINK_MS), (trial, smallest) => {
      if (isModelled(trial) && !isRunaway(trial)) evidence.set(trial.input, trial);
      onProgress?.({ stage: "shrinking", length: smallest.input.length });
    });
  }
  if (!isModelled(failure)) return { ...summary, failure, recipe };

  onProgress?.({ stage: "diagnosing" });
  const isLate = deadline(EVIDENCE_MS);
  const more = recipes
    .slice(0, EVIDENCE_CASES)
    .map((_, at) => caseAt(at))
    .filter(({ input }) => !evidence.has(input));
  const further = await attemptEach(
    program,
    more.values(),
    (trial) => isLate() || isRunaway(trial),
  );
  const diagnosis = diagnose(exercise, [...evidence.values(), ...further].filter(isModelled));
  return { ...summary, failure, recipe, diagnosis };
}

/** The trials up to and including the first failure. */
async function runUntilFailure<Name extends ProblemName>(
  program: Program,
  cases: readonly Case<Name>[],
  onTrial: () => void,
): Promise<Trial<Name>[]> {
  const trials: Trial<Name>[] = [];
  const queue = cases.values();
  while (trials.length < cases.length) {
    const batch = await attemptEach(program, queue, (trial) => {
      onTrial();
      return isFailure(trial);
    });
    for (const first of batch) {
      // A time-out may be the fault of the other runs, so it counts only if it happens alone.
      const trial = first.verdict === "time-limit" ? await attempt(program, first) : first;
      trials.push(trial);
      if (isFailure(trial)) return trials;
    }
  }
  return trials;
}
