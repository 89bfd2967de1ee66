import { EventEmitter } from "events";
import { iterate, type Stdin } from "./stdin";

interface Output {
  write(text: string): unknown;
}

interface Options {
  input: Stdin;
  output?: Output;
  prompt?: string;
}

/** Node's `readline.Interface` over a file. Like it, this hands out a chunk's lines in one go. */
class Interface extends EventEmitter {
  private rest = "";
  private onAnswer: ((line: string) => void) | undefined;
  private lines: AsyncIterableIterator<string> | undefined;
  closed = false;

  constructor(private readonly options: Options) {
    super();
    options.input.on("data", this.onData).on("end", this.onEnd);
  }

  /** Without a callback it returns a promise, as `readline/promises` does. */
  question(query: string, callback?: (line: string) => void): Promise<string> | undefined {
    this.options.output?.write(query);
    this.resume();
    if (!callback) return new Promise((resolve) => (this.onAnswer = resolve));
    this.onAnswer = callback;
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.options.prompt = prompt;
  }

  prompt(): void {
    this.options.output?.write(this.options.prompt ?? "> ");
  }

  pause(): this {
    this.options.input.pause();
    return this;
  }

  resume(): this {
    this.options.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.options.input.pause().off("data", this.onData).off("end", this.onEnd);
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    this.lines ??= iterate(this, "line", "close");
    return this.lines;
  }

  private readonly onData = (chunk: unknown): void => {
    const lines = `${this.rest}${chunk}`.split(/\r?\n/);
    this.rest = lines.pop() ?? "";
    for (const line of lines) this.onLine(line);
  };

  private readonly onEnd = (): void => {
    if (this.rest) this.emit("line", this.rest);
    this.close();
  };

  private onLine(line: string): void {
    const { onAnswer } = this;
    this.onAnswer = undefined;
    if (onAnswer) onAnswer(line);
    else this.emit("line", line);
  }
}

export function createInterface(first: Options | Stdin, output?: Output): Interface {
  return new Interface("input" in first ? { ...first } : { input: first, output });
}
