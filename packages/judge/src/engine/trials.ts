import type { Wording } from "../wording";
import { abridge } from "./abridge";
import { mark } from "./marking";
import type { Case, PendingCase, Problem } from "./problem";
import type { Program, Run } from "./program";
import { inParallel } from "./scheduling";

export interface Trial extends Case {
  readonly run: Run;
  readonly verdict: "no-failure" | "wrong-answer" | Exclude<Run["ending"], "exited">;
  readonly complaint?: Wording;
}

export const isFailure = ({ verdict }: Trial): boolean =>
  verdict !== "no-failure" && verdict !== "cannot-tell";

/** Each further run of such a failure could take the whole time limit. */
export const isRunaway = ({ verdict }: Trial): boolean => verdict.endsWith("-limit");

export async function trialOf(problem: Problem, given: Case, whole: Run): Promise<Trial> {
  const run = abridge(whole, given);
  if (run.ending !== "exited") return { ...given, run, verdict: run.ending };
  // A checker may accept an output of any length.
  const { isRight, ...why } = await mark(problem, given, (problem.checker ? whole : run).output);
  return { ...given, ...why, run, verdict: isRight ? "no-failure" : "wrong-answer" };
}

/** A probe may take this many times as long as a like run that finished, and at least this long. */
const PROBE_FACTOR = 4;
const PROBE_SECONDS = 0.5;

export const probeSeconds = (like: number): number => Math.max(PROBE_SECONDS, PROBE_FACTOR * like);

const LARGE_INPUT_LENGTH = 500_000;
/** The moves that a plain Python program tries in about a third of its default time. */
const DEFAULT_WORK = 6_000_000;

/** How many times the default time a case gets, so that it stays well above the problem's own. */
const scaleOf = ({ limits, work }: Problem, { question, input, effort = 0 }: Case): number =>
  Math.max(
    1,
    limits.seconds / (input.length > LARGE_INPUT_LENGTH ? 1 : 2),
    2 * effort,
    (work?.(question) ?? 0) / DEFAULT_WORK,
  );

/** Runs one program on one problem's cases, and remembers every trial. */
export class Examiner {
  private readonly log = new Map<string, Trial>();

  constructor(
    readonly problem: Problem,
    readonly program: Program,
    readonly signal?: AbortSignal,
  ) {}

  get trials(): Trial[] {
    return [...this.log.values()];
  }

  hasTried({ input }: Case): boolean {
    return this.log.has(input);
  }

  /** Runs a case, whether or not it has been tried. */
  async run(given: Case, seconds?: number, signal = this.signal): Promise<Trial> {
    const { problem, program } = this;
    signal?.throwIfAborted();
    const run = await program.run(given.input, { signal, seconds, scale: scaleOf(problem, given) });
    signal?.throwIfAborted();
    const trial = await trialOf(problem, given, run);
    this.log.set(given.input, trial);
    return trial;
  }

  /** Tries cases in order until `isEnough`. One that has been tried is not run again. */
  async tryEach(
    cases: Iterable<PendingCase>,
    isEnough: (trial: Trial) => boolean,
    seconds?: number,
  ): Promise<Trial[]> {
    const attempt = async (
      pending: PendingCase,
      needless: AbortSignal,
    ): Promise<Trial | undefined> => {
      const given = await pending;
      if (!given) return undefined;
      const known = this.log.get(given.input);
      if (!known)
        return this.run(
          given,
          seconds,
          this.signal ? AbortSignal.any([this.signal, needless]) : needless,
        );
      const { run, verdict, complaint } = known;
      return { ...given, run, verdict, ...(complaint && { complaint }) };
    };
    const isLast = (trial: Trial | undefined): boolean => trial !== undefined && isEnough(trial);
    const trials = await inParallel(cases, this.program.concurrency, attempt, isLast);
    return trials.filter((trial) => trial !== undefined);
  }
}
