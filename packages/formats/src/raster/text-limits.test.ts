import { expect, test } from "vitest";
import { ENCODINGS } from "../../test/encodings";
import { bytesOf, read, refusal } from "../../test/files";
import { checkTextLimits } from "./text-limits";

const LIMITS = { cells: 12, side: 6, cellLength: 8 };
const checksOf = (format, text, problem = "min-range") =>
  [bytesOf, ...Object.values(ENCODINGS)].map(
    (encode) => () => checkTextLimits(encode(text), { format, settings: [] }, problem, LIMITS),
  );

test.each([
  ["csv", ",,,,,,,,", "9 cells on a line"],
  ["csv", "Title\n,,,,,,,,\n", "9 cells on a line"],
  ["csv", "7,,,,\n".repeat(3), "15 cells"],
  ["csv", '"7",7,7,7,7\r\n'.repeat(3), "15 cells"],
  ["csv", ",\n".repeat(7), "7 lines"],
  ["csv", "\r".repeat(28), "7 lines"],
  ["csv", "NA,NA,NA,NA,NA\n".repeat(3), "15 cells"],
  ["csv", '1,"2\n3,4\n5,6\n', "characters in a cell"],
  ["tsv", "\t".repeat(8), "9 cells on a line"],
  ["json", `[[${"7,".repeat(12)}7]]`, "13 values"],
  ["json", `{"width":13,"height":1,"values":[${"7,".repeat(12)}7]}`, "13 values"],
  ["json", "[[[[[[[]]]]]]]", "7 arrays"],
  ["text", "7 ".repeat(13), "13 cells"],
  ["text", "7,".repeat(13), "characters in a cell"],
  ["text", `3 4\n${"0".repeat(13)}`, "13 cells", "wall-break"],
  ["text", "1#".repeat(7), "14 cells", "path"],
  ["asc", `ncols 3\nnrows 4\n${"7 ".repeat(13)}`, "13 cells"],
  ["map", `type octile\nheight 3\nwidth 4\nmap\n${".".repeat(13)}`, "13 cells", "path"],
  ["xyz", "0 0 7\n".repeat(13), "13 cells"],
])("refuses %s past a limit: %j", (format, text, message, problem) => {
  for (const check of checksOf(format, text, problem)) expect(check).toThrow(message);
});

test.each([
  ["csv", '7,"1,000",7,7\r\n\r\n'.repeat(3)],
  ["csv", `,A,B,C,D\n${"n,7,7,7,7\n".repeat(3)}`],
  // In UTF-16 these syllables hold the bytes of a comma, a line feed and a quote.
  ["csv", `,갬갬갬,갊갊갊,갢,갬\n${"갢,7,7,7,7\n".repeat(3)}`],
  ["json", `{"width":12,"height":1,"values":[${"7,".repeat(11)}7]}`],
  ["text", `3 4\n${" 7  7\t7 7\n".repeat(3)}`],
  ["text", `3 4 1\n${"0100\r\n".repeat(3)}`, "wall-break"],
  ["text", "10 20 30 40\n".repeat(3), "path"],
  ["asc", `ncols 3\nnrows 4\n${"1,5 ".repeat(12)}`],
  ["map", `type octile\nheight 3\nwidth 4\nmap\n${"....\n".repeat(3)}`, "path"],
  ["xyz", `x,y,z\n${"0,0,7\n".repeat(12)}`],
])("lets through %s at the limit: %j", (format, text, problem) => {
  for (const check of checksOf(format, text, problem)) expect(check).not.toThrow();
});

test("counts a line across slices, and stops soon after the limit", async () => {
  const commas = Buffer.alloc(2 ** 23, ",");
  expect(await refusal(read("a.csv", commas))).toContain("4194305 cells on a line is past");
});
