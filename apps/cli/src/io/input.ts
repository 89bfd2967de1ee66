import {
  createReadStream,
  existsSync,
  fstatSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Sliceable } from "@gridwave/formats/raster";
import { MAX_INPUT_BYTES, type Wording } from "@gridwave/formats/text";
import { cannotRead, checkBytes, failed, fileError } from "./file-errors";
import { STDIN } from "./files";
import { warn } from "./output";

/** An input of more bytes stays on disk, so that one past a limit is refused in little memory. */
const MOST_HELD = 64_000_000;

const STANDARD_INPUT = { en: "standard input", ko: "표준 입력" };
const CANNOT_READ_STDIN = { en: "cannot read standard input", ko: "표준 입력을 읽을 수 없습니다" };

/** Reads a file, or standard input for `-` or no name. */
export async function readInput(file = "-"): Promise<Uint8Array> {
  const input = await openInput(file);
  return input.subarray(0, input.length);
}

/** The same, for a reader that may not need all of it at once. */
export async function openInput(file = "-"): Promise<Sliceable> {
  const name = file === "-" ? STANDARD_INPUT : file;
  try {
    const descriptor = file === "-" ? STDIN : openSync(file, "r");
    const stats = fstatSync(descriptor);
    if (stats.isFile() || stats.isDirectory()) {
      checkBytes(name, stats.size, MAX_INPUT_BYTES);
      return stats.size > MOST_HELD ? onDisk(descriptor, stats.size) : readFileSync(descriptor);
    }
    if (descriptor !== STDIN) return await drained(createReadStream("", { fd: descriptor }), name);
    if (process.stdin.isTTY) askForInput();
    return await drained(process.stdin, name);
  } catch (error) {
    throw fileError(file === "-" ? CANNOT_READ_STDIN : cannotRead(file), error);
  }
}

function askForInput(): void {
  const isWindows = process.platform === "win32";
  warn({
    en: `waiting for input: type or paste it, then press ${isWindows ? "Ctrl-Z and Enter" : "Ctrl-D"} (or give a file; see --help)`,
    ko: `입력을 기다리는 중입니다. 입력하거나 붙여 넣은 뒤 ${isWindows ? "Ctrl-Z와 Enter" : "Ctrl-D"}를 누르세요 (파일을 줄 수도 있습니다. --help 참고)`,
  });
}

/** The same, for a reader that may take windows. A plain file stays on disk, whatever its size. */
export function openSliced(file: string): Promise<Sliceable> {
  const isPlain = file !== "-" && existsSync(file) && statSync(file).isFile();
  return isPlain ? openPlainFile(file) : openInput(file);
}

/** Refuses a pipe or a device, which could be waited on for ever. */
export async function openPlainFile(file: string): Promise<Sliceable> {
  try {
    const stats = statSync(file);
    if (stats.isFile()) return onDisk(openSync(file, "r"), stats.size);
    throw failed(cannotRead(file), { en: "it is not a plain file", ko: "일반 파일이 아닙니다" });
  } catch (error) {
    throw fileError(cannotRead(file), error);
  }
}

async function drained(stream: AsyncIterable<Buffer>, name: string | Wording): Promise<Sliceable> {
  const chunks: Buffer[] = [];
  let length = 0;
  let spool: number | undefined;
  for await (const chunk of stream) {
    length += chunk.length;
    checkBytes(name, length, MAX_INPUT_BYTES);
    chunks.push(chunk);
    if (length <= MOST_HELD) continue;
    spool ??= namelessFile();
    for (const held of chunks.splice(0)) writeFileSync(spool, held);
  }
  return spool === undefined ? Buffer.concat(chunks) : onDisk(spool, length);
}

/** A file that goes when the process ends, however it ends. */
function namelessFile(): number {
  const folder = mkdtempSync(join(tmpdir(), "gridwave-"));
  const descriptor = openSync(join(folder, "input"), "w+");
  rmSync(folder, { recursive: true });
  return descriptor;
}

function onDisk(descriptor: number, length: number): Sliceable {
  let buffer = Buffer.alloc(0);
  return {
    length,
    subarray(start, end) {
      const size = Math.max(0, Math.min(end, length) - start);
      const into = buffer.length < size ? Buffer.alloc(size) : buffer;
      // The whole file is its reader's to keep, and to let go of.
      if (size < length) buffer = into;
      return into.subarray(0, readSync(descriptor, into, 0, size, start));
    },
  };
}
