import {
  type Grid,
  type Limit,
  type WallBreakOptions,
  type WallBreakResult,
  wallBreakPath,
} from "@gridwave/core";
import { quote } from "@gridwave/core/checks";
import { lineChunks } from "../text/chunks";
import { readHeader, readRows, roomFor } from "../text/rows";
import { Scanner } from "../text/scanner";
import { INPUT_LIMITS, type Problem } from "./problem";

export interface WallBreakQuestion extends WallBreakOptions {
  grid: Grid;
}

export type WallBreakAnswer = Exclude<WallBreakResult, Limit>;

const [ZERO, ONE, DOT, HASH, UNKNOWN] = [..."01.#?"].map((symbol) => symbol.charCodeAt(0));

export const wallBreak: Problem<WallBreakQuestion, WallBreakAnswer> = {
  aliases: ["2206", "14442"],
  summary: "Count the fewest cells across a maze, breaking at most K walls",
  sample: "6 4\n0100\n1110\n1000\n0000\n0111\n0000\n",

  parse(text, { limits = INPUT_LIMITS, bareRows = false } = {}) {
    const scanner = new Scanner(text).begin();
    const header = bareRows ? undefined : readHeader(scanner, 2, 3);
    const declared = header && { rows: header[0], cols: header[1] };
    const cells = roomFor(scanner, declared, limits.cells);
    const values = new (text.includes("?") ? Float32Array : Uint8Array)(
      Math.min(cells, text.length),
    );
    const size = readRows(scanner, declared, limits.cells, "cell", (offset) =>
      readRow(scanner, values, offset),
    );
    const grid = { ...size, values: values.subarray(0, size.rows * size.cols) };
    return header?.[2] === undefined ? { grid } : { grid, maxBreaks: header[2] };
  },

  print({ grid: { rows, cols, values }, maxBreaks }) {
    const rowAt = (row: number): string => {
      let line = "";
      for (let cell = row * cols; cell < (row + 1) * cols; cell++) {
        line += Number.isNaN(values[cell]) ? "?" : values[cell] ? "1" : "0";
      }
      return line;
    };
    const header = maxBreaks === undefined ? [rows, cols] : [rows, cols, maxBreaks];
    return [`${header.join(" ")}\n`, ...lineChunks(rows, rowAt)].join("");
  },

  solve: ({ grid, ...options }, budget) => wallBreakPath(grid, { ...options, ...budget }),

  // The judge counts cells, not steps.
  printAnswer: (_, answer) => [`${answer.status === "found" ? answer.steps + 1 : -1}\n`],
};

function readRow(scanner: Scanner, values: Uint8Array | Float32Array, offset: number): number {
  const { text } = scanner;
  let cell = offset;
  while (scanner.hasWord()) {
    let at = scanner.at;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if ((code | 1) === ONE) values[cell++] = code - ZERO;
      else if (code === DOT || code === HASH) values[cell++] = code === HASH ? 1 : 0;
      else if (code === UNKNOWN) values[cell++] = NaN;
      else break;
    }
    if (at === scanner.at)
      throw scanner.expected("0 or 1 (or . or #)", quote([...text.slice(at, at + 2)][0]));
    scanner.at = at;
  }
  return cell - offset;
}
