import type { Reply, Request, Tasks } from "./protocol";

/** A stale run gets this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 60;

interface Job {
  request: Request;
  settle(reply: Reply): void;
}

/** A worker that owes an answer only to the newest call. The promise of a stale call never settles. */
export class Lane {
  private worker: Worker | undefined;
  private running: Job | undefined;
  private waiting: Job | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  run<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    return new Promise((resolve, reject) => {
      this.waiting = {
        request: { task, args },
        settle: (reply) =>
          "failure" in reply ? reject(new Error(reply.failure)) : resolve(reply.result as never),
      };
      if (this.running) this.deadline ??= setTimeout(() => this.abandon(), GRACE_MS);
      else this.next();
    });
  }

  private next(): void {
    clearTimeout(this.deadline);
    [this.running, this.waiting, this.deadline] = [this.waiting, undefined, undefined];
    if (!this.running) return;
    this.worker ??= this.spawn();
    this.worker.postMessage(this.running.request);
  }

  private abandon(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.next();
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./main.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.worker) return;
      if (!this.waiting) this.running?.settle(data);
      this.next();
    };
    worker.onerror = ({ message }): void => {
      if (!this.waiting) this.running?.settle({ failure: message ?? "the worker did not load" });
      this.abandon();
    };
    return worker;
  }
}
