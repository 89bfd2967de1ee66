import { effect, signal } from "@preact/signals";
import type { Diagnostic } from "../words/diagnostic";
import { diagnosticOf } from "../worker/task-worker";
import { words } from "./preferences";

export interface Action {
  say(): string;
  run(): unknown;
}

/** A message about the work. It holds a way to say it, so that it follows a change of language. */
export interface Notice {
  say(): string;
  readonly isError?: boolean;
  /** What a reader or a solver reported. */
  readonly details?: readonly Diagnostic[];
  readonly link?: string;
  readonly actions?: readonly Action[];
  /** The part or the field that it goes beneath. Without this, it is under the page's header. */
  readonly under?: "board" | "sharing" | object;
  /** Whether it says why a field did not take what was typed. The next try ends it. */
  readonly isRefusal?: boolean;
  /** Whether it is still true. It goes as soon as it is not. */
  holds?(): boolean;
}

export const notice = signal<Notice>();

effect(() => {
  if (notice.value?.holds?.() === false) notice.value = undefined;
});

export function failureNotice(error: unknown): Notice {
  return { say: () => words.value.failed, isError: true, details: [diagnosticOf(error)] };
}
