import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test.each([
  ["water-jugs.js", "0,0 → 0,5 → 3,2 → 0,2 → 2,0 → 2,5 → 3,4"],
  ["eight-puzzle.js", "31 moves"],
  ["keys-and-doors.js", "18 steps"],
])("%s solves its puzzle", (file, output) => {
  expect(execFileSync(process.execPath, [file], { encoding: "utf8" })).toBe(`${output}\n`);
});
