import { checkLimit } from "@gridwave/core/checks";
import { InputError } from "./message";

export const MAX_INPUT_BYTES = 500_000_000;

/** Reads UTF-8, less any byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  checkLimit("input", bytes.length, MAX_INPUT_BYTES, "bytes");
  if (bytes.includes(0)) throw notText(String.fromCharCode(...bytes.subarray(0, 16)));
  return new TextDecoder().decode(bytes);
}

/** A byte-order mark, or letters that alternate with zeros. */
const UTF_16 = /^(\xff\xfe|\xfe\xff|([\t-~]\0)+$|(\0[\t-~])+$)/;

function notText(head: string): InputError {
  const start = "line 1: expected UTF-8 text, found";
  return new InputError(
    UTF_16.test(head)
      ? { id: "utf-16", text: `${start} UTF-16; save it as UTF-8` }
      : { id: "unsupported", kind: "binary", text: `${start} binary data` },
  );
}
