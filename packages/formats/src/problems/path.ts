import {
  type CheapestPathOptions,
  type CheapestPathResult,
  cheapestPath,
  type Grid,
  type Limit,
} from "@gridwave/core";
import { quote } from "@gridwave/core/checks";
import { readHeader, readRows, roomFor } from "../text/rows";
import { Scanner } from "../text/scanner";
import { INPUT_LIMITS, type TextSolver } from "./problem";

export interface PathQuestion extends CheapestPathOptions {
  grid: Grid;
}

export type PathAnswer = Exclude<CheapestPathResult, Limit>;

/** A `#` is a wall whatever the costs: no table prices −1 by chance, and `"values"` cannot. */
const SYMBOLS = new Map([
  [".", 0],
  ["#", -1],
  ["?", NaN],
]);

const ZERO = 48;

export const path: TextSolver<PathQuestion, PathAnswer> = {
  summary: "Find the cheapest route across a map whose cells have costs",
  sample: "....\n.##.\n....\n",

  parse(text, { limits = INPUT_LIMITS, bareRows = false } = {}) {
    const scanner = new Scanner(text).begin();
    const header = bareRows ? undefined : readHeader(scanner, isSide(text) ? 1 : 2, 2);
    const declared = header && { rows: header[0], cols: header[1] ?? header[0] };
    const cells = roomFor(scanner, declared, limits.cells);
    const isPacked = declared?.cols !== 1 && isPackedRow(text.slice(scanner.at));
    const values = isPacked
      ? new (text.includes("?") ? Float32Array : Int8Array)(Math.min(cells, text.length))
      : new Float64Array(Math.min(cells, Math.ceil(text.length / 2)));
    const size = readRows(scanner, declared, limits.cells, "cell", (offset) => {
      let cell = offset;
      while (scanner.hasWord()) {
        if (isPacked) cell = readPacked(scanner, values, cell);
        else values[cell++] = readSpaced(scanner);
      }
      return cell - offset;
    });
    return { grid: { ...size, values: values.subarray(0, size.rows * size.cols) } };
  },

  solve: ({ grid, ...options }, budget) => cheapestPath(grid, { ...options, ...budget }),

  printAnswer: (_, answer) => [`${answer.status === "found" ? spellCost(answer.cost) : -1}\n`],
};

/** Twelve digits hide the rounding in a sum of doubles, and a whole number keeps all of its own. */
export function spellCost(cost: number): string {
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(12)));
}

/** Whether the first word is the side of a square map, as the row under it shows, and not a row. */
function isSide(text: string): boolean {
  const scanner = new Scanner(text).begin();
  const side = scanner.word();
  if (!/^[1-9]\d{0,3}$/.test(side) || !scanner.nextLine()) return false;
  const row = scanner.peek(Number(side) + 1);
  const width = row.length > 1 ? row.length : row[0].length;
  return width === Number(side) && width !== side.length;
}

/** Whether the first row is one word with a character for each cell, and not a decimal. */
function isPackedRow(text: string): boolean {
  const scanner = new Scanner(text);
  const [word = "", second] = scanner.nextLine() ? scanner.peek(2) : [];
  return second === undefined && !/^([-+\u2212]|\d+\.\d+$|nan$)/i.test(word);
}

function readPacked(
  scanner: Scanner,
  values: Int8Array | Float32Array | Float64Array,
  offset: number,
): number {
  const word = scanner.word();
  for (let at = 0; at < word.length; at++) {
    const digit = word.charCodeAt(at) - ZERO;
    const value = digit >= 0 && digit <= 9 ? digit : SYMBOLS.get(word[at]);
    if (value === undefined)
      throw scanner.expected("a digit, . or #", quote([...word.slice(at, at + 2)][0]));
    values[offset + at] = value;
  }
  return offset + word.length;
}

function readSpaced(scanner: Scanner): number {
  const symbol = SYMBOLS.get(scanner.text[scanner.at]);
  if (symbol === undefined || scanner.peek(1)[0].length > 1) return scanner.number();
  scanner.at++;
  return symbol;
}
