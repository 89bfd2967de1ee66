import type { Diagnostic } from "../words/diagnostic";

/**
 * What a worker can be asked: functions whose results can be cloned. So can their arguments, but
 * for functions, which stay on the page and answer with a promise.
 */
export type TaskTable<Tasks> = { [Task in keyof Tasks]: (...args: never[]) => unknown };

export interface Request {
  readonly task: PropertyKey;
  readonly args: unknown[];
  /** Where the functions were among the arguments. */
  readonly callbacks: number[];
}

/** A worker that is `lost` could not load some of its code, and will not ask for it again. */
export type Reply = { result: unknown } | { failure: Diagnostic } | { lost: true };

/** A running task calls one of its arguments, and the page replies on the message's port. */
export interface Callback {
  readonly callback: number;
  readonly args: unknown[];
}

/** Browsers give this no type of its own, and a reader may have quoted it in an error of its own. */
export const isLoadFailure = (error: unknown): boolean =>
  /dynamically imported module|module script failed|valid JavaScript MIME type|preload CSS|: (Failed to fetch|Load failed|NetworkError)/.test(
    String(error),
  );
