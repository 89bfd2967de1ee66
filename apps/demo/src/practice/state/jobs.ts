import { compileFailure, type Run } from "@gridwave/judge";
import { askToPersist } from "../../state/storage";
import { diagnosticOf, NOT_LOADED } from "../../worker/task-worker";
import type { Runnable } from "../run/protocol";
import { type Allowance, Runner } from "../run/runner";
import { judge, newSeed } from "./judge";
import type { Activity, Checked, Job, Outcome, TestRun } from "./results";
import { recordStandings } from "./standings";
import type { Workspace } from "./workspace";

interface Context {
  readonly workspace: Workspace;
  readonly source: string;
  readonly language: Runnable;
  readonly runner: Runner;
  readonly signal: AbortSignal;
  show(activity: Activity): void;
  /** Shows an outcome while the job goes on. It stays if the job is stopped. */
  showEarly(outcome: Outcome): void;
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
  const source = workspace.editors[language].source.value;
  const runner = runners[language];
  current = new AbortController();
  const { signal } = current;
  const show = (activity: Activity): void => {
    if (!signal.aborted) workspace.activity.value = activity;
  };
  const showEarly = (outcome: Outcome): void => {
    workspace.result.value = { ...outcome, language, source };
  };
  const finish = (outcome: Outcome): void => {
    current = undefined;
    showEarly(outcome);
    workspace.activity.value = undefined;
  };

  const work = async (): Promise<Outcome> => {
    const syntaxError = await runner.prepare(source, signal, show);
    if (syntaxError)
      return { kind: "checked", report: compileFailure(workspace.exercise, 0, syntaxError) };
    show({ stage: "running" });
    const context = { workspace, source, language, runner, signal, show, showEarly };
    return job === "run" ? { kind: "ran", testRuns: await tryInputs(context) } : check(context);
  };

  signal.addEventListener("abort", () => finish(workspace.result.value ?? { kind: "stopped" }));
  workspace.saveNotes();
  workspace.result.value = undefined;
  show({ stage: "starting" });
  previous = previous
    .then(work)
    .finally(() => runner.rest())
    .catch((error): Outcome => {
      return diagnosticOf(error) === NOT_LOADED
        ? { kind: "notDownloaded", job }
        : { kind: "notStarted", job, detail: error.message };
    })
    .then((outcome) => signal.aborted || finish(outcome));
}

async function tryInputs({ workspace, source, runner, signal }: Context): Promise<TestRun[]> {
  const { id, samples, memory } = workspace.exercise;
  const run = (input: string): Promise<Run> =>
    runner.run(source, input, signal, { megabytes: memory });
  const own = workspace.ownInput.value;
  const testRuns: TestRun[] = [];
  for (const [at, text] of (own.trim() ? [own] : samples).entries()) {
    const read = await judge.run("read", id, text);
    const sample = own.trim() ? undefined : at + 1;
    if ("brokenRule" in read) {
      testRuns.push({ ...read, input: text, run: await run(text) });
      continue;
    }
    const ran = await run(read.input);
    const report =
      ran.ending === "exited"
        ? await judge.run("judgeOutput", id, read.input, ran.output)
        : undefined;
    testRuns.push({ sample, input: read.input, expected: read.expected, run: ran, report });
    // It would only make the learner wait as long again.
    if (ran.ending !== "exited" && ran.ending !== "runtime-error") break;
  }
  return testRuns;
}

async function check(context: Context): Promise<Checked> {
  const { workspace, source, language, runner, show } = context;
  const { exercise, failed } = workspace;
  const over = new AbortController();
  const signal = AbortSignal.any([context.signal, over.signal]);
  let untoldErrors: string | undefined;
  let latest: Promise<unknown> | undefined;
  const run = (text: string, input: string, allowance: Allowance): Promise<Run> => {
    const running = runner.run(text, input, signal, allowance);
    latest = running.then(
      (ran) => {
        if (ran.ending === "cannot-tell") untoldErrors ??= ran.errors;
      },
      () => {},
    );
    return running;
  };
  const submission = { source, language, seed: newSeed(), failed };
  const report = await judge.run("check", exercise.id, submission, run, show);
  const [failure] = report.failures;
  workspace.setFailed(failure?.input);
  const hasPassed = report.verdict === "no-failure";
  await Promise.all([
    workspace.editors[language].saved.keep(source, hasPassed),
    recordStandings({ [exercise.id]: hasPassed ? "passed" : "tried" }),
  ]);
  askToPersist();
  const hadFailedBefore = failure !== undefined && failure.input === failed;
  const checked: Checked = {
    kind: "checked",
    report,
    hadFailedBefore,
    untoldErrors,
    slowdown: runner.slowdown,
  };
  if (!failure) return checked;

  signal.throwIfAborted();
  context.showEarly(checked);
  const compile = (text: string): Promise<string | undefined> =>
    runner.prepare(text, signal, () => {});
  // The verdict stands, whatever becomes of the search.
  const searched = await judge
    .run("search", report, submission, run, compile, show)
    .catch(() => report);
  // The search's time may have ended in the middle of a run.
  over.abort();
  await latest;
  return { ...checked, report: searched };
}
