import { looseValue } from "./cell-numbers";

/** Whether a row or column is labels rather than data, or why that cannot be told. */
export type Decision = boolean | { doubt: string };

export const isText = (cell: string): boolean => looseValue(cell) === undefined;
export const isNumber = (cell: string): boolean => Number.isFinite(looseValue(cell));

/** Whether a label heads a row or column that a spreadsheet worked out from the others. */
export function isTotal(label: string): boolean {
  // Most cells are numbers, which sort before every letter.
  return label >= "A" && TOTAL.test(label);
}

const TOTAL =
  /^((grand|sub|row|col(umn)?)[ _-]?)?(totals?|sum(me)?|gesamt|average|avg|mean|median|min(imum)?|max(imum)?|[합총소누]\s*계|계|총?합|평균|合計|合计)\s*(:|\(.*\))?$/i;

/** Whether the cells count up from `first`, as pandas, R and spreadsheets number things. */
function countsFrom(cells: readonly string[], first: number): boolean {
  return cells.length > 0 && cells.every((cell, at) => looseValue(cell) === first + at);
}

const counts = (cells: readonly string[]): boolean => countsFrom(cells, 0) || countsFrom(cells, 1);

/** Whether the cells only rise or only fall, as coordinates do. */
function isAxis(cells: readonly string[]): boolean {
  const values = cells.map((cell) => looseValue(cell) ?? NaN);
  const way = Math.sign(values[1] - values[0]);
  return (
    Math.abs(way) === 1 &&
    values.every((value, at) => at === 0 || Math.sign(value - values[at - 1]) === way)
  );
}

/**
 * Whether a first row of numbers is a header.
 *
 * @param below The first cell of each later row.
 */
export function isNumberHeader(
  [corner, ...rest]: readonly string[],
  below: readonly string[],
): Decision {
  if (below.length === 0) return false;
  const isNamed = below.every(isText);
  if (corner === "" || isText(corner)) {
    if (corner === "" && isNamed) return true;
    if (!isNamed && counts(rest) && (counts(below) || corner !== "")) return true;
    const isSuspect =
      corner === ""
        ? isAxis(rest) && (counts(rest) || isAxis(below))
        : !isNamed || (isAxis(rest) && counts(rest));
    return isSuspect && { doubt: "could be column labels or data" };
  }
  // A short run from 1 is what anyone types as a small example.
  const row = [corner, ...rest];
  const isSuspect =
    row.length >= 2 && (countsFrom(row, 0) || (row.length >= 5 && countsFrom(row, 1)));
  return isSuspect && { doubt: "counts up, so it could be column numbers or data" };
}

const NAMES_HEADING =
  /^(|row[ ._]?(names?|labels?)?|names?|index|id|no\.?|#|unnamed: 0|\.\.\.1|번호|행)$/i;

/** Whether the first column names the rows, given its cells and the header over the table. */
export function isNameColumn(
  column: readonly string[],
  header: readonly string[] | undefined,
): Decision {
  if (header && header.length > 1 && NAMES_HEADING.test(header[0])) return true;
  if (column.every((cell) => !isNumber(cell)) && column.some(isText)) return true;
  const doubt = { doubt: "could be row labels or data" };
  if (!header) return column.length >= (countsFrom(column, 0) ? 3 : 5) && counts(column) && doubt;
  if (header.length < 2) return false;
  if (isText(header[0]) && header.slice(1).every(isNumber)) return true;
  // V1 beside V2, or A beside B, is one more column of the same kind.
  const shape = (label: string): string =>
    label.length === 1 ? "" : label.replace(/\d+|(?<=[\s_])\w$/g, "");
  const isOddOneOut = shape(header[0]) !== shape(header[1]);
  const isRestAlike = header.length > 2 && shape(header[1]) === shape(header[2]);
  return isOddOneOut && isAxis(column) && (isRestAlike || counts(column)) && doubt;
}
