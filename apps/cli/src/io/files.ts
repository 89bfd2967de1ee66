import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fstatSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { CliError } from "../errors";
import { cannotWrite, failed, fileError, IS_FOLDER } from "./file-errors";

export const STDIN = 0;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Writes beside the file and then renames, so that a failure or Ctrl-C leaves the old file as it
 * was. The file keeps its mode, and a symbolic link keeps pointing at it.
 */
export async function replaceFile(
  file: string,
  pieces: Iterable<string | Uint8Array>,
): Promise<void> {
  let draft: string | undefined;
  const cleanUp = (): void => {
    if (draft) rmSync(draft, { force: true });
    for (const signal of SIGNALS) process.off(signal, interrupt);
    process.off("exit", cleanUp);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  try {
    // A signal waits for a listener's turn, so the slow first piece is made before there is one.
    const rest = pieces[Symbol.iterator]();
    let piece = rest.next();
    const { old, target, name } = planFor(file);
    if (name !== file) for (const signal of SIGNALS) process.on(signal, interrupt);
    const descriptor = openSync(name, name === file ? "w" : "wx", old?.mode);
    if (name !== file) draft = name;
    process.on("exit", cleanUp);
    try {
      if (draft && old) fchmodSync(descriptor, old.mode);
      for (; !piece.done; piece = rest.next()) {
        writeFileSync(descriptor, piece.value);
        await new Promise(setImmediate);
      }
    } finally {
      closeSync(descriptor);
    }
    if (draft) renameSync(draft, target);
  } catch (error) {
    throw fileError(cannotWrite(file), error);
  } finally {
    cleanUp();
  }
}

/** Refuses a file that `replaceFile` could not write, before the work that would fill it. */
export function checkWritable(file: string): void {
  try {
    const { name } = planFor(file);
    // Opening a pipe would wait for its reader, and closing it would end what the reader gets.
    if (name === file) return;
    // Only a trial tells, since root has every permission even where no file can be made.
    closeSync(openSync(name, "wx"));
    rmSync(name);
  } catch (error) {
    throw fileError(cannotWrite(file), error);
  }
}

/** The file as it is, where its links lead, and the name to write under. */
function planFor(file: string): { old: Stats | undefined; target: string; name: string } {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old?.isDirectory() || file.endsWith("/") || file.endsWith(sep))
    throw failed(cannotWrite(file), IS_FOLDER);
  if (old) accessSync(file, constants.W_OK);
  const target = targetOf(file);
  // A pipe or a device cannot be replaced.
  const name = old && !old.isFile() ? file : join(dirname(target), `.${process.pid}.tmp`);
  return { old, target, name };
}

/** Where a name's symbolic links lead, even if nothing is there yet. */
function targetOf(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}

/** Refuses to write over the input: a file, or what standard input is redirected from. */
export function checkNotInput(out: string, input = "-"): void {
  if (!isSameFile(out, input === "-" ? STDIN : input)) return;
  const isStdin = input === "-";
  throw new CliError({
    en: `--out would overwrite the input, ${isStdin ? `${out}, which standard input comes from` : input}`,
    ko: `--out 옵션이 ${isStdin ? `표준 입력으로 들어오는 파일(${out})` : `입력 파일(${input})`}을 덮어쓰게 됩니다`,
  });
}

/** Each is a name or a descriptor. */
export function isSameFile(...files: [string | number, string | number]): boolean {
  const [a, b] = files.map((file) => {
    if (typeof file === "number") return fstatSync(file, { bigint: true });
    return existsSync(file) ? statSync(file, { bigint: true }) : undefined;
  });
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}
