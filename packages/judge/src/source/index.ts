// Evidence from a learner's own source. Its parsers are large, so the rest of the judge loads none of it.
import { GridwaveError } from "@gridwave/core";
import type { Case, PendingCase, Problem } from "../engine/problem";
import { readCase } from "../engine/read-case";
import { deadline } from "../engine/scheduling";
import { Suite } from "../engine/suite";
import type { Failure, Report } from "../report/report";
import type { Dialect } from "./dialects/dialect";
import { Draft, type Rebuild, type SearchContext } from "./draft";
import { editsOf } from "./edits";
import type { Edit } from "./edits/edit";
import { slownessOf } from "./hotspot";
import { type Profile, profileLines } from "./profile";
import { findRepair, type Proof } from "./repair";
import { Sieve, SMALL_SIZE, ticksOf } from "./sieve";
import { Source } from "./syntax/source";

export { c, cpp } from "./dialects/c";
export { java } from "./dialects/java";
export { javascript } from "./dialects/javascript";
export { python } from "./dialects/python";
export type { Dialect, Rebuild };

export type SourceProgress =
  | { stage: "counting" }
  | { stage: "editing"; edits: number }
  | { stage: "proving"; done: number; total: number };

export interface SourceOptions {
  readonly source: string;
  readonly dialect: Dialect;
  readonly rebuild: Rebuild;
  /** A check's cases beyond its suite, which a repair must pass too. */
  readonly cases?: readonly Case[] | undefined;
  /** Counts lines, and looks for no repair. */
  readonly countsOnly?: boolean | undefined;
  readonly milliseconds?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: SourceProgress) => void) | undefined;
}

/** Short of 20 s by what it takes to stop and to report. */
const MILLISECONDS = 19_000;
const EXTRA_MILLISECONDS = 4000;
/** Few slow programs are an edit from fast, and the likeliest edits mend those. */
const MAX_EDITS = { wrong: 2000, slow: 400 };
/** A larger source is not a learner's, and would take the whole time to read. */
const MAX_SOURCE_LENGTH = 20_000;
/** An input shows a slow program's fault if it takes between so many ticks, and so many for each cell. */
const WASTE = { least: 30_000, most: 600_000, perCell: 100 };

/** The report, with what its first failure's own source shows: an edit that mends it, or where its time goes. */
export async function searchSource(
  problem: Problem,
  report: Report,
  options: SourceOptions,
): Promise<Report> {
  const [failure, ...others] = report.failures;
  if (!failure || options.source.length > MAX_SOURCE_LENGTH) return report;
  const late = AbortSignal.timeout(options.milliseconds ?? MILLISECONDS);
  const signal = options.signal ? AbortSignal.any([options.signal, late]) : late;
  const stopped = new Promise<never>((_, reject) =>
    signal.addEventListener("abort", () => reject(signal.reason)),
  );
  stopped.catch(() => {});
  const inTime = <Value>(work: Promise<Value>): Promise<Value> => Promise.race([work, stopped]);
  const context: SearchContext = {
    problem,
    signal,
    source: new Source(options.source.replace(/\r\n?/g, "\n"), options.dialect),
    async rebuild(text, isDraft) {
      const built = await inTime(options.rebuild(text, isDraft));
      return typeof built === "string"
        ? built
        : { ...built, run: (...args) => inTime(built.run(...args)) };
    },
  };
  let found = failure;
  try {
    for await (const more of evidence(context, failure, Suite.of(problem, report.seed), options))
      found = { ...found, ...more };
  } catch (error) {
    // A source that the parser misreads must not cost the learner the report.
    if (error instanceof GridwaveError) throw error;
  }
  options.signal?.throwIfAborted();
  return { ...report, failures: [found, ...others] };
}

/** Each finding as it is made, so that those before the time is up are kept. */
async function* evidence(
  context: SearchContext,
  failure: Failure,
  suite: Suite,
  { cases: added = [], countsOnly, onProgress }: SourceOptions,
): AsyncGenerator<Pick<Failure, "repair" | "slowness">> {
  const { problem, source, signal } = context;
  const isOverLimit = /^(?:time|memory)-limit$/.test(failure.verdict);
  if (countsOnly && !isOverLimit) return;
  const failing = {
    ...(await readCase(problem, failure.input)),
    ...(failure.recipe && { recipe: failure.recipe }),
  };
  const made: Case[] = [];
  for (const pending of suite.cases(["small", "medium"], () => signal.aborted)) {
    const given = await pending;
    if (given) made.push(given);
  }
  const profileOn = (edits: readonly Edit[], given: Case): Promise<Profile[]> => {
    onProgress?.({ stage: "counting" });
    return profileLines(context, edits, given, made);
  };

  const profiles = isOverLimit ? await profileOn([], failing) : [];
  const slowness = slownessOf(context, profiles);
  if (slowness) yield { slowness };
  const wasteful = profiles.find(isWasteful);
  const endless = profiles.find(({ given, isFinished }) => !isFinished && given.size <= SMALL_SIZE);
  const target = isOverLimit ? (wasteful ?? endless)?.given : failing;
  if (countsOnly || !target) return;

  const edits = editsOf(source).slice(0, MAX_EDITS[isOverLimit ? "slow" : "wrong"]);
  onProgress?.({ stage: "editing", edits: edits.length });
  const draft = await Draft.build(context, edits);
  const small = made.filter(({ size }) => size <= SMALL_SIZE);
  const sieve = draft && (await Sieve.of(draft, target, small, wasteful !== undefined));
  if (!sieve) return;
  const proof: Proof = {
    failing,
    *cases(): Generator<PendingCase> {
      yield* added;
      yield* suite.cases(["small", "medium", "largest"]);
    },
    extra: () => suite.cases(["extra"], deadline(EXTRA_MILLISECONDS)),
    least: new Set(small.map(({ input }) => input)).size / 2,
    onCase: (done) => onProgress?.({ stage: "proving", done, total: Math.max(done, suite.length) }),
  };
  const mended = await findRepair(context, sieve, proof);
  if (!mended) return;
  const { repair, stopper } = mended;
  const isSlow = stopper && repair.outcome === "too-slow";
  // An edit that is not proved could only lead away from a cause that is.
  const isIdle = repair.outcome === "unfinished" && failure.mistakes.length > 0;
  if (isIdle || (isSlow && isOverLimit)) return;
  yield { repair };
  const then = isSlow && slownessOf(context, await profileOn(mended.edits, stopper));
  if (then) yield { slowness: then };
}

/** An edit for slowness is known by the work that it saves, on an input that is quick to try. */
function isWasteful(profile: Profile): boolean {
  const ticks = ticksOf(profile);
  return (
    profile.isFinished &&
    ticks > Math.max(WASTE.least, WASTE.perCell * profile.given.size) &&
    ticks < WASTE.most
  );
}
