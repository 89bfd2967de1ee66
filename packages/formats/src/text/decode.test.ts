import { expect, test } from "vitest";
import { decodeText } from "./decode";

const utf16 = () => Buffer.from("\ufeff똠벽 1", "utf16le");

test.each([
  ["UTF-8", Buffer.from("똠벽 1")],
  ["UTF-8 with a mark", Buffer.from("\ufeff똠벽 1")],
  ["UTF-16", utf16()],
  ["big-endian UTF-16", utf16().swap16()],
  ["CP949, with a syllable that EUC-KR lacks", Buffer.of(0x8c, 0x63, 0xba, 0xae, 0x20, 0x31)],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe("똠벽 1");
});
