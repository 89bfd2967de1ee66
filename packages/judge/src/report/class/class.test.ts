import Papa from "papaparse";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { classTable, compileFailure, exerciseNamed, judgeOutput, readCase } from "../../index";
import { classCsv, classPage, classText } from "./index";

const exercise = exerciseNamed("2206");
const maze = readCase(exercise, "2 2\n01\n10\n");
const TAG = '<img src=x onerror="alert(1)">';
const table = classTable(exercise, [
  { file: "김하늘.py".normalize("NFD"), report: judgeOutput(exercise, maze, "3") },
  { file: "=1+1.py", report: judgeOutput(exercise, maze, "-1") },
  { file: `${TAG}\x1b[2J.py`, report: judgeOutput(exercise, maze, `@SUM(1)\n</pre>${TAG}`) },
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
  const lines = classText(table, { language: "ko", screen: { style: (_, text) => text } });
  const starts = lines
    .slice(0, 5)
    .map((line) => stringWidth(line.split(/결과|통과|틀렸|컴파일/)[0]));
  expect(new Set(starts).size).toBe(1);
  expect(lines[4]).toContain("main.c:1: error");
  expect(lines.join("")).not.toContain("\x1b");
});
