import {
  compileFailure,
  type Progress,
  type Report,
  type Run,
  type Wording,
} from "@gridwave/judge";
import { proxy } from "comlink";
import { DownloadError } from "../run/download";
import type { Runnable } from "../run/protocol";
import { type Loading, Runner } from "../run/runner";
import { askJudge, newSeed } from "./judge";
import { recordCheck } from "./standings";
import type { Workspace } from "./workspace";

export type Job = "run" | "check";
export type Activity = Loading | Progress | { stage: "running" };

/** A run on a sample or on the learner's own input. */
export interface Trial {
  /** Counted from 1. The learner's own input has none. */
  readonly sample?: number;
  readonly input: string;
  readonly run: Run;
  readonly expected?: string;
  /** On the output of a run that ended well, if the input is within the rules. */
  readonly report?: Report;
  readonly brokenRule?: Wording;
}

export interface Checked {
  readonly kind: "checked";
  readonly report: Report;
  readonly hadFailedBefore?: boolean;
  /** What the program wrote to standard error in the first run that could not be judged. */
  readonly untoldErrors?: string;
  readonly slowdown?: number;
}

type Outcome =
  | Checked
  | { readonly kind: "ran"; readonly trials: readonly Trial[] }
  | { readonly kind: "stopped" }
  | { readonly kind: "notDownloaded" | "notStarted"; readonly job: Job; readonly detail: string };

export type Result = Outcome & { readonly language: Runnable; readonly source: string };

interface Context {
  readonly workspace: Workspace;
  readonly source: string;
  run(input: string, seconds?: number): Promise<Run>;
  show(activity: Activity): void;
}

const runners = { python: new Runner("python"), javascript: new Runner("javascript") };
let current: AbortController | undefined;
/** A stopped job needs a moment to let go of its runner. */
let previous: Promise<unknown> = Promise.resolve();

export function stop(): void {
  current?.abort();
}

/** Runs or checks the program that is shown. Nothing else ever runs one. */
export function start(workspace: Workspace, job: Job): void {
  const language = workspace.choice.value;
  if (language === "compiled" || workspace.activity.value) return;
  const source = workspace.drafts[language].source.value;
  const runner = runners[language];
  current = new AbortController();
  const { signal } = current;
  const show = (activity: Activity): void => {
    if (!signal.aborted) workspace.activity.value = activity;
  };
  const finish = (outcome: Outcome): void => {
    current = undefined;
    workspace.result.value = { ...outcome, language, source };
    workspace.activity.value = undefined;
  };

  async function work(): Promise<Outcome> {
    const syntaxError = await runner.prepare(source, signal, show);
    if (syntaxError)
      return { kind: "checked", report: compileFailure(workspace.exercise, 0, syntaxError) };
    show({ stage: "running" });
    const run: Context["run"] = (input, seconds) => runner.run(source, input, signal, seconds);
    const context = { workspace, source, run, show };
    if (job === "run") return { kind: "ran", trials: await tryInputs(context) };
    return { ...(await check(context)), slowdown: runner.slowdown };
  }

  signal.addEventListener("abort", () => finish({ kind: "stopped" }));
  workspace.saveNotes();
  workspace.result.value = undefined;
  show({ stage: "starting" });
  previous = previous
    .then(work)
    .finally(() => runner.rest())
    .catch((error): Outcome => {
      const kind = error instanceof DownloadError ? "notDownloaded" : "notStarted";
      return { kind, job, detail: error.message };
    })
    .then((outcome) => signal.aborted || finish(outcome));
}

async function tryInputs({ workspace, run }: Context): Promise<Trial[]> {
  const { id, samples } = workspace.exercise;
  const own = workspace.ownInput.value;
  const trials: Trial[] = [];
  for (const [at, text] of (own.trim() ? [own] : samples).entries()) {
    const read = await askJudge(async (judge) => judge.read(id, text));
    const sample = own.trim() ? undefined : at + 1;
    if ("brokenRule" in read) {
      trials.push({ ...read, input: text, run: await run(text) });
      continue;
    }
    const ran = await run(read.input);
    const report =
      ran.ending === "exited"
        ? await askJudge((judge) => judge.judgeOutput(id, read, ran.output))
        : undefined;
    trials.push({ sample, input: read.input, expected: read.expected, run: ran, report });
    // It would only make the learner wait as long again.
    if (ran.ending !== "exited" && ran.ending !== "runtime-error") break;
  }
  return trials;
}

async function check({ workspace, source, run, show }: Context): Promise<Checked> {
  const { exercise, failed } = workspace;
  let untoldErrors: string | undefined;
  const runNotingUntold: Context["run"] = async (input, seconds) => {
    const ran = await run(input, seconds);
    if (ran.ending === "cannot-tell") untoldErrors ??= ran.errors;
    return ran;
  };
  const submission = { source, seed: newSeed(), failed };
  const report = await askJudge((judge) =>
    judge.check(exercise.id, submission, proxy(runNotingUntold), proxy(show)),
  );
  const [failure] = report.failures;
  workspace.setFailed(failure?.input);
  await recordCheck(exercise.id, report.verdict === "no-failure");
  const hadFailedBefore = failure !== undefined && failure.input === failed;
  return { kind: "checked", report, hadFailedBefore, untoldErrors };
}
