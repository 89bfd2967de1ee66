import { checkSize, mismatch } from "@gridwave/core/checks";
import { decodeText } from "../../text/decode";
import { counted } from "../../text/numbers";
import type { Raster, Source } from "../raster";
import { type DecimalMark, MarkFinder, readCell } from "./cell-numbers";
import { layoutOf } from "./layout";
import { tableOf } from "./records";

/** A grid from CSV or TSV as spreadsheets, R and pandas save it. */
export function readCsv(source: Source): Raster {
  const table = tableOf(decodeText(source.bytes));
  const { lines, width, firstCol, endCol, notes } = layoutOf(table, source);
  const size = { rows: lines.length, cols: endCol - firstCol };
  checkSize(size);

  const forEachCell = (visit: (cell: string, line: number, col: number) => void): void => {
    let row = 0;
    table.forEach(({ number, cells }) => {
      if (number !== lines[row]) return;
      row++;
      if (cells.length !== width)
        throw mismatch("bad-input", `line ${number}`, counted(width, "cell"), cells.length);
      for (let col = firstCol; col < endCol; col++) visit(cells[col], number, col);
    });
  };
  const findMark = (): DecimalMark => {
    if (source.settings.includes("decimal-point")) return ".";
    if (source.settings.includes("decimal-comma")) return ",";
    const finder = new MarkFinder();
    forEachCell((cell, line) => finder.see(cell, line));
    return finder.mark(table.delimiter, source.format);
  };

  const mark = findMark();
  const values = new Float64Array(size.rows * size.cols);
  let at = 0;
  forEachCell((cell, line, col) => {
    const value = readCell(cell, mark);
    if (value === undefined || Math.abs(value) === Infinity) {
      throw mismatch("bad-input", `line ${line}, column ${col + 1}`, "a number", cell);
    }
    values[at++] = value;
  });
  return { grid: { ...size, values }, notes };
}
