import {
  type Grid,
  GridwaveError,
  type MinRangeFound,
  type MinRangeOptions,
  minRangePath,
  type Unreachable,
} from "@gridwave/core";
import { lineChunks } from "../text/chunks";
import { asTyped, difference } from "../text/numbers";
import { readHeader, readRows, roomFor } from "../text/rows";
import { Scanner } from "../text/scanner";
import { INPUT_LIMITS, type Problem } from "./problem";

export interface MinRangeQuestion extends MinRangeOptions {
  grid: Grid;
}

export type MinRangeAnswer = MinRangeFound | Unreachable;

export const minRange: Problem<MinRangeQuestion, MinRangeAnswer> = {
  aliases: ["1981"],
  summary: "Cross a number grid so that max − min of the cells walked is least",
  sample: "5\n1 1 3 6 8\n1 2 2 5 5\n4 4 0 3 3\n8 0 2 3 4\n4 3 0 2 1\n",

  parse(text, { limits = INPUT_LIMITS, bareRows = false } = {}) {
    const scanner = new Scanner(text).begin();
    const header = bareRows ? undefined : readHeader(scanner, 1, 2);
    const declared = header && { rows: header[0], cols: header[1] ?? header[0] };
    const cells = roomFor(scanner, declared, limits.cells);
    // A number and its separator take two characters, whatever a header claims.
    const values = new Float64Array(Math.min(cells, Math.ceil(text.length / 2)));
    let low = Infinity;
    let high = -Infinity;
    const size = readRows(scanner, declared, limits.cells, "number", (offset) => {
      let count = 0;
      while (scanner.hasWord()) {
        const value = scanner.number();
        values[offset + count++] = value;
        if (value < low) low = value;
        if (value > high) high = value;
      }
      if (high - low !== Infinity) return count;
      throw new GridwaveError(
        "bad-grid",
        `${scanner.place}: the spread of the values, ${low} to ${high}, is not finite`,
      );
    });
    return { grid: { ...size, values: values.subarray(0, size.rows * size.cols) } };
  },

  print({ grid: { rows, cols, values } }) {
    const rowAt = (row: number): string =>
      Array.from({ length: cols }, (_, col) => asTyped(values[row * cols + col], values)).join(" ");
    return [`${rows === cols ? rows : `${rows} ${cols}`}\n`, ...lineChunks(rows, rowAt)].join("");
  },

  solve: ({ grid, ...options }, budget) => minRangePath(grid, { ...options, ...budget }),

  printAnswer: ({ grid }, answer) => [
    `${answer.status === "found" ? difference(answer.high, answer.low, grid.values) : -1}\n`,
  ],
};
