import { Buffer } from "buffer";
import type { Stream } from "../run/protocol";
import type { Stdin } from "./stdin";

type File = number | string;
type Encoding = BufferEncoding | { encoding?: BufferEncoding | null } | null | undefined;
type Done = (error: unknown, content?: Buffer | string) => void;

const NAMES = ["stdin", "stdout", "stderr"];
const UTF_8 = new TextDecoder();

/** The only files are the three standard streams. */
function descriptorOf(file: File): number {
  const name = /^\/dev\/(?:fd\/(\d)|(\w+))$/.exec(String(file).replace(/\/+/g, "/"));
  const found =
    typeof file === "number" ? file : Number(name?.[1] ?? NAMES.indexOf(name?.[2] ?? ""));
  return found in NAMES ? found : -1;
}

function open(file: File): number {
  const descriptor = descriptorOf(file);
  if (descriptor >= 0) return descriptor;
  const message = `ENOENT: no such file or directory, open '${file}'`;
  throw Object.assign(new Error(message), { code: "ENOENT" });
}

export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (content instanceof Uint8Array) return UTF_8.decode(content);
  throw new TypeError(
    `The "chunk" argument must be of type string or an instance of Buffer or Uint8Array. Received type ${typeof content}`,
  );
}

/** Gives a buffer the browser's own decoder, which is many times faster than the package's. */
function withFastText(buffer: Buffer): Buffer {
  const slow = buffer.toString.bind(buffer);
  buffer.toString = (encoding = "utf8", start?: number, end?: number) =>
    /^(utf-?8|ascii)$/i.test(encoding)
      ? UTF_8.decode(buffer.subarray(start, end))
      : slow(encoding, start, end);
  return buffer;
}

/** What judge programs use of `fs`. */
export function createFs(
  stdin: Stdin,
  write: (stream: Stream, content: unknown) => void,
  schedule: (task: () => void) => void,
  unsupported: (name: string) => never,
): Record<string, unknown> & { promises: object } {
  function readFileSync(file: File, options?: Encoding): Buffer | string {
    open(file);
    // Opening it by name starts from the beginning again.
    const content = withFastText(file === 0 ? stdin.take() : Buffer.from(stdin.bytes));
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? content.toString(encoding) : content;
  }

  function writeFileSync(file: File, content: unknown): void {
    if (descriptorOf(file) < 1) unsupported(`writing to ${file}`);
    write(descriptorOf(file) === 1 ? "output" : "errors", content);
  }

  const promises = { readFile: async (file: File, as?: Encoding) => readFileSync(file, as) };
  return {
    promises,
    readFileSync,
    writeFileSync,
    appendFileSync: writeFileSync,
    openSync: open,
    closeSync: (): void => {},
    existsSync: (file: File): boolean => descriptorOf(file) >= 0,
    fstatSync: () => ({ size: stdin.bytes.length }),
    readFile(file: File, ...rest: [Done] | [Encoding, Done]): void {
      const [options, done] = rest.length === 1 ? [undefined, ...rest] : rest;
      promises.readFile(file, options).then(
        (content) => schedule(() => done(null, content)),
        (error) => schedule(() => done(error)),
      );
    },
    readSync(
      _: number,
      into: Uint8Array,
      place?: number | { offset?: number; length?: number },
      most?: number,
    ): number {
      const { offset = 0, length = into.length - offset } =
        typeof place === "object" ? place : { offset: place, length: most };
      const bytes = stdin.take(length);
      into.set(bytes, offset);
      return bytes.length;
    },
    writeSync(file: File, content: string | Uint8Array, offset = 0, length?: number): number {
      const part =
        content instanceof Uint8Array
          ? content.subarray(offset, offset + (length ?? Infinity))
          : content;
      writeFileSync(file, part);
      return part.length;
    },
    createReadStream(file: File, options?: Encoding): Stdin {
      open(file);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? stdin.setEncoding(encoding) : stdin;
    },
  };
}
