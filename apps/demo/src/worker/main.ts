import { GridwaveError } from "@gridwave/core";
import type { Reply, Request } from "./protocol";
import { tasks } from "./tasks";

self.onmessage = async ({ data: { task, args } }: MessageEvent<Request>): Promise<void> => {
  let reply: Reply;
  try {
    reply = { result: await (tasks[task] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    reply = { failure: error instanceof GridwaveError ? error.message : String(error) };
  }
  postMessage(reply, { transfer: [...new Set(buffersIn(reply))] });
};

/** Handing these over, rather than copying them, keeps a big reply from stalling the page. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
