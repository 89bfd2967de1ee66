import Papa from "papaparse";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { classTable, compileFailure, exerciseCase, exerciseNamed, judgeOutput } from "../../index";
import { classCsv } from "./csv";
import { classPage } from "./page";
import { classLines, classSummary } from "./text";

const exercise = exerciseNamed("2206");
const maze = exerciseCase(exercise, "2 2\n01\n10\n");
const TAG = '<img src=x onerror="alert(1)">';
const table = classTable(exercise, [
  { file: "김하늘.py".normalize("NFD"), report: await judgeOutput(exercise, maze, "3") },
  { file: "=1+1.py", report: await judgeOutput(exercise, maze, "-1") },
  { file: `${TAG}\x1b[2J.py`, report: await judgeOutput(exercise, maze, `@SUM(1)\n</pre>${TAG}`) },
  { file: 'a,"b".c', report: compileFailure(exercise, 0, `In main:\nmain.c:1: error: ${TAG}`) },
  { file: "+notes.pdf", skipped: { en: TAG, ko: "프로그램이 아닙니다" } },
]);

test("a spreadsheet gets Korean intact, and no formula", () => {
  const csv = classCsv(table, { language: "ko", all: true });
  const rows = Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  expect(csv[0]).toBe("\ufeff");
  expect(rows.map((row) => [row.파일, row.결과, row.출력])).toEqual([
    ["김하늘.py", "통과", ""],
    ["'=1+1.py", "틀렸습니다", "-1"],
    [`${TAG}\\u001b[2J.py`, "틀렸습니다", `'@SUM(1)\n</pre>${TAG}`],
    ['a,"b".c', "컴파일 에러", ""],
    ["'+notes.pdf", "건너뜀", ""],
  ]);
  expect(rows[0]["통과한 케이스"]).toBe("1");
});

test("the page draws each failing input, and keeps names and output as text", () => {
  const page = classPage(table, { language: "en" });
  expect(page.match(/<table class="picture">/g)).toHaveLength(2);
  expect(page).toContain("&#60;img src=x");
  expect(page).not.toMatch(/<img|<script|<link/);
});

test("a terminal gets columns that line up in Korean, and no escape code", () => {
  const options = { language: "ko", screen: { style: (_, text) => text } };
  const { heading, of } = classLines(
    table.rows.map(({ file }) => file),
    options,
  );
  const lines = [heading, ...table.rows.map(of), ...classSummary(table, options)];
  const starts = lines
    .slice(0, 5)
    .map((line) => stringWidth(line.split(/결과|통과|틀렸|컴파일/)[0]));
  expect(new Set(starts).size).toBe(1);
  expect(lines[4]).toContain("main.c:1: error");
  expect(lines.join("")).not.toContain("\x1b");
});

test("a saved table has a compiler's whole message, and quotes a semicolon", async () => {
  const output = "main.cpp:3:1: error: expected ';'\n    3 | x;=1+1";
  const csv = classCsv(
    classTable(exercise, [{ file: "a;b.cpp", report: compileFailure(exercise, 0, output) }]),
    { language: "en" },
  );
  expect(csv).toContain('\r\n"a;b.cpp",Compile error,0.00,"main.cpp:3:1: error: expected \';\'"');
  expect(csv).toContain(`"${output}"`);
});

test("a row's hint is about the failure that gave its verdict", async () => {
  const wrong = await judgeOutput(exercise, maze, "-1");
  const slowness = { id: "marks-on-pop", message: { en: "Too slow.", ko: "" } };
  const failures = [
    { ...wrong.failures[0], mistakes: [{ ...slowness, isElsewhere: true }] },
    { ...wrong.failures[0], verdict: "time-limit", mistakes: [slowness] },
  ];
  expect(
    classTable(exercise, [{ file: "a.py", report: { ...wrong, failures } }]).rows[0].hint,
  ).toBeUndefined();
});

test("a table says that it is partial while a program waits", () => {
  const partial = classTable(exercise, [table.rows[0], { file: "late.py", isWaiting: true }]);
  for (const render of [classCsv, classPage]) {
    expect(render(partial, { language: "en" })).toContain(
      "Partial results: the check stopped after 1 of 2",
    );
    expect(render(table, { language: "en" })).not.toContain("Partial");
  }
});
