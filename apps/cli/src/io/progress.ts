import { join } from "node:path";
import { language } from "../language";

/** Who may write the progress line, as a lock in memory that both threads share. */
export const PROGRESS = { idle: 0, shown: 1, drawing: 2, stopped: 3 } as const;

/** Where in that memory, after the lock, the millions of states visited are. */
export const MILLIONS = 1;

export const CLEAR_LINE = "\r\x1b[K";

const LABELS = {
  reading: { en: "reading", ko: "읽는 중" },
  solving: { en: "solving", ko: "푸는 중" },
  writing: { en: "writing", ko: "쓰는 중" },
};

let isShowing = false;

/** What a message must begin with, so as not to run on from a progress line. */
export function lineStart(): string {
  return isShowing ? CLEAR_LINE : "";
}

/**
 * Runs work that holds this thread. On a terminal, if it may be long, a second thread shows the
 * stage and the time from the first second on, with the states visited if the work tells them.
 */
export async function withProgress<Value>(
  stage: keyof typeof LABELS,
  mayBeLong: boolean,
  work: (onWork?: (states: number) => void) => Value | Promise<Value>,
): Promise<Value> {
  if (!mayBeLong || !process.stderr.isTTY) return work();
  const { Worker } = await import("node:worker_threads");
  const state = new Int32Array(new SharedArrayBuffer(8));
  const workerData = { label: LABELS[stage][language()], language: language(), state };
  new Worker(join(__dirname, "progress-worker.cjs"), { workerData }).unref();
  isShowing = true;
  try {
    return await work((states) => Atomics.store(state, MILLIONS, states / 1e6));
  } finally {
    isShowing = false;
    let last: number;
    do last = Atomics.load(state, 0);
    while (
      last === PROGRESS.drawing ||
      Atomics.compareExchange(state, 0, last, PROGRESS.stopped) !== last
    );
    Atomics.notify(state, 0);
    if (last === PROGRESS.shown) process.stderr.write(CLEAR_LINE);
  }
}
