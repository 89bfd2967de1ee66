import { quote } from "@gridwave/core/checks";
import { readNumber } from "../../text/numbers";
import { doubt } from "../errors";
import type { Source } from "../raster";

export type DecimalMark = "." | ",";

const WHOLE = /^-?\d+$/;
const GROUPED: Record<DecimalMark, RegExp> = {
  ".": /^[+\u2212-]?[1-9]\d{0,2}([,'’\s]\d{3})+(\.\d*)?$/,
  ",": /^[+\u2212-]?[1-9]\d{0,2}([.'’\s]\d{3})+(,\d*)?$/,
};

/** A cell's value under one decimal mark: `NaN` for no-data, nothing if it is no number. */
export function readCell(cell: string, mark: DecimalMark): number | undefined {
  if (cell === "") return NaN;
  if (WHOLE.test(cell)) return Number(cell);
  const other = mark === "." ? "," : ".";
  const plain = GROUPED[mark].test(cell) ? cell.replace(/['’\s]/g, "").replaceAll(other, "") : cell;
  return plain.includes(other) ? undefined : readNumber(plain.replace(",", "."));
}

/** A cell's value under either mark, for telling labels from data. */
export function looseValue(cell: string): number | undefined {
  return readCell(cell, ".") ?? readCell(cell, ",");
}

/** Works out a table's decimal mark from the cells that allow only one. */
export class MarkFinder {
  private settled: DecimalMark | undefined;
  private doubt: { cell: string; line: number } | undefined;

  see(cell: string, line: number): void {
    if (this.settled || !/[.,]/.test(cell)) return;
    const [withPoint, withComma] = [readCell(cell, "."), readCell(cell, ",")];
    if (withPoint !== undefined && withComma !== undefined) this.doubt ??= { cell, line };
    else if (withPoint !== undefined) this.settled = ".";
    else if (withComma !== undefined) this.settled = ",";
  }

  /** The mark. With nothing but the likes of 1.234 to go by, it must suit the delimiter. */
  mark(delimiter: string, source: Source): DecimalMark {
    const usual = delimiter === ";" ? "," : ".";
    if (this.settled || !this.doubt || this.doubt.cell.includes(usual))
      return this.settled ?? usual;
    const { cell, line } = this.doubt;
    const text = `line ${line}: ${quote(cell)} could be ${readCell(cell, ".")} or ${readCell(cell, ",")}`;
    throw doubt(source, "decimal", text, line);
  }
}
