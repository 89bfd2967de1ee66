import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { checkLimit } from "@gridwave/core/checks";
import isUtf8 from "isutf8";
import { InputError } from "./message";

export const MAX_INPUT_BYTES = 500_000_000;

/**
 * The one way from a user's bytes to text: UTF-8, UTF-16 with its byte-order mark, or the CP949 of
 * Korean Windows, which has no mark and which the Encoding Standard calls euc-kr.
 */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "euc-kr");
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
