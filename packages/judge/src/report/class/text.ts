import type { Screen } from "@gridwave/formats/paint";
import { printable } from "@gridwave/formats/text";
import stringWidth from "string-width";
import type { ClassTable } from "../class-table";
import { section, sentences } from "../text";
import { columnsOf, nameOf, summaryOf, type TableOptions, WORDS } from "./columns";

const MOST_MISTAKES = 5;

/** The table for a terminal. A row has a hint's first sentence, and the common mistakes have it all. */
export function classText(
  table: ClassTable,
  options: TableOptions & { screen: Pick<Screen, "style"> },
): string[] {
  const { language, screen } = options;
  const words = WORDS[language];
  const columns = columnsOf(table, options);
  const widths = columns[0].map((_, at) => Math.max(...columns.map((row) => stringWidth(row[at]))));
  const [headings, ...rows] = columns.map((cells) =>
    cells
      .map((cell, at) =>
        at === cells.length - 1
          ? sentences(cell)[0]
          : cell + " ".repeat(widths[at] - stringWidth(cell)),
      )
      .join("  ")
      .trimEnd(),
  );

  return [
    screen.style("route", headings),
    ...rows.map((row, at) =>
      screen.style(table.rows[at].report.verdict === "no-failure" ? "plain" : "alert", row),
    ),
    ...section(
      screen.style("route", words.skipped),
      table.skipped.map(({ file, reason }) => `${nameOf(file)}: ${printable(reason[language])}`),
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
