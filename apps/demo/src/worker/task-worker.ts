import { type Diagnostic, untranslated } from "../words/diagnostic";
import { type Callback, isLoadFailure, type Reply, type TaskTable } from "./protocol";

/** A stale task gets this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 60;

export const NOT_LOADED: Diagnostic = {
  en: "A part of the page did not load, or it stopped. Check your connection.",
  ko: "페이지의 일부를 불러오지 못했거나 실행이 멈췄습니다. 연결 상태를 확인하세요.",
};

export class TaskError extends Error {
  constructor(readonly diagnostic: Diagnostic) {
    super(diagnostic.en);
  }
}

export function diagnosticOf(error: unknown): Diagnostic {
  if (error instanceof TaskError) return error.diagnostic;
  return isLoadFailure(error) ? NOT_LOADED : untranslated(error);
}

interface Job {
  readonly task: PropertyKey;
  readonly args: unknown[];
  /** A stale job has none. */
  settle?(reply: Reply): void;
}

/** Runs tasks in turn on a worker, which it starts when needed and again after a failure. */
export class TaskWorker<Tasks extends TaskTable<Tasks>> {
  private worker: Worker | undefined;
  /** The first is running. */
  private readonly jobs: Job[] = [];
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly spawn: () => Worker) {}

  run<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    return new Promise((resolve, reject) => {
      const settle = (reply: Reply): void =>
        "result" in reply
          ? resolve(reply.result as never)
          : reject(new TaskError("failure" in reply ? reply.failure : NOT_LOADED));
      if (this.jobs.push({ task, args, settle }) === 1) this.post();
    });
  }

  /** Makes every task so far stale. Their promises never settle. */
  cancel(): this {
    if (this.jobs.length === 0) return this;
    this.jobs.splice(0, Infinity, { ...this.jobs[0], settle: undefined });
    this.deadline ??= setTimeout(() => this.abandon(), GRACE_MS);
    return this;
  }

  private post(): void {
    try {
      this.worker ??= this.start();
      const { task, args } = this.jobs[0];
      const callbacks = args.flatMap((arg, at) => (typeof arg === "function" ? at : []));
      const cloned = args.map((arg, at) => (callbacks.includes(at) ? undefined : arg));
      this.worker.postMessage({ task, args: cloned, callbacks });
    } catch {
      this.abandon();
    }
  }

  private finish(reply: Reply): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
    this.jobs.shift()?.settle?.(reply);
    if (this.jobs.length > 0) this.post();
  }

  private async answer({ callback, args }: Callback, port: MessagePort): Promise<void> {
    try {
      const call = this.jobs[0].args[callback] as (...given: unknown[]) => unknown;
      port.postMessage({ result: await call(...args) });
    } catch (error) {
      port.postMessage({ failure: untranslated(error) });
    }
  }

  private abandon(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish({ lost: true });
  }

  private start(): Worker {
    const worker = this.spawn();
    worker.onmessage = ({ data, ports }: MessageEvent<Reply | Callback>) => {
      if (worker !== this.worker) return;
      if ("callback" in data) void this.answer(data, ports[0]);
      else if ("lost" in data) this.abandon();
      else this.finish(data);
    };
    worker.onerror = worker.onmessageerror = () => worker === this.worker && this.abandon();
    return worker;
  }
}
