import { checkLimit, checkSize, quote, SIZE_LIMITS } from "@gridwave/core/checks";
import { decodeText } from "../../text/decode";
import { InputError } from "../../text/message";
import { counted } from "../../text/numbers";
import { countCells } from "../count-cells";
import type { Raster, Source } from "../raster";
import { type DecimalMark, MarkFinder, readCell } from "./cell-numbers";
import { layoutOf } from "./layout";
import { delimiterOf, tableOf } from "./records";

/** A grid from CSV or TSV as spreadsheets, R and pandas save it. */
export function readCsv(source: Source): Raster {
  checkCells(source);
  const table = tableOf(decodeText(source.bytes));
  const { rows, isRow, width, firstCol, endCol, notes } = layoutOf(table, source);
  const size = { rows, cols: endCol - firstCol };
  checkSize(size);

  const forEachCell = (visit: (cell: string, line: number, col: number) => void): void => {
    table.forEach((row) => {
      if (!isRow(row)) return;
      const { number: line, cells } = row;
      const found = cells.length;
      if (found !== width) {
        const text = `line ${line}: expected ${counted(width, "cell")}, found ${found}`;
        throw new InputError({
          id: "wrong-count",
          line,
          unit: "cell",
          expected: width,
          found,
          text,
        });
      }
      for (let col = firstCol; col < endCol; col++) visit(cells[col], line, col);
    });
  };
  const findMark = (): DecimalMark => {
    if (source.settings.includes("decimal-point")) return ".";
    if (source.settings.includes("decimal-comma")) return ",";
    const finder = new MarkFinder();
    forEachCell((cell, line) => finder.see(cell, line));
    return finder.mark(table.delimiter, source);
  };

  const mark = findMark();
  const values = new Float64Array(size.rows * size.cols);
  let at = 0;
  forEachCell((cell, line, col) => {
    const value = readCell(cell, mark);
    if (value === undefined || Math.abs(value) === Infinity) {
      const [column, found] = [col + 1, quote(cell)];
      const text = `line ${line}, column ${column}: expected a number, found ${found}`;
      throw new InputError({ id: "not-a-number", line, column, found, text });
    }
    values[at++] = value;
  });
  return { grid: { ...size, values }, notes };
}

/** Refuses a table that is past the limit even without its header and its row names. */
function checkCells({ bytes, settings }: Source): void {
  if (bytes.length <= SIZE_LIMITS.cells) return;
  const head = decodeText(bytes.subarray(0, 65_536));
  const { cells, first, lines, widest } = countCells(
    bytes,
    delimiterOf(head.replaceAll("\r", "\n")),
  );
  const isBare = /^[\d.-]/.test(head) && settings.length === 0;
  const labels = isBare ? 0 : lines + (lines > 1 ? first : 0);
  checkLimit("input", Math.max(cells - labels, widest - 1), SIZE_LIMITS.cells, "cells");
}
