import Papa from "papaparse";
import { HEADINGS, VERDICTS } from "../words";
import { fileName, harmless, hintText, partialNote, type TableOptions, WORDS } from "./columns";
import type { ClassTable } from "./table";

/** Without this, Excel reads the file in the system's code page. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would evaluate. A negative whole number is only itself. */
const FORMULA = /^(?!-\d+$)\s*[=+\-@]/;
/** Where a comma is the decimal point, a spreadsheet splits at these. */
const OTHER_SEPARATOR = /[;\t]/;
const MAX_CELL_LENGTH = 1000;

/** The table for a spreadsheet. Counts have a column each, since `3/12` would be read as a date. */
export function classCsv(table: ClassTable, { language, all }: TableOptions): string {
  const { rows, skipped, waiting } = table;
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
    words.compiler,
  ];
  const checked = rows.map((row) => {
    const {
      verdict,
      casesPassed,
      casesTotal,
      slowest,
      failures,
      seed,
      compilerOutput = "",
    } = row.report;
    const failure = failures.at(0);
    return [
      fileName(row.file),
      VERDICTS[verdict][language],
      ...(all ? [casesPassed, casesTotal] : []),
      slowest.toFixed(2),
      hintText(row, language),
      ...[failure?.input, failure?.expected, failure?.actual].map(cell),
      seed,
      harmless(compilerOutput.slice(0, MAX_CELL_LENGTH)),
    ];
  });
  const unchecked = (file: string, verdict: string, hint: string): (string | undefined)[] => {
    const cells = { [words.file]: fileName(file), [words.verdict]: verdict, [words.hint]: hint };
    return fields.map((field) => cells[field]);
  };
  const data = [
    ...checked,
    ...skipped.map(({ file, reason }) =>
      unchecked(file, words.skipped, harmless(reason[language])),
    ),
    ...waiting.map((file) => unchecked(file, words.waiting, partialNote(table, language))),
  ];
  const text = Papa.unparse(
    { fields, data },
    { escapeFormulae: FORMULA, quotes: (value) => OTHER_SEPARATOR.test(`${value}`) },
  );
  return `${BYTE_ORDER_MARK}${text}\r\n`;
}
