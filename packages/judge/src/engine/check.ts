import type { Failure, Report } from "../report/report";
import { bySize } from "./case";
import { compileHint } from "./compile-errors";
import { causesOf, clearest, explain, failureOf, NO_STUDY, type Study, study } from "./explain";
import { formHint } from "./outputs";
import { BrokenProblem, type Case, type PendingCase, type Problem } from "./problem";
import type { Program } from "./program";
import { shrink } from "./shrink";
import { Suite } from "./suite";
import { Examiner, isFailure, isRunaway, type Trial, trialOf } from "./trials";
import { compilerWarnings, limitWarnings, memoryWarnings, reachWarnings } from "./warnings";

export type Progress =
  | { stage: "cases"; done: number; total: number }
  | { stage: "shrinking"; length: number }
  | { stage: "diagnosing" };

/**
 * The milliseconds that each later stage may take. With 0, a stage is left out. `diagnosis` is for
 * further runs, and `fitting` for the models, whose work is bounded but slow on a busy machine.
 */
const DEADLINES = { shrinking: 4000, diagnosis: 3000, fitting: 20_000, sanitizing: 8000 };

export interface CheckOptions {
  seed: number;
  /** Cases to try before the suite. */
  first?: readonly Case[] | undefined;
  /** Cases to try in place of the suite. Every one is run, and none is shrunk. */
  only?: readonly Case[] | undefined;
  /** Goes on past a failure. */
  all?: boolean | undefined;
  signal?: AbortSignal | undefined;
  deadlines?: Partial<typeof DEADLINES> | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** A check gives up after so many runs that end in "cannot tell". */
const MAX_UNTOLD = 3;
/** The extra cases end at so many of the program's seconds, seconds for the answers, or characters. */
const EXTRA = { seconds: 8, effort: 30, length: 2 ** 24 };

const NO_CASES = {
  en: "the validator refuses every input that the description gives",
  ko: "입력 설명으로 만든 입력을 검증기가 모두 거부합니다",
};

/** Runs a program until it fails, shrinks the failure, and looks for its causes. */
export async function checkProgram(
  problem: Problem,
  program: Program,
  options: CheckOptions,
): Promise<Report> {
  const { seed, first = [], only, all, signal, onProgress } = options;
  const deadlines = { ...DEADLINES, ...options.deadlines };
  const examiner = new Examiner(problem, program, signal);
  const suite = (): Suite => Suite.of(problem, seed);
  const total = only?.length ?? first.length + suite().length;

  function* cases(): Generator<PendingCase> {
    yield* only ?? first;
    if (!only) yield* suite().cases(["small", "medium", "largest"]);
  }
  const showDone = (done: number): void =>
    onProgress?.({ stage: "cases", done, total: Math.max(done, total) });
  const ran = await runCases(examiner, cases, only ? "every" : all ? "all" : "first", showDone);
  const { trials } = ran;
  if (trials.length === 0) throw new BrokenProblem(NO_CASES);
  let planned = ran.isWhole ? trials.length : total;
  if (!only && trials.every(({ verdict }) => verdict === "no-failure")) {
    trials.push(...(await runExtra(examiner, suite(), (done) => showDone(planned + done))));
    planned = trials.length;
  }
  const report = reportOf(problem, seed, trials, planned);
  const failed = trials.filter(isFailure);

  if (failed.length === 0) {
    if (report.verdict !== "no-failure") return report;
    const largest = trials.toSorted(bySize).slice(-1);
    const sanitized = only ?? [...largest, ...first, ...suite().cases(["small"])];
    const warnings = [
      ...limitWarnings(examiner, report.slowest, report.megabytes ?? 0),
      ...(only ? [] : reachWarnings(examiner)),
      ...(await memoryWarnings(examiner, sanitized, deadlines.sanitizing)),
    ];
    return { ...report, warnings };
  }

  let [shown] = failed;
  if (!only && !isRunaway(shown) && deadlines.shrinking > 0) {
    shown = await shrink(
      examiner,
      shown,
      { suite: suite(), milliseconds: deadlines.shrinking },
      ({ input }) => onProgress?.({ stage: "shrinking", length: input.length }),
    );
  }
  let known = NO_STUDY;
  if (deadlines.diagnosis > 0) {
    onProgress?.({ stage: "diagnosing" });
    known = await study(examiner, failed, () => suite().cases(["small"]), deadlines);
  }

  const groups = only ? failed.map((trial) => [trial]) : distinct(examiner, known, failed);
  const failures: Failure[] = [];
  for (const [at, group] of groups.entries()) {
    const [{ name, recipe }] = group;
    const [smallest] = (at === 0 ? [shown, ...group] : group).toSorted(bySize);
    const trial = only || groups.length > 1 ? smallest : clearest(examiner, known, smallest);
    const scope = groups.length === 1 ? "with-others" : "alone";
    failures.push({
      ...failureOf(problem, trial),
      ...(deadlines.diagnosis > 0 && (await explain(examiner, known, trial, scope))),
      count: group.length,
      ...(name !== undefined && { name }),
      ...(recipe && { recipe }),
    });
  }
  return { ...report, failures, warnings: compilerWarnings(program) };
}

/**
 * The trials up to the `first` failure, of `all` cases up to one past a limit, or of `every` one.
 * They are whole if no case is left.
 */
async function runCases(
  examiner: Examiner,
  cases: () => Iterable<PendingCase>,
  extent: "first" | "all" | "every",
  onDone: (count: number) => void,
): Promise<{ trials: Trial[]; isWhole: boolean }> {
  // A time-out by the clock may be the fault of other runs, so it must happen again alone.
  const triedAlone = new Set<string>();
  const isDoubtful = ({ verdict, run, input }: Trial): boolean =>
    verdict === "time-limit" &&
    run.timedByClock === true &&
    examiner.program.concurrency > 1 &&
    !triedAlone.has(input);

  for (;;) {
    let [done, untold, isWhole] = [0, 0, true];
    const isLast = (trial: Trial): boolean =>
      (extent === "first" ? isFailure : isRunaway)(trial) ||
      (trial.verdict === "cannot-tell" && ++untold >= MAX_UNTOLD);
    const trials = await examiner.tryEach(cases(), (trial) => {
      onDone(++done);
      const isEnough = isDoubtful(trial) || (extent !== "every" && isLast(trial));
      isWhole &&= !isEnough;
      return isEnough;
    });
    const doubtful = trials.find(isDoubtful);
    if (!doubtful) return { trials, isWhole };
    triedAlone.add((await examiner.run(doubtful)).input);
  }
}

/** The trials of the extra cases, up to a failure or to the end of their allowance. */
async function runExtra(
  examiner: Examiner,
  suite: Suite,
  onDone: (count: number) => void,
): Promise<Trial[]> {
  const left = { ...EXTRA };
  const isSpent = (): boolean => Object.values(left).some((amount) => amount < 0);
  let done = 0;
  return examiner.tryEach(suite.cases(["extra"], isSpent), (trial) => {
    left.seconds -= trial.run.seconds;
    left.effort -= trial.effort ?? 0;
    left.length -= trial.input.length;
    onDone(++done);
    return isFailure(trial);
  });
}

/** The failures in groups that have one verdict and one chief cause, in the order first met. */
function distinct(examiner: Examiner, known: Study, failed: readonly Trial[]): Trial[][] {
  const groups: { verdict: string; cause: string | undefined; trials: Trial[] }[] = [];
  for (const trial of failed) {
    const cause = failed.length > 1 ? causesOf(examiner, known, trial)[0]?.id : undefined;
    // A failure with no cause of its own, as a large one has, goes with the first like it.
    const group = groups.find(
      (other) => other.verdict === trial.verdict && (!cause || other.cause === cause),
    );
    if (group) group.trials.push(trial);
    else groups.push({ verdict: trial.verdict, cause, trials: [trial] });
  }
  return groups.map(({ trials }) => trials);
}

function reportOf(problem: Problem, seed: number, trials: Trial[], casesTotal: number): Report {
  const untold = trials.find(({ verdict }) => verdict === "cannot-tell");
  const verdict = (trials.find(isFailure) ?? untold)?.verdict ?? "no-failure";
  const peaks = trials.flatMap(({ run }) => run.megabytes ?? []);
  return {
    problem: problem.id,
    seed,
    verdict,
    casesRun: trials.length,
    casesPassed: trials.filter((trial) => trial.verdict === "no-failure").length,
    casesTotal,
    seconds: trials.reduce((sum, { run }) => sum + run.seconds, 0),
    slowest: Math.max(0, ...trials.map(({ run }) => run.seconds)),
    ...(peaks.length > 0 && { megabytes: Math.max(...peaks) }),
    failures: [],
    warnings: [],
    ...(verdict === "cannot-tell" && untold?.run.reason && { reason: untold.run.reason }),
  };
}

/** The report on an output that was made elsewhere. */
export async function judgeOutput(problem: Problem, given: Case, output: string): Promise<Report> {
  const trial = await trialOf(problem, given, { ending: "exited", output, errors: "", seconds: 0 });
  const report = reportOf(problem, given.recipe?.seed ?? 0, [trial], 1);
  if (!isFailure(trial)) return report;
  const hint = formHint(problem, trial);
  return { ...report, failures: [{ ...failureOf(problem, trial), mistakes: hint ? [hint] : [] }] };
}

/** The report on a program that could not be compiled. */
export function compileFailure(problem: Problem, seed: number, compilerOutput: string): Report {
  const cause = compileHint(compilerOutput);
  return {
    ...reportOf(problem, seed, [], 0),
    verdict: "compile-error",
    compilerOutput,
    ...(cause && { cause }),
  };
}
