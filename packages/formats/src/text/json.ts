import type { Grid } from "@gridwave/core";
import { asTyped } from "./numbers";

const SLICE = 4096;

/** `JSON.stringify` in pieces, for a result of any length. Typed arrays become plain ones. */
export function* jsonChunks(value: unknown): Generator<string> {
  if (Array.isArray(value) || value instanceof Int32Array) {
    yield "[";
    for (let at = 0; at < value.length; at += SLICE) {
      yield (at ? "," : "") + JSON.stringify([...value.slice(at, at + SLICE)]).slice(1, -1);
    }
    yield "]";
  } else if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    yield "{";
    for (const [at, [name, field]] of fields.entries()) {
      yield `${at ? "," : ""}${JSON.stringify(name)}:`;
      yield* jsonChunks(field);
    }
    yield "}";
  } else {
    yield JSON.stringify(value);
  }
}

/** How often `part` occurs. It sizes up JSON, whose parsed form can dwarf its text. */
export function occurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

/** A grid as JSON holds it: the inverse of `gridFrom`. */
export function rowsOf({ rows, cols, values }: Grid): number[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => asTyped(values[row * cols + col], values)),
  );
}
