import { GridwaveError } from "@gridwave/core";
import { checkLimit } from "@gridwave/core/checks";

export const MAX_INPUT_BYTES = 500_000_000;

/** Reads UTF-8, less any byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  checkLimit("input", bytes.length, MAX_INPUT_BYTES, "bytes");
  const text = new TextDecoder().decode(bytes);
  if (text.includes("\0")) {
    throw new GridwaveError(
      "bad-input",
      "line 1: expected UTF-8 text, found zero bytes; if the file is UTF-16, save it as UTF-8",
    );
  }
  return text;
}
