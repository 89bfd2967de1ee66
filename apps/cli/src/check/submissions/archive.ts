import { join } from "node:path";
import { decode, verbatim } from "@gridwave/formats/text";
import type { UnzipFileInfo } from "fflate";
import { CliError } from "../../errors";
import { checkBytes } from "../../io/file-errors";
import { HEADER } from "../languages/native";
import { extensionOf, languageOf } from "../languages/table";
import { MAX_SOURCE_BYTES } from "../source";
import { byName, CLUTTER, type FoundFile } from "./files";

/** Of an archive, and of all that is unpacked from it. */
const MAX_BYTES = 200_000_000;
/** A course site's archive holds the students' own. */
const MAX_DEPTH = 2;

export const isArchive = (file: string): boolean => extensionOf(file) === "zip";

const EMPTY = { en: "the archive holds no program", ko: "압축 파일 안에 프로그램이 없습니다" };

/**
 * The sources in a zip, as if it were a folder. Nothing is written to the disk.
 * @param isClass Whether the user named it, so that the folders in it may be different people's.
 */
export async function unpacked(
  archive: FoundFile,
  isClass: boolean,
  depth = 1,
  spent = { bytes: 0 },
): Promise<FoundFile[]> {
  const { unzipSync } = await import("fflate");
  const stepsOf = (name: string): string[] =>
    name.split(/[\\/]/).filter((step) => step && step !== ".");
  function filter({ name, originalSize }: UnzipFileInfo): boolean {
    const isInner = isArchive(name) && depth < MAX_DEPTH;
    if (!(languageOf(name) || HEADER.test(name) || isInner)) return false;
    if (stepsOf(name).some((step) => CLUTTER.test(step))) return false;
    spent.bytes += originalSize;
    checkBytes(name, originalSize, isInner ? MAX_BYTES : MAX_SOURCE_BYTES);
    checkBytes({ en: "its contents", ko: "압축을 푼 내용" }, spent.bytes, MAX_BYTES);
    return true;
  }

  let entries: [string, Uint8Array][];
  try {
    entries = Object.entries(unzipSync(archive.read(MAX_BYTES), { filter }));
  } catch (error) {
    const cause = error instanceof CliError ? error.wording : verbatim((error as Error).message);
    const obstacle = {
      en: `the archive cannot be opened, and may be damaged or locked (${cause.en})`,
      ko: `압축 파일을 열 수 없습니다. 손상되었거나 암호가 걸려 있을 수 있습니다 (${cause.ko})`,
    };
    return [{ ...archive, obstacle }];
  }
  const files: FoundFile[] = [];
  for (const [stored, bytes] of entries) {
    // A name that is not marked as UTF-8 comes as its bytes.
    const asBytes = Buffer.from(stored, "latin1");
    const steps = stepsOf(asBytes.toString("latin1") === stored ? decode(asBytes) : stored);
    const owner = isClass && steps.length > 1 ? join(archive.file, steps[0]) : undefined;
    const found = {
      file: join(archive.file, ...steps),
      owner: archive.owner ?? (isClass ? owner : archive.file),
      read: () => bytes,
    };
    files.push(
      ...(isArchive(found.file) ? await unpacked(found, false, depth + 1, spent) : [found]),
    );
  }
  return files.length > 0
    ? files.sort((a, b) => byName(a.file, b.file))
    : [{ ...archive, obstacle: EMPTY }];
}
