const [TAB, LF, CR, SPACE, QUOTE] = [9, 10, 13, 32, 34];

/**
 * Sizes up a table in one pass that allocates nothing, so that one past the limit is refused before
 * it is parsed. It counts the cells, those of the first line, and the lines. Empty cells that end a
 * line are left out, and with a space for `delimiter` all empty ones are.
 */
export function countCells(
  bytes: Uint8Array,
  delimiter: string,
): { cells: number; first: number; lines: number } {
  const mark = delimiter.charCodeAt(0);
  let [cells, first, lines, pending] = [0, 0, 0, 1];
  let [isQuoted, isBlank] = [false, true];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (isQuoted) isQuoted = byte !== QUOTE;
    else if (byte === LF || byte === CR) {
      pending = 1;
      isBlank = true;
    } else if (mark === SPACE && (byte === SPACE || byte === TAB)) pending = 1;
    else if (byte === mark) pending++;
    else if (byte !== SPACE) {
      isQuoted = byte === QUOTE && pending > 0;
      cells += pending;
      pending = 0;
      if (isBlank) lines++;
      if (lines === 1) first = cells;
      isBlank = false;
    }
  }
  return { cells, first, lines };
}
