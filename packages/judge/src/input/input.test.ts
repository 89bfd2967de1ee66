import { describe, expect, test } from "vitest";
import { cases, count, line, number, numberGrid, packedGrid, record, rectangles, size } from ".";
import { readWhole } from "./input";

const read = (input, text) => readWhole(input, text, "1");
const errorOf = (input, text) => {
  try {
    read(input, text);
  } catch (error) {
    return error.wording;
  }
};
const valid = (input, questions) =>
  [...questions].filter((question) => !input.brokenRule(question)).map(input.print);

const sizes = [size("rows", "R", 1, 9), size("cols", "C", 1, 9)];
const heights = record(line(...sizes), numberGrid(-1, 9));
const towers = cases(
  record(
    line(size("levels", "L", 1, 9), ...sizes),
    packedGrid(".#SE", { once: [2, 3], blankAfterLevel: true }),
  ),
  { until: "0 0 0" },
);
const sheet = record(line(...sizes, count("rectangles", "K", 1, 9)), rectangles());
const TOWER = "2 1 3\nS.#\n\n#.E\n\n0 0 0\n";

test.each([
  "2 2\r\n1 -1\r\n3 4\r\n",
  "2 2\r1 -1\r3 4",
  "\ufeff\n 2\t2 \n\n1\u00a0\u22121\n+3\u3000 04\u200b\n\n",
])("reads %j as the clean text", (text) => {
  expect(heights.print(read(heights, text))).toBe("2 2\n1 -1\n3 4\n");
});

test.each([
  [heights, "", "the input is empty"],
  [heights, "2\n", "line 1: expected 2 numbers (R C), found 1"],
  [
    heights,
    "1000000 1000000\n",
    "line 1: this input is outside the limits of 1: expected 1 ≤ R ≤ 9",
  ],
  [heights, "2 1\n1\n", "line 2: the input ends too soon"],
  [heights, "1 1\n1\n\n2\n", "line 4: expected the end of the input"],
  [heights, "1 1\n1.5\n", 'line 2: expected a whole number, found "1.5"'],
  [heights, "2 1\n1\n\n4294967297\n", "line 4: this input is outside the limits"],
  [towers, "1 1 2\nSx\n0 0 0\n", 'line 2: expected one of . # S E, found "x"'],
  [towers, "1 1 3\nSE\n0 0 0\n", "line 2: expected 3 cells, found 2"],
  [towers, "1 1 3\nSES\n0 0 0\n", "Exactly one cell is S."],
  [towers, "1 1 2\nSE\n", "ends too soon"],
  [towers, "0 0 0\n", "expected cases ≥ 1"],
  [sheet, "2 3 2\n0 0 1 1\n1 1 1 2\n", "line 3: this input is outside the limits of 1: x1 < x2"],
  [sheet, "2 3 1\n0 0 1 3\n", "expected 1 ≤ y2 ≤ 2, found 3"],
  [sheet, "2 3 99999999999\n", "expected 1 ≤ K ≤ 9"],
])("names the fault %#, in both languages", (input, text, message) => {
  expect(errorOf(input, text)).toEqual({
    en: expect.stringContaining(message),
    ko: expect.stringMatching(/[가-힣]/),
  });
});

describe("a stack of levels", () => {
  const question = read(towers, TOWER);

  test("prints back with its blank lines and its last line", () => {
    expect(towers.print(question)).toBe(TOWER);
  });

  test("shrinks without losing its marked cells", () => {
    expect(new Set(valid(towers, towers.simpler(question)))).toEqual(
      new Set([
        "2 1 2\nS#\n\n#E\n\n0 0 0\n",
        "2 1 3\nS..\n\n#.E\n\n0 0 0\n",
        "2 1 3\nS.#\n\n..E\n\n0 0 0\n",
        "2 1 3\nS..\n\n..E\n\n0 0 0\n",
      ]),
    );
  });

  test("turns", () => {
    expect(towers.print(towers.turned(question, "mirrored"))).toBe("2 1 3\nE.#\n\n#.S\n\n0 0 0\n");
    expect(towers.print(towers.turned(question, "transposed"))).toBe(
      "2 3 1\nS\n.\n#\n\n#\n.\nE\n\n0 0 0\n",
    );
  });
});

test("rectangles follow their sheet when it is cut or turned", () => {
  const question = read(sheet, "2 3 1\n1 0 3 1\n");
  expect(valid(sheet, sheet.simpler(question))).toContain("2 2 1\n0 0 2 1\n");
  expect(sheet.print(sheet.turned(question, "mirrored"))).toBe("2 3 1\n0 1 2 2\n");
  expect(sheet.print(sheet.turned(question, "transposed"))).toBe("3 2 1\n0 1 1 3\n");
});

test("positions on a line are lowered together and alone, within their limits", () => {
  const walk = record(line(number("from", "N", 1, 99), number("to", "K", 1, 99)));
  const simpler = [...walk.simpler({ from: 8, to: 30 })].map(walk.print);
  expect(simpler).toEqual(expect.arrayContaining(["1 1\n", "4 15\n", "7 29\n", "8 29\n"]));
  expect([...walk.simpler({ from: 1, to: 1 })]).toEqual([]);
});

test("describes its layout by the statement's names", () => {
  expect(towers.layout).toEqual([
    {
      kind: "cases",
      until: "0 0 0",
      each: [
        { kind: "numbers", names: ["L", "R", "C"] },
        {
          kind: "grid",
          name: "grid",
          levels: "L",
          rows: "R",
          cols: "C",
          cells: "letters",
          blankAfterLevel: true,
        },
      ],
    },
  ]);
});
