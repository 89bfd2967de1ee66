import { describe, expect, test } from "vitest";
import { decodeText, jsonChunks, PROBLEM_NAMES, problems } from "./index";

function answer(name, text, options) {
  const problem = problems[name];
  const parsed = problem.parse(decodeText(new TextEncoder().encode(text)));
  const question = options ? { ...parsed, ...options } : parsed;
  return [...problem.printAnswer(question, problem.solve(question))].join("");
}

const SAMPLE_ANSWERS = {
  "min-range": "2\n",
  "wall-break": "15\n",
  knight: "5\n28\n0\n",
  depths: "0\n1\n2\n1\n-1\n",
};

describe.each(PROBLEM_NAMES)("%s", (name) => {
  test.each([
    ["as it is", (text) => text],
    ["with CRLF and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["with CR alone", (text) => text.replaceAll("\n", "\r")],
    ["with tabs and stray spaces", (text) => text.replaceAll(" ", "\t ").replaceAll("\n", " \n  ")],
    ["with blank lines", (text) => `\n${text.replaceAll("\n", "\n\n")}`],
    ["with no last newline", (text) => text.trimEnd()],
    [
      "pasted from a web page",
      (text) => text.replaceAll(" ", "\u00a0").replaceAll("\n", "\u200b\n"),
    ],
  ])("answers the sample %s", (_, change) => {
    expect(answer(name, change(problems[name].sample))).toBe(SAMPLE_ANSWERS[name]);
  });
});

test.each([
  ["min-range", "2 3\n1 2 3\n9 9 4", "3"],
  ["min-range", "1 2 3\n9 9 4", "3"],
  ["min-range", "0.1 0.3", "0.2"],
  ["min-range", "−1.5 +.25 1e1", "11.5"],
  ["min-range", "1000000.001 1000000.004", "0.003"],
  ["min-range", "1 NaN 1", "-1"],
  ["wall-break", "1 1\n0", "1"],
  ["wall-break", "1 4 2\n0 1 1 0", "4"],
  ["wall-break", ".##.", "-1"],
  ["wall-break", "0?0", "-1"],
  ["knight", "1\n3\n0 0\n1 1", "-1"],
  ["depths", "2 3 2\n1 2\n2 1\n1 1", "1\n0"],
  ["depths", "1 0 1", "0"],
])("%s answers %j", (name, text, expected) => {
  expect(answer(name, text)).toBe(`${expected}\n`);
});

test("a step limit allows a step of just that size as typed", () => {
  expect(answer("min-range", "0.2 0.3 0.4", { maxStep: 0.1 })).toBe("0.2\n");
  expect(answer("min-range", "0.2 0.3 0.4001", { maxStep: 0.1 })).toBe("-1\n");
});

test.each([
  ["min-range", " \n", "the input is empty"],
  ["min-range", "2\r\n1 2\r\n\r\n3", "line 4: expected 2 numbers, found 1"],
  ["min-range", "2\n1 2\n3 four", 'line 3: expected a number, found "four"'],
  ["min-range", "1\n0x10", 'found "0x10"'],
  ["min-range", "1\n\x1b[2J", 'found "\\u001b[2J"'],
  ["min-range", "1\n1\n1", "line 3: expected 1 row, found more"],
  ["min-range", "2\n1 2\n", "line 2: expected 2 rows as the header on line 1 declares, found 1"],
  ["min-range", "1\n1e999", "line 2: expected a finite number"],
  ["min-range", "2 1\n1e308\n-1e308", "line 3: the spread"],
  ["min-range", "8193\n", "line 1: 67125249 cells is past the limit"],
  ["min-range", "1\0\n\0", "UTF-16"],
  ["wall-break", "1 3\n020", 'line 2: expected 0 or 1 (or . or #), found "2"'],
  ["wall-break", "00\n000", "line 2: expected 2 cells, found 3"],
  ["knight", "2\n8\n0 0\n1 1", "line 4: expected 2 cases as line 1 declares, found 1"],
  ["knight", "1\n8\n0 8\n1 1", "line 3: expected a column from 0 to 7, found 8"],
  ["knight", "1\n8\n0 0", "expected the goal square"],
  ["knight", "1\n9000\n0 0\n1 1", "line 2: 81000000 squares is past the limit"],
  ["depths", "3 1 1\n0 1\n", "line 2: expected a vertex from 1 to 3, found 0"],
  ["depths", "3 1 1\n1 2\n2 3\n", "line 3: expected 1 edge as line 1 declares, found more"],
  ["depths", "3 1 1\n1 2 3\n", "line 2: expected 2 numbers (u, v), found 3"],
  ["depths", "3 1 1\n1 2.5\n", 'expected a whole number, found "2.5"'],
  ["depths", "3 99999999 1\n", "past the limit"],
])("%s refuses %j", (name, text, message) => {
  expect(() => answer(name, text)).toThrow(message);
});

test("writes long JSON in pieces that join to the whole", () => {
  const depths = Array.from({ length: 9000 }, (_, at) => at);
  expect([...jsonChunks({ a: undefined, depths: Int32Array.from(depths), b: [] })].join("")).toBe(
    JSON.stringify({ depths, b: [] }),
  );
});
