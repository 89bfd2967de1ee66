import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { checkLimit } from "@gridwave/core/checks";
import isUtf8 from "isutf8";
import { InputError } from "./message";

export const MAX_INPUT_BYTES = 500_000_000;
const SLICE = 65_536;

/** A file that need not be in memory. */
export interface Sliceable {
  readonly length: number;
  /** The bytes may be overwritten by the next call. */
  subarray(start: number, end: number): Uint8Array;
}

/**
 * The one way from a user's bytes to text: UTF-8, UTF-16 with its byte-order mark, or the CP949 of
 * Korean Windows, which has no mark and which the Encoding Standard calls euc-kr.
 */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "euc-kr");
}

/** The text of a file's first `most` bytes. */
export function decodeHead(file: Sliceable, most: number): string {
  const head = file.subarray(0, most);
  if (file.length <= most) return decode(head);
  // Half a character at the end would make UTF-8 pass for CP949.
  return decode(head.subarray(0, head.findLastIndex((byte) => byte < 128) + 1));
}

/** A file's text in little memory, for counting. Of CP949, only the ASCII comes out right. */
export function* decodeSlices(file: Sliceable): Generator<string> {
  const decoder = new TextDecoder(getBOMEncoding(file.subarray(0, 3)) ?? "utf-8");
  for (let at = 0; at < file.length; at += SLICE)
    yield decoder.decode(file.subarray(at, at + SLICE), { stream: true });
}

/** A whole input, which must be text. */
export function decodeText(bytes: Uint8Array): string {
  checkLimit("input", bytes.length, MAX_INPUT_BYTES, "bytes");
  const text = decode(bytes);
  if (!text.includes("\0")) return text;
  throw new InputError({
    id: "unsupported",
    kind: "binary",
    text: "line 1: expected text, found binary data, or UTF-16 with no byte-order mark",
  });
}
