import { expect, test } from "vitest";
import { asProgram, withHabits } from "../../test/programs";
import { checkProgram, compileFailure, judgeOutput } from "../engine/check";
import { exerciseCase } from "../engine/read-case";
import { exerciseNamed } from "../exercises/names";
import { classTable } from "./class/table";
import { reportJson } from "./json";
import { excerpts, pictureText, reportText } from "./text";

const whole = exerciseNamed("2206");
const walls = { ...whole, mistakes: whole.mistakes.filter(({ id }) => id === "steps-for-cells") };
const screen = { style: (_, text) => text };
const textOf = (report, language) => reportText(report, { language, screen }).join("\n");
const only = [exerciseCase(walls, "1 3\n010\n")];
const check = (program) =>
  checkProgram(walls, program, { seed: 1, only, deadlines: { diagnosis: 1e6 } });
const countsSteps = await check(withHabits(walls, { countsSteps: true }));

test("is Korean throughout, the legend included", () => {
  expect(textOf(countsSteps, "ko")).toBe(`틀렸습니다: 1번째 케이스 (시드 1)

입력
  1 3
  010

정답
  3

내 출력
  2

정답 그림
  S X G

  S 출발   G 도착   X 부순 벽
  3칸, 부순 벽 1개

짐작되는 원인
  이동 횟수를 세고 있지만, 답은 시작 칸을 포함한 칸의 수입니다.
  1부터 세세요.`);
});

test("is plain data, and its JSON has the released fields", () => {
  expect(structuredClone(countsSteps)).toEqual(countsSteps);
  expect(reportJson(countsSteps, "en")).toMatchObject({
    verdict: "wrong-answer",
    seed: 1,
    casesRun: 1,
    slowest: 0,
    warnings: [],
    failure: {
      input: "1 3\n010\n",
      expected: "3\n",
      actual: "2\n",
      stderr: "",
      mistake: { id: "steps-for-cells", message: expect.stringContaining("counts steps") },
    },
  });
});

test("disarms escape codes from a program and from a compiler", async () => {
  const noisy = await check(asProgram(() => ({ output: "\x1b[2J3", errors: "\x1b[31m" })));
  for (const report of [noisy, compileFailure(walls, 1, "\x1b[2J")]) {
    expect(textOf(report, "en")).toContain("\\u001b[2J");
    expect(textOf(report, "en")).not.toContain("\x1b");
  }
});

test("brings a late difference into view, down or across", () => {
  const lines = (last) => `${"1\n".repeat(50)}${last}\n`;
  expect(excerpts({ expected: lines(2), actual: lines(3) })).toEqual({
    fromLine: 51,
    expected: { lines: ["2"], more: 0 },
    actual: { lines: ["3"], more: 0 },
  });
  const { actual } = excerpts({ expected: `${"1 ".repeat(500)}2`, actual: `${"1 ".repeat(500)}3` });
  expect(actual.lines[0]).toMatch(/^….{50}3$/);
});

test("a class's table has a row for each program, and the commonest mistake first", async () => {
  const spaced = await judgeOutput(walls, only[0], " 3");
  const skipped = { en: "not a program", ko: "프로그램이 아님" };
  const table = classTable(walls, [
    { file: "a.py", report: spaced },
    { file: "b.py", report: countsSteps },
    { file: "c.hwp", skipped },
    { file: "d.py", report: countsSteps },
  ]);
  expect(table).toMatchObject({
    rows: [
      { file: "a.py" },
      { hint: countsSteps.failures[0].mistakes[0].message },
      { file: "d.py" },
    ],
    skipped: [{ file: "c.hwp", reason: skipped }],
    commonMistakes: [
      { id: "steps-for-cells", files: ["b.py", "d.py"] },
      { id: "wrong-layout", files: ["a.py"] },
    ],
  });
});

test("says in a sentence what a picture's numbers are", () => {
  const exercise = exerciseNamed("7576");
  const [picture] = exercise.draw(exerciseCase(exercise, "2 2\n1 0\n-1 0\n").question);
  expect(pictureText(picture, "en").slice(-2)).toEqual([
    "# empty",
    "Each number is the day on which that tomato ripens.",
  ]);
});
