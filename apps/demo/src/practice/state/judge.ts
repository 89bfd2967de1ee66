import { type Remote, wrap } from "comlink";
import { DownloadError } from "../run/download";
import type { Judge } from "./judge-worker";

let started: { judge: Remote<Judge>; failure: Promise<never> } | undefined;

/** Asks the judge, whose worker starts on first use, and again if it failed to load. */
export function askJudge<Answer>(ask: (judge: Remote<Judge>) => Promise<Answer>): Promise<Answer> {
  if (!started) {
    const worker = new Worker(new URL("./judge-worker.ts", import.meta.url), { type: "module" });
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = ({ message }): void => {
        worker.terminate();
        started = undefined;
        reject(new DownloadError(message));
      };
    });
    started = { judge: wrap<Judge>(worker), failure };
  }
  return Promise.race([ask(started.judge), started.failure]);
}

export const newSeed = (): number => Math.floor(Math.random() * 1_000_000);
