import { GridwaveError } from "@gridwave/core";
import { checkLimit, SIZE_LIMITS } from "@gridwave/core/checks";
import { badInput, type Source } from "../raster";
import { isNameColumn, isNumber, isNumberHeader, isText, type Verdict } from "./labels";
import type { Line, Table } from "./records";

/** Where in a table the grid is. */
interface Layout {
  /** The numbers of the lines that are its rows. */
  readonly lines: readonly number[];
  /** How many cells those lines have, and the span of them that is data. */
  readonly width: number;
  readonly firstCol: number;
  readonly endCol: number;
  readonly notes: readonly string[];
}

/** What the layout depends on in a line: enough to judge it without keeping its cells. */
interface Outline {
  readonly number: number;
  /** Its first filled cell, and where that is. */
  readonly lead: string;
  readonly first: number;
  /** One past its last filled cell; 0 if it has none. */
  readonly end: number;
  readonly width: number;
  readonly hasGaps: boolean;
}

/** The most lines that may stand above the numbers. */
const MAX_PREAMBLE = 100;
const MAX_LINES = 4_194_304;

/** Finds the grid among titles, headers, row names and empty margins, or says what is in doubt. */
export function layoutOf(table: Table, { format, settings }: Source): Layout {
  const notes: string[] = [];
  const decide = (yes: string, no: string, place: string, judge: () => Verdict): boolean => {
    if (settings.includes(yes) || settings.includes(no)) return settings.includes(yes);
    const verdict = judge();
    if (typeof verdict === "boolean") return verdict;
    const flag = (setting: string): string => `${format}:${[...settings, setting].join(",")}`;
    throw new GridwaveError(
      "ambiguous-input",
      `${place} ${verdict.doubt}; use --input-format ${flag(yes)} or ${flag(no)}`,
    );
  };

  const { head, outlines } = survey(table);
  // A title may stand to one side of the table.
  const filled = outlines.filter(
    ({ first, end, lead }) => end > 0 && (end - first > 1 || !isText(lead)),
  );
  const margin = filled.reduce((least, { first }) => Math.min(least, first), Infinity);
  const end = filled.reduce((most, line) => Math.max(most, line.end), 0);
  const top = head.findIndex(({ cells }) => isData(cells.slice(margin, end), end - margin));
  if (top < 0) throw badInput(`line ${head[0]?.number ?? 1}: expected rows of numbers, found none`);
  const columnOf = (lines: Outline[]): string[] =>
    lines.filter((line) => line.end > 0).map(({ first, lead }) => (first === margin ? lead : ""));

  const above = head.slice(0, top).filter(({ cells }) => cells.some(Boolean));
  let rows = outlines.slice(above.length > 0 ? head.indexOf(above[above.length - 1]) + 1 : 0);
  const lastAbove = above.at(-1)?.cells.slice(margin, end);
  let header = lastAbove && isTextHeader(lastAbove, end - margin) ? above.pop() : undefined;
  const topCells = head[top].cells.slice(margin, end);
  const judgeTop = (): Verdict => isNumberHeader(topCells, columnOf(outlines.slice(top + 1)));
  if (!header && decide("header", "no-header", `line ${head[top].number}`, judgeTop)) {
    header = head[top];
    rows = outlines.slice(top + 1);
  }
  for (const { number } of above) notes.push(`dropped line ${number} as a title`);
  if (header) notes.push(`dropped line ${header.number} as a header row`);

  const width = rows.find((line) => line.end > 0)?.width;
  if (width === undefined)
    throw badInput(
      `line ${head[top].number}: expected rows of numbers under the header, found none`,
    );
  // R leaves the heading over its row names out altogether.
  const labels =
    header &&
    (header.cells.length === width - 1 && width === end ? ["", ...header.cells] : header.cells);
  const hasNames = decide(
    "names",
    "no-names",
    "the first column",
    () => end - margin > 1 && isNameColumn(columnOf(rows), labels?.slice(margin, end)),
  );
  if (hasNames) notes.push("dropped the first column as row names");

  // In a table with no other gaps, an empty row or column is spacing rather than no-data.
  const isGappy = rows.some(
    (line) => line.end > 0 && (line.hasGaps || line.first > margin || line.end < end),
  );
  const isSpacer = (line: Outline): boolean => line.end === 0;
  const firstRow = rows.findIndex((line) => !isSpacer(line));
  const inner = rows
    .slice(
      firstRow,
      rows.findLastIndex((line) => !isSpacer(line)),
    )
    .find(isSpacer);
  const keepsEmpty = decide(
    "keep-empty",
    "skip-empty",
    `line ${inner?.number}`,
    () =>
      isGappy || (inner !== undefined && { doubt: "is empty, so it could be no-data or spacing" }),
  );
  const firstCol = hasNames ? margin + 1 : keepsEmpty ? 0 : margin;
  const endCol = keepsEmpty && !labels ? width : Math.min(end, width);
  const kept = rows.filter((line) => !isSpacer(line) || (keepsEmpty && line.width === width));
  if (kept.length < rows.length) notes.push("dropped the empty rows");
  if (endCol < width || (margin > 0 && firstCol > 0))
    notes.push("dropped the empty columns at the edge");
  return { lines: kept.map(({ number }) => number), width, firstCol, endCol, notes };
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

function survey(table: Table): { head: Line[]; outlines: Outline[] } {
  const head: Line[] = [];
  const outlines: Outline[] = [];
  let count = 0;
  table.forEach((line) => {
    const { number, cells } = line;
    if (head.length < MAX_PREAMBLE) head.push(line);
    count += Math.max(1, cells.length - 1);
    checkLimit(`line ${number}`, count, SIZE_LIMITS.cells + cells.length, "cells");
    checkLimit(`line ${number}`, outlines.length + 1, MAX_LINES, "lines");
    const first = cells.findIndex(Boolean);
    const end = cells.findLastIndex(Boolean) + 1;
    const gap = cells.indexOf("", first);
    outlines.push({
      number,
      lead: cells[first],
      first,
      end,
      width: cells.length,
      hasGaps: gap >= 0 && gap < end,
    });
  });
  return { head, outlines };
}
