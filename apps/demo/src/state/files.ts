import type { FileTasks } from "../files/worker";
import { TaskWorker } from "../worker/task-worker";

const spawn = (): Worker =>
  new Worker(new URL("../files/worker.ts", import.meta.url), { type: "module" });

/** Reads files and links. Only the newest of them matters. */
export const reader = new TaskWorker<FileTasks>(spawn);

/** Writes files and links, and places cells on Earth. Each of its tasks is answered. */
export const writer = new TaskWorker<FileTasks>(spawn);
