import { type Diagnostic, untranslated } from "../words/diagnostic";
import { isLoadFailure, type Reply, type Request, type TaskTable } from "./protocol";

/** Makes this worker answer a `TaskWorker`. */
export function serve<Tasks extends TaskTable<Tasks>>(
  tasks: Tasks | Promise<Tasks>,
  word: (error: unknown) => Diagnostic | Promise<Diagnostic> = untranslated,
): void {
  self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
    const { task, args, callbacks } = data;
    let isOver = false;
    // A call from work that a task has left behind would reach the next task's argument.
    for (const at of callbacks)
      args[at] = (...given: unknown[]) => (isOver ? new Promise(() => {}) : callBack(at, given));
    let loaded: Tasks | undefined;
    let reply: Reply;
    try {
      loaded = await tasks;
      reply = { result: await Reflect.apply(Reflect.get(loaded, task), undefined, args) };
    } catch (error) {
      reply = !loaded || isLoadFailure(error) ? { lost: true } : { failure: await word(error) };
    }
    isOver = true;
    postMessage(reply, { transfer: [...new Set(buffersIn(reply))] });
  };
}

function callBack(callback: number, args: unknown[]): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  postMessage({ callback, args }, { transfer: [port2] });
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if ("result" in data) resolve(data.result);
      else reject(new Error(data.failure.en));
    };
  });
}

/** Handing these over, rather than copying them, keeps a big reply from stalling the page. */
function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}
