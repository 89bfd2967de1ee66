import {
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { getSystemErrorMap } from "node:util";
import { GridwaveError } from "@gridwave/core";
import { checkLimit } from "@gridwave/core/checks";
import { MAX_INPUT_BYTES } from "@gridwave/formats/problems";
import { warn } from "./output";

const STDIN = 0;

/** Reads a file, or standard input for `-` or no name. */
export async function readInput(file = "-"): Promise<Uint8Array> {
  const name = file === "-" ? "standard input" : file;
  try {
    const descriptor = file === "-" ? STDIN : openSync(file, "r");
    const stats = fstatSync(descriptor);
    if (stats.isFile() || stats.isDirectory()) {
      checkLimit(name, stats.size, MAX_INPUT_BYTES, "bytes");
      return readFileSync(descriptor);
    }
    if (descriptor === STDIN && process.stdin.isTTY) {
      const keys = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
      warn(`waiting for input: type or paste it, then press ${keys} (or give a file; see --help)`);
    }
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of descriptor === STDIN
      ? process.stdin
      : createReadStream("", { fd: descriptor })) {
      length += chunk.length;
      checkLimit(name, length, MAX_INPUT_BYTES, "bytes");
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw fileError(`cannot read ${name}`, error);
  }
}

/** Writes beside the file and then renames, so that a failure leaves the old file as it was. */
export function replaceFile(file: string, pieces: Iterable<string | Uint8Array>): void {
  const draft = `${file}.${process.pid}.tmp`;
  let descriptor: number | undefined;
  try {
    descriptor = openSync(draft, "wx");
    try {
      for (const piece of pieces) writeFileSync(descriptor, piece);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } catch (error) {
    if (descriptor !== undefined) rmSync(draft, { force: true });
    throw fileError(`cannot write ${file}`, error);
  }
}

export function isSameFile(...files: [string, string]): boolean {
  const [a, b] = files.map((file) =>
    existsSync(file) ? statSync(file, { bigint: true }) : undefined,
  );
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}

/** The system's refusal as bad input. Any other error is passed on as it is. */
export function fileError(attempt: string, error: unknown): unknown {
  const { errno = 0, code } = error as NodeJS.ErrnoException;
  const cause = code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(errno)?.[1];
  return cause ? new GridwaveError("bad-input", `${attempt}: ${cause}`) : error;
}
