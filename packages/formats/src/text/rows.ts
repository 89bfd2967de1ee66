import type { Size } from "@gridwave/core";
import { checkLimit } from "@gridwave/core/checks";
import type { Unit } from "./message";
import { counted } from "./numbers";
import type { Scanner } from "./scanner";

/** The first line's numbers, if they could be a header: `least` to `most` counts, sizes from 1. */
export function readHeader(scanner: Scanner, least: number, most: number): number[] | undefined {
  const words = scanner.peek(most + 1);
  if (words.length < least || words.length > most) return undefined;
  if (!words.every((word, at) => /^\d+$/.test(word) && (at > 1 || Number(word) > 0)))
    return undefined;
  while (scanner.hasWord()) scanner.word();
  return words.map(Number);
}

/**
 * Reads the rest of the text as rows of one length, and of the size that a header declared.
 *
 * @param readRow Stores the current line's cells from the given offset, and returns how many.
 * @param unit What a message calls a cell.
 */
export function readRows(
  scanner: Scanner,
  declared: Size | undefined,
  maxCells: number,
  unit: Unit,
  readRow: (offset: number) => number,
): Size {
  const header = `the header on ${scanner.place}`;
  let cols = declared?.cols;
  let rows = 0;
  let lastLine = scanner.line;
  const code = declared ? "header-mismatch" : "bad-input";
  for (; scanner.nextLine(); rows++) {
    const { line } = scanner;
    lastLine = line;
    if (rows === declared?.rows) {
      const fact = { id: "wrong-count", line, unit: "row", expected: rows, found: "more" } as const;
      throw scanner.expected(counted(rows, "row"), `more than ${header} declares`, code, fact);
    }
    const count = readRow(rows * (cols ?? 0));
    cols ??= count;
    if (count !== cols) throw scanner.miscounted(unit, cols, count, "", code);
    checkLimit(scanner.place, (rows + 1) * cols, maxCells, "cells");
  }
  if (declared && rows < declared.rows) {
    scanner.line = lastLine;
    throw scanner.miscounted("row", declared.rows, rows, ` as ${header} declares`, code);
  }
  return { rows, cols: cols ?? 0 };
}

/** Joins the lines `0` to `count` − 1 a few thousand at a time, for output of any length. */
export function* lineChunks(
  count: number,
  lineAt: (index: number) => string | number,
): Generator<string> {
  for (let at = 0; at < count; ) {
    let chunk = "";
    while (at < count && chunk.length < 65_536) chunk += `${lineAt(at++)}\n`;
    yield chunk;
  }
}
