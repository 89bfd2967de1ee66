import { decodeHead, type Sliceable } from "../text/decode";
import { readNumber } from "../text/numbers";

const HEAD_BYTES = 65_536;
/** A judge's line of sizes, which a spreadsheet pads to the width of the rows under it. */
const SIZES = /^[1-9]\d*(\t\d+){0,2}\t+$/;

/**
 * Whether text is a table as spreadsheets copy it or save it as `.txt`, and not plain rows with
 * tabs for spaces: its lines have equally many cells, and among them are labels or gaps.
 */
export function isTabDelimited(file: Sliceable): boolean {
  if (!file.subarray(0, HEAD_BYTES).includes(9)) return false;
  const lines: string[] = decodeHead(file, HEAD_BYTES).match(/[^\r\n]+/g) ?? [];
  if (file.length > HEAD_BYTES) lines.pop();
  const rows = lines.map((line) => line.split("\t"));
  const [first] = rows;
  if (!first || first.length < 2 || rows.some(({ length }) => length !== first.length))
    return false;
  const isLabel = (cell: string): boolean =>
    /[\p{L},"]/u.test(cell) && readNumber(cell.trim()) === undefined;
  // Tabs that only align the rows leave the same cells empty in each.
  const hasGap = (row: string[]): boolean => row.some((cell, col) => !cell !== !first[col]);
  return rows.some((row) => row.some(isLabel)) || (!SIZES.test(lines[0]) && rows.some(hasGap));
}
