const TAB = 9;
const LF = 10;
const CR = 13;
const SPACE = 32;
const QUOTE = 34;

/**
 * Sizes up a table in one pass that allocates nothing, so that one past the limit is refused before
 * it is parsed. It counts the cells, those of the first line, and the lines. Empty cells that end a
 * line are left out, and with a space for `delimiter` all empty ones are. `widest` is the most cells
 * on a line, with the empty ones that end it.
 */
export function countCells(
  bytes: Uint8Array,
  delimiter: string,
): { cells: number; first: number; lines: number; widest: number } {
  const mark = delimiter.charCodeAt(0);
  const isSpaced = mark === SPACE;
  let cells = 0;
  let first = 0;
  let lines = 0;
  let widest = 0;
  for (let at = 0; at < bytes.length; at++) {
    let filled = 0;
    let pending = 1;
    for (; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte === mark || (isSpaced && byte === TAB)) pending = isSpaced ? 1 : pending + 1;
      else if (byte === LF || byte === CR) break;
      else if (pending > 0 && byte !== SPACE) {
        filled += pending;
        pending = 0;
        if (byte === QUOTE)
          do at++;
          while (at < bytes.length && bytes[at] !== QUOTE);
      }
    }
    cells += filled;
    first ||= filled;
    if (filled > 0) lines++;
    widest = Math.max(widest, isSpaced ? filled : filled + pending);
  }
  return { cells, first, lines, widest };
}
