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

/** The cells to make room for: those that a header declares, or else the most allowed. */
export function roomFor(scanner: Scanner, declared: Size | undefined, maxCells: number): number {
  const cells = declared ? declared.rows * declared.cols : maxCells;
  checkLimit(scanner.place, cells, maxCells, "cells");
  return cells;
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

/**
 * Reads as many records as the header just read declares, and requires that no more follow.
 *
 * @param readMany Reads the first records in bulk, and returns how many.
 */
export function readRecords(
  scanner: Scanner,
  count: number,
  unit: Unit,
  read: (index: number) => void,
  readMany?: () => number,
): void {
  const why = ` as ${scanner.place} declares`;
  for (let index = readMany?.() ?? 0; index < count; index++) {
    const { line } = scanner;
    if (!scanner.nextLine()) {
      scanner.line = line;
      throw scanner.miscounted(unit, count, index, why);
    }
    read(index);
  }
  if (scanner.nextLine()) throw scanner.miscounted(unit, count, "more", why);
}
