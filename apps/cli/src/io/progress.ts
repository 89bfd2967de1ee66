import { join } from "node:path";

/** Who may write the progress line, as a lock in memory that both threads share. */
export const PROGRESS = { idle: 0, shown: 1, drawing: 2, stopped: 3 } as const;

export const CLEAR_LINE = "\r\x1b[K";

/**
 * Runs work that holds this thread. On a terminal, if it may be long, a second thread shows the
 * label and the time from the first second on.
 */
export async function withProgress<Value>(
  label: string,
  mayBeLong: boolean,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  if (!mayBeLong || !process.stderr.isTTY) return work();
  const { Worker } = await import("node:worker_threads");
  const state = new Int32Array(new SharedArrayBuffer(4));
  new Worker(join(__dirname, "progress-worker.cjs"), { workerData: { label, state } }).unref();
  try {
    return await work();
  } finally {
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
