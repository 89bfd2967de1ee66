import { untranslated, type Wording } from "../words/wording";
import type { Reply, Request, TaskTable } from "./protocol";

/** Makes this worker answer a `TaskWorker`. */
export function serve<Tasks extends TaskTable<Tasks>>(
  tasks: Tasks | Promise<Tasks>,
  word: (error: unknown) => Wording | Promise<Wording> = untranslated,
): void {
  self.onmessage = async ({ data: { task, args } }: MessageEvent<Request>): Promise<void> => {
    let reply: Reply;
    try {
      reply = { result: await Reflect.apply(Reflect.get(await tasks, task), undefined, args) };
    } catch (error) {
      reply = { failure: await word(error) };
    }
    postMessage(reply, { transfer: [...new Set(buffersIn(reply))] });
  };
}

/** Handing these over, rather than copying them, keeps a big reply from stalling the page. */
function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
