import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";
import type { Role, Screen } from "@gridwave/formats/paint";
import { printable, type Wording } from "@gridwave/formats/text";
import { language } from "../language";
import { causeInKorean, failed } from "./file-errors";
import { lineStart } from "./progress";

/** Writes one line to standard error, in the user's language. */
export function warn(message: Wording): void {
  send([`${lineStart()}gridwave: ${printable(message[language()])}\n`], STDERR);
}

export const STDOUT = 1;
export const STDERR = 2;
type Descriptor = typeof STDOUT | typeof STDERR;

const CANNOT_WRITE = { en: "cannot write the output", ko: "출력을 쓸 수 없습니다" };

let outlivesReader = false;

/** For a run that has a file to fill, whether or not anyone reads what it prints. */
export function outliveReader(): void {
  outlivesReader = true;
}

/** Writes output of any length at the reader's pace. If the reader leaves, so does the process. */
export function send(pieces: Iterable<string>, descriptor: Descriptor = STDOUT): void {
  // Making a stream takes a tenth of a short run, but only a stream knows a console's encoding.
  const isConsole = process.platform === "win32" && fstatSync(descriptor).isCharacterDevice();
  for (const piece of pieces) {
    if (isConsole) streamOf(descriptor).write(piece);
    else writeWhole(descriptor, Buffer.from(piece));
  }
}

function writeWhole(descriptor: Descriptor, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EAGAIN") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      // A message that cannot be written must change neither the answer nor the exit code.
      else if (descriptor === STDERR) return;
      else if (code !== "EPIPE" && code !== "ECONNRESET" && code !== "EOF")
        throw failed(CANNOT_WRITE, { en: message, ko: causeInKorean(code) });
      else if (outlivesReader) return;
      else process.exit();
    }
  }
}

function streamOf(descriptor: Descriptor): NodeJS.WriteStream {
  return descriptor === STDOUT ? process.stdout : process.stderr;
}

export function* withNewlines(lines: Iterable<string>): Generator<string> {
  for (const line of lines) yield `${line}\n`;
}

const STYLES: Record<Role, Parameters<typeof styleText>[0] | undefined> = {
  route: ["bold", "cyan"],
  alert: ["bold", "yellow"],
  faint: "dim",
  plain: undefined,
};

/** Lines kept free for the answer, the legend and the prompt. */
const MARGIN = 9;

export function screenOf(descriptor: Descriptor): Screen {
  const stream = streamOf(descriptor);
  const hasColour = stream.isTTY && stream.hasColors();
  return {
    width: Math.max(20, stream.columns || Number(process.env.COLUMNS) || 80),
    height: Math.max(15, (stream.rows || Number(process.env.LINES) || 49) - MARGIN),
    style: (role, text) => (hasColour && STYLES[role] ? styleText(STYLES[role], text) : text),
  };
}
