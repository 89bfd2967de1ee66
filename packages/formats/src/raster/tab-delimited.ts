import { decodeHead, type Sliceable } from "../text/decode";
import { readNumber } from "../text/numbers";

const TAB = 9;
const HEAD_BYTES = 65_536;
/** A judge's line of sizes, which a spreadsheet may pad to the width of the rows under it. */
const SIZES = /^[1-9]\d*([\t ]\d+)?([\t ]\d+\t)?\t*$/;

/**
 * Whether text is a table as spreadsheets copy it or save it as `.txt`, and not plain rows with
 * tabs for spaces: it has labels, or empty cells in lines that are equally long.
 */
export function isTabDelimited(file: Sliceable): boolean {
  if (!file.subarray(0, HEAD_BYTES).includes(TAB)) return false;
  const lines = decodeHead(file, HEAD_BYTES)
    .split(/[\r\n]+/)
    .filter((line) => line.trim());
  if (file.length > HEAD_BYTES) lines.pop();
  if (!lines.some((line) => /\S\t/.test(line)) || SIZES.test(lines[0])) return false;
  const rows = lines.map((line) => line.split("\t"));
  const [first] = rows;
  // Tabs that only align the rows leave the same cells empty in each.
  const hasGap = (row: string[]): boolean => row.some((cell, col) => !cell !== !first[col]);
  const isEven = rows.every(({ length }) => length === first.length);
  return lines.some(hasLabel) || (isEven && rows.some(hasGap));
}

function hasLabel(line: string): boolean {
  return line
    .split(/\s+/)
    .some((word) => /[\p{L},"]/u.test(word) && readNumber(word) === undefined);
}
