import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/** The ways besides UTF-8 in which Windows saves text. */
export const ENCODINGS = {
  "UTF-16LE": utf16,
  "UTF-16BE": (text) => utf16(text).swap16(),
  CP949: createMultibyteEncoder("euc-kr"),
};
