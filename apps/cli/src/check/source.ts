import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { checkLimit } from "@gridwave/core/checks";
import { fileError } from "../io/files";
import type { SourceLanguage } from "./languages/language";
import { extensionOf, languageOf } from "./languages/table";

export interface Source {
  readonly text: string;
  readonly extension: string;
  readonly language: SourceLanguage;
}

const MAX_SOURCE_BYTES = 10_000_000;

/** Nothing if the file is not a program in a language of the table. */
export async function readSource(
  file: string,
  path: string | Buffer = file,
): Promise<Source | undefined> {
  const language = languageOf(file);
  if (!language) return undefined;
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    checkLimit(file, stats.size, MAX_SOURCE_BYTES, "bytes");
    return { text: await decodeSaved(readFileSync(path)), extension: extensionOf(file), language };
  } catch (error) {
    throw fileError(`cannot read ${file}`, error);
  }
}

/** Text as a Korean learner's editor or archive holds it: UTF-8, or else CP949. */
export async function decodeSaved(bytes: Uint8Array): Promise<string> {
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // Node's own decoder lacks the 8,822 syllables that CP949 adds to EUC-KR.
  const { default: iconv } = await import("iconv-lite");
  // No CP949 text starts with this byte, and Notepad's "Unicode" always does.
  return iconv.decode(bytes, bytes[0] === 0xff ? "utf16" : "cp949");
}
