import { counted, printable } from "@gridwave/formats/text";
import type { Language } from "../../wording";
import { safeLines } from "../text";
import { VERDICTS } from "../words";
import type { ClassRow, ClassTable } from "./table";

export interface TableOptions {
  readonly language: Language;
  /** Whether the checks went on past a failure. Only then does a count of cases passed mean much. */
  readonly all?: boolean | undefined;
}

export const WORDS = {
  en: {
    file: "File",
    verdict: "Verdict",
    passed: "Cases passed",
    total: "Cases",
    slowest: "Slowest (s)",
    hint: "Hint",
    seed: "Seed",
    skipped: "Skipped",
    compiler: "Compiler's message",
    waiting: "Not checked",
    partial: (done: number, total: number) =>
      `Partial results: the check stopped after ${done} of ${counted(total, "program")}.`,
    common: "Most common mistakes",
    programs: (count: number) => counted(count, "program"),
    summary: (passed: number, total: number, seed: number) =>
      `No failure in ${passed} of ${counted(total, "program")} (seed ${seed}).`,
    unchecked: (count: number) => `${counted(count, "program")} could not be checked.`,
  },
  ko: {
    file: "파일",
    verdict: "결과",
    passed: "통과한 케이스",
    total: "전체 케이스",
    slowest: "최장 시간 (초)",
    hint: "힌트",
    seed: "시드",
    skipped: "건너뜀",
    compiler: "컴파일러 메시지",
    waiting: "검사 전",
    partial: (done: number, total: number) =>
      `일부 결과입니다: 프로그램 ${total}개 중 ${done}개까지 검사하고 중단되었습니다.`,
    common: "가장 흔한 실수",
    programs: (count: number) => `프로그램 ${count}개`,
    summary: (passed: number, total: number, seed: number) =>
      `프로그램 ${total}개 중 ${passed}개에서는 틀린 곳을 찾지 못했습니다 (시드 ${seed}).`,
    unchecked: (count: number) => `프로그램 ${count}개는 검사하지 못했습니다.`,
  },
};

/** A Mac spells Korean file names letter by letter, which other systems show unjoined. */
export const fileName = (file: string): string => printable(file.normalize("NFC"));

/** A program's own text, with its lines kept and every other control character spelt out. */
export const harmless = (text: string): string => safeLines(text).join("\n");

export function hintText({ hint, report }: ClassRow, language: Language): string {
  const { compilerOutput = "" } = report;
  const complaint = compilerOutput.match(/^.*(?:error|undefined).*$/im)?.[0] ?? compilerOutput;
  return printable(hint?.[language] ?? complaint.trim().slice(0, 200));
}

/** The headings of the table as people read it. */
export function headingsOf({ language, all }: TableOptions): string[] {
  const words = WORDS[language];
  return [words.file, words.verdict, ...(all ? [words.passed] : []), words.slowest, words.hint];
}

export function cellsOf(row: ClassRow, { language, all }: TableOptions): string[] {
  const { verdict, casesRun, casesPassed, casesTotal, slowest } = row.report;
  return [
    fileName(row.file),
    VERDICTS[verdict][language],
    ...(all ? [casesRun > 0 ? `${casesPassed}/${casesTotal}` : ""] : []),
    casesRun > 0 ? slowest.toFixed(2) : "",
    hintText(row, language),
  ];
}

export const partialNote = ({ programs, waiting }: ClassTable, language: Language): string =>
  WORDS[language].partial(programs - waiting.length, programs);

export function summaryOf(table: ClassTable, language: Language): string {
  const { rows, programs, waiting } = table;
  const passed = rows.filter(({ report }) => report.verdict === "no-failure").length;
  const skipped = programs - rows.length - waiting.length;
  const { summary, unchecked } = WORDS[language];
  return [
    ...(waiting.length > 0 ? [partialNote(table, language)] : []),
    ...(rows.length > 0 ? [summary(passed, programs - waiting.length, rows[0].report.seed)] : []),
    ...(skipped > 0 ? [unchecked(skipped)] : []),
  ].join(" ");
}
