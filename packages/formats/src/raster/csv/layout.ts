import { type Dropped, InputError, type Message } from "../../text/message";
import { doubt } from "../errors";
import { labelsAmong } from "../headings";
import type { Captions, Source } from "../raster";
import { SETTINGS } from "../settings";
import { type Decision, isNameColumn, isNumber, isNumberHeader, isText, isTotal } from "./labels";
import type { Line, Table } from "./records";
import { type Outline, SAMPLE, survey } from "./survey";

/** Where in a table the grid is. */
interface TableLayout {
  readonly rows: number;
  isRow(line: Line): boolean;
  /** How many cells its lines have, and the span of them that is data. */
  readonly width: number;
  readonly firstCol: number;
  readonly endCol: number;
  readonly notes: readonly Message[];
  readonly captions: Captions;
}

/** Finds the grid among titles, headers, row names, totals and margins, or says what is in doubt. */
export function layoutOf(table: Table, source: Source): TableLayout {
  const notes: Message[] = [];
  const drop = (what: Dropped, words: string, line?: number): void => {
    const text = `dropped ${line ? `line ${line} as ` : ""}${words}`;
    notes.push({ id: "dropped", what, text, ...(line && { line }) });
  };

  const { head, outlines } = survey(table);
  // A title may stand to one side of the table.
  const filled = outlines.filter(
    ({ first, end, lead }) => end > 0 && (end - first > 1 || !isText(lead)),
  );
  const margin = filled.reduce((least, { first }) => Math.min(least, first), Infinity);
  const end = filled.reduce((most, line) => Math.max(most, line.end), 0);
  const top = head.findIndex(({ cells }) => isData(cells.slice(margin, end), end - margin));
  if (top < 0) throw noNumbers(head[0]?.number ?? 1, "");
  const columnOf = (lines: Outline[]): string[] =>
    lines
      .slice(0, SAMPLE - head.length)
      .filter((line) => line.end > 0 && !line.isTotal)
      .map(({ first, lead }) => (first === margin ? lead : ""));

  const above = head.slice(0, top).filter(({ cells }) => cells.some(Boolean));
  let body = outlines.slice(above.length > 0 ? head.indexOf(above[above.length - 1]) + 1 : 0);
  const lastAbove = above.at(-1)?.cells.slice(margin, end);
  let header = lastAbove && isTextHeader(lastAbove, end - margin) ? above.pop() : undefined;
  const topCells = head[top].cells.slice(margin, end);
  const judgeTop = (): Decision =>
    (topCells.length > 1 && isTotal(topCells[topCells.length - 1])) ||
    isNumberHeader(topCells, columnOf(outlines.slice(top + 1)));
  if (!header && decide(source, "header", head[top].number, judgeTop)) {
    header = head[top];
    body = outlines.slice(top + 1);
  }
  for (const { number } of above) drop("title", "a title", number);
  if (header) drop("header", "a header row", header.number);
  // Rows that are all called Min, Mean and so on are the data.
  const hasTotals = body.some((line) => line.end > 0 && !line.isTotal);
  const rows = body.filter((line) => !(hasTotals && line.isTotal));

  const width = rows.find((line) => line.end > 0)?.width;
  if (width === undefined) throw noNumbers(head[top].number, " under the header");
  // R leaves the heading over its row names out altogether.
  const labels =
    header &&
    (header.cells.length === width - 1 && width === end ? ["", ...header.cells] : header.cells);
  const hasNames = decide(
    source,
    "names",
    undefined,
    () =>
      end - margin > 1 &&
      (body.some((line) => line.isTotal && line.first === margin) ||
        isNameColumn(columnOf(rows), labels?.slice(margin, end))),
  );
  if (hasNames) drop("names", "the first column as row names");
  for (const line of body) if (hasTotals && line.isTotal) drop("total", "a total", line.number);

  // In a table with no other gaps, an empty row or column is spacing rather than no-data.
  const isGappy = rows.some(
    (line) => line.end > 0 && (line.hasGaps || line.first > margin || line.end < end),
  );
  const data = rows.filter((line) => line.end > 0);
  const lastRow = data.reduce((most, line) => Math.max(most, line.last), 0);
  const inner = rows.find(
    (line) => line.end === 0 && line.number > data[0].number && line.number < lastRow,
  );
  const keepsEmpty = decide(
    source,
    "empty",
    inner?.number,
    () =>
      isGappy || (inner !== undefined && { doubt: "is empty, so it could be no-data or spacing" }),
  );
  const firstCol = hasNames ? margin + 1 : keepsEmpty ? 0 : margin;
  const edge = keepsEmpty && !labels ? width : Math.min(end, width);
  const lastValues = labels?.slice(0, edge).findLastIndex((label) => !isTotal(label)) ?? -1;
  const endCol = lastValues >= firstCol && labels?.[edge - 1] ? lastValues + 1 : edge;
  if (endCol < edge) drop("total", "the totals at the end of each row");
  const kept = rows.filter((line) => line.end > 0 || (keepsEmpty && line.width === width));
  if (kept.length < rows.length) drop("empty-rows", "the empty rows");
  if (edge < width || (margin > 0 && firstCol > 0))
    drop("empty-columns", "the empty columns at the edge");

  const isRow = ({ number, cells }: Line): boolean => {
    if (number < body[0].number) return false;
    const lead = cells.find(Boolean);
    return lead ? !(hasTotals && isTotal(lead)) : keepsEmpty && cells.length === width;
  };
  const count = kept.reduce((sum, line) => sum + line.count, 0);
  const overData = (cells: readonly string[] = []): string[] => cells.slice(firstCol, endCol);
  const lines = [...above.map(({ cells }) => cells), labels].map(overData);
  const captions = {
    // The label over the row names may speak of the whole table.
    titles: [...above.map(({ cells }) => cells.join(" ")), ...(labels?.slice(0, firstCol) ?? [])],
    labels: labelsAmong(
      lines.filter(({ length }) => length === endCol - firstCol),
      overData(labels),
    ),
  };
  return { rows: count, isRow, width, firstCol, endCol, notes, captions };
}

/** Answers a question about the layout from the settings, or else by judging the table. */
function decide(
  source: Source,
  about: "header" | "names" | "empty",
  line: number | undefined,
  judge: () => Decision,
): boolean {
  const [yes, no] = SETTINGS[about];
  const { settings } = source;
  if (settings.includes(yes) || settings.includes(no)) return settings.includes(yes);
  const decision = judge();
  if (typeof decision === "boolean") return decision;
  const text = `${line ? `line ${line}` : "the first column"} ${decision.doubt}`;
  throw doubt(source, about, text, line);
}

function noNumbers(line: number, where: string): InputError {
  const text = `line ${line}: expected rows of numbers${where}, found none`;
  return new InputError({ id: "no-numbers", line, text });
}

/** Whether a line of text has a label for each column, or for each but the first. */
function isTextHeader(cells: readonly string[], width: number): boolean {
  const missing = width - cells.filter(Boolean).length;
  return missing === 0 || (missing === 1 && width > 1 && (width > 2 || cells[0] === ""));
}

/** Whether a line is a row of the grid, perhaps with a name or a typing slip, and not a heading. */
function isData(cells: readonly string[], width: number): boolean {
  const [first, ...rest] = cells;
  const values = rest.filter(Boolean);
  if (values.length === 0) return Boolean(first) && !isText(first);
  const numbers = values.filter((cell) => !isText(cell)).length;
  if (first !== "" && isText(first) && cells.length < width) return false;
  return isNumber(first) || numbers * 2 >= values.length;
}
