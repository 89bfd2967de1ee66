import Papa from "papaparse";
import type { ClassTable } from "../class-table";
import { HEADINGS, VERDICTS } from "../words";
import { harmless, hintOf, nameOf, type TableOptions, WORDS } from "./columns";

/** Without this, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would evaluate. A negative whole number is only itself. */
const FORMULA = /^(?!-\d+$)\s*[=+\-@]/;
const MAX_CELL_LENGTH = 1000;

/** The table for a spreadsheet. Counts have a column each, since `3/12` would be read as a date. */
export function classCsv({ rows, skipped }: ClassTable, { language, all }: TableOptions): string {
  const words = WORDS[language];
  const cell = (text = ""): string =>
    text.length > MAX_CELL_LENGTH ? HEADINGS.tooBig[language] : harmless(text);
  const fields = [
    words.file,
    words.verdict,
    ...(all ? [words.passed, words.total] : []),
    words.slowest,
    words.hint,
    ...[HEADINGS.input, HEADINGS.expected, HEADINGS.output].map((heading) => heading[language]),
    words.seed,
  ];
  const checked = rows.map((row) => {
    const { verdict, casesPassed, casesTotal, slowest, failures, seed } = row.report;
    const failure = failures.at(0);
    return [
      nameOf(row.file),
      VERDICTS[verdict][language],
      ...(all ? [casesPassed, casesTotal] : []),
      slowest.toFixed(2),
      hintOf(row, language),
      ...[failure?.input, failure?.expected, failure?.actual].map(cell),
      seed,
    ];
  });
  const unchecked = skipped.map(({ file, reason }) => {
    const cells = {
      [words.file]: nameOf(file),
      [words.verdict]: words.skipped,
      [words.hint]: harmless(reason[language]),
    };
    return fields.map((field) => cells[field]);
  });
  const text = Papa.unparse(
    { fields, data: [...checked, ...unchecked] },
    { escapeFormulae: FORMULA },
  );
  return `${BYTE_ORDER_MARK}${text}\r\n`;
}
