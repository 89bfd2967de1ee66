import type { Wording } from "@gridwave/formats/text";
import type { Progress, Report, Run } from "@gridwave/judge";
import type { SourceProgress } from "@gridwave/judge/source";
import type { Runnable } from "../run/protocol";
import type { Loading } from "../run/runner";

export type Job = "run" | "check";
export type Activity = Loading | Progress | SourceProgress | { stage: "running" };

/** A run on a sample or on the learner's own input. */
export interface TestRun {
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

export type Outcome =
  | Checked
  | { readonly kind: "ran"; readonly testRuns: readonly TestRun[] }
  | { readonly kind: "stopped" }
  | { readonly kind: "notDownloaded"; readonly job: Job }
  | { readonly kind: "notStarted"; readonly job: Job; readonly detail: string };

export type Result = Outcome & { readonly language: Runnable; readonly source: string };
