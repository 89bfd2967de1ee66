import { type Grid, GridwaveError } from "@gridwave/core";
import { asTyped } from "./numbers";

/** @param place What a refusal calls the text. */
export function parseJson(text: string, place: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.slice(0, 200);
    throw new GridwaveError("bad-input", `${place}: not valid JSON: ${cause}`);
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
