import type { Barrier, Cell } from "@gridwave/core";
import { decodeText } from "../text/decode";
import { parseJson } from "../text/json";

/** Reads a JSON list of `{ from, to }`. The search checks what it holds. */
export function readBarriers(bytes: Uint8Array, name: string): Barrier[] {
  return parseJson(decodeText(bytes), name) as Barrier[];
}

/** A side between two cells that is barred from `from`, and if it is a wall from `to` as well. */
export interface BarredSide extends Barrier {
  readonly isWall: boolean;
}

export function barredSides(barriers: readonly Barrier[]): BarredSide[] {
  const keyOf = (a: Cell, b: Cell): string => [a.row, a.col, b.row, b.col].join();
  const barred = new Set(barriers.map(({ from, to }) => keyOf(from, to)));
  return barriers.map(({ from, to }) => ({ from, to, isWall: barred.has(keyOf(to, from)) }));
}
