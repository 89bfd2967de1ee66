import { printable } from "@gridwave/formats/text";
import stringWidth from "string-width";
import { section, sentences, type TextOptions } from "../text";
import { VERDICTS } from "../words";
import { cellsOf, fileName, headingsOf, summaryOf, type TableOptions, WORDS } from "./columns";
import type { ClassRow, ClassTable } from "./table";

const MOST_MISTAKES = 5;

/**
 * The table for a terminal, laid out before any verdict is known, so that rows can come one by one.
 * A row has a hint's first sentence, and the summary has it all.
 */
export function classLines(
  files: readonly string[],
  options: TableOptions & TextOptions,
): { heading: string; of(row: ClassRow): string } {
  const { language, screen } = options;
  const headings = headingsOf(options);
  const contents = [
    files.map(fileName),
    Object.values(VERDICTS).map((verdict) => verdict[language]),
  ];
  const widths = headings.map((heading, at) =>
    Math.max(...[heading, ...(contents[at] ?? [])].map((cell) => stringWidth(cell))),
  );
  const lineOf = (cells: readonly string[]): string =>
    cells
      .map((cell, at) =>
        at === cells.length - 1
          ? sentences(cell)[0]
          : cell + " ".repeat(Math.max(0, widths[at] - stringWidth(cell))),
      )
      .join("  ")
      .trimEnd();
  return {
    heading: screen.style("route", lineOf(headings)),
    of: (row) =>
      screen.style(
        row.report.verdict === "no-failure" ? "plain" : "alert",
        lineOf(cellsOf(row, options)),
      ),
  };
}

/** What follows the rows. */
export function classSummary(
  table: ClassTable,
  { language, screen }: TableOptions & TextOptions,
): string[] {
  const words = WORDS[language];
  return [
    ...section(
      screen.style("route", words.skipped),
      table.skipped.map(({ file, reason }) => `${fileName(file)}: ${printable(reason[language])}`),
    ),
    "",
    summaryOf(table, language),
    ...section(
      screen.style("route", words.common),
      table.commonMistakes
        .slice(0, MOST_MISTAKES)
        .flatMap(({ id, message, files }) => [
          `${words.programs(files.length)}: ${id}`,
          ...sentences(message[language]).map((sentence) => `  ${sentence}`),
        ]),
    ),
  ];
}
