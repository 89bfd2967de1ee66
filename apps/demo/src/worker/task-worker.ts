import { untranslated, type Wording } from "../words/wording";
import type { Reply, Request, TaskTable } from "./protocol";

/** A stale task gets this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 60;

const STOPPED: Wording = {
  en: "A part of the page did not load, or it stopped. Check your connection.",
  ko: "페이지의 일부를 불러오지 못했거나 실행이 멈췄습니다. 연결 상태를 확인하세요.",
};

export class TaskError extends Error {
  constructor(readonly wording: Wording) {
    super(wording.en);
  }
}

export function wordingOf(error: unknown): Wording {
  return error instanceof TaskError ? error.wording : untranslated(error);
}

interface Job {
  readonly request: Request;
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
        "failure" in reply ? reject(new TaskError(reply.failure)) : resolve(reply.result as never);
      if (this.jobs.push({ request: { task, args }, settle }) === 1) this.post();
    });
  }

  /** Makes every task so far stale. Their promises never settle. */
  cancel(): this {
    if (this.jobs.length === 0) return this;
    this.jobs.splice(0, Infinity, { request: this.jobs[0].request });
    this.deadline ??= setTimeout(() => this.abandon(), GRACE_MS);
    return this;
  }

  private post(): void {
    try {
      this.worker ??= this.start();
      this.worker.postMessage(this.jobs[0].request);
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

  private abandon(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish({ failure: STOPPED });
  }

  private start(): Worker {
    const worker = this.spawn();
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      worker === this.worker && this.finish(data);
    worker.onerror = worker.onmessageerror = () => worker === this.worker && this.abandon();
    return worker;
  }
}
