import { Buffer } from "buffer";
import { EventEmitter } from "events";

/** Node reads a file in pieces of this size, and a program that takes only the first is wrong. */
const CHUNK_BYTES = 65_536;

type Chunk = Buffer | string;

/** The values of one event until another, for `for await`. */
export function iterate<Value>(
  emitter: EventEmitter,
  event: string,
  last: string,
): AsyncIterableIterator<Value> {
  const values: Value[] = [];
  let isDone = false;
  let wake = (): void => {};
  emitter.on(event, (value: Value) => {
    values.push(value);
    wake();
  });
  emitter.on(last, () => {
    isDone = true;
    wake();
  });
  return (async function* () {
    while (values.length > 0 || !isDone) {
      if (values.length > 0) yield* values.splice(0);
      else await new Promise<void>((resolve) => (wake = resolve));
    }
  })();
}

/** Standard input: both the stream, and the file behind descriptor 0. */
export class Stdin extends EventEmitter {
  readonly fd = 0;
  readonly isTTY = undefined;
  private position = 0;
  private encoding: BufferEncoding | undefined;
  private isFlowing = false;
  private isScheduled = false;
  private hasEnded = false;

  constructor(
    readonly text: string,
    private readonly schedule: (task: () => void) => void,
  ) {
    super();
    this.on("newListener", (event) => (event === "data" || event === "readable") && this.resume());
  }

  private cachedBytes: Buffer | undefined;

  get bytes(): Buffer {
    this.cachedBytes ??= Buffer.from(new TextEncoder().encode(this.text).buffer);
    return this.cachedBytes;
  }

  /** The next bytes, which are then no longer there to be read. */
  take(most = Infinity): Buffer {
    const taken = Buffer.from(this.bytes.subarray(this.position, this.position + most));
    this.position += taken.length;
    return taken;
  }

  read(size?: number): Chunk | null {
    const chunk = this.take(size);
    if (chunk.length === 0) return null;
    return this.encoding ? chunk.toString(this.encoding) : chunk;
  }

  setEncoding(encoding: BufferEncoding): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    this.isFlowing = true;
    if (!this.isScheduled) this.schedule(() => this.flow());
    this.isScheduled = true;
    return this;
  }

  pause(): this {
    this.isFlowing = false;
    return this;
  }

  destroy(): this {
    return this.pause();
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<Chunk> {
    return iterate(this, "data", "end");
  }

  private flow(): void {
    this.isScheduled = false;
    if (!this.isFlowing || this.hasEnded) return;
    const before = this.position;
    if (before === this.bytes.length) {
      this.hasEnded = true;
      for (const event of ["readable", "end", "close"]) this.emit(event);
      return;
    }
    if (!this.emit("readable")) this.emit("data", this.read(CHUNK_BYTES));
    if (this.isFlowing && this.position > before) this.resume();
  }
}
