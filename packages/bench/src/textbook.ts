import type { Grid } from "@gridwave/core";

/**
 * Min-range as a judge's solution has it: bisect on the range, and slide a band of that width over
 * the values that hold both corners, with a BFS on reused typed arrays in each.
 */
export function textbookRange({ cols, values }: Grid): number {
  const goal = values.length - 1;
  const seen = new Uint8Array(values.length);
  const queue = new Int32Array(values.length);

  function joins(low: number, high: number): boolean {
    let tail = 0;
    const reach = (cell: number): void => {
      if (seen[cell] || values[cell] < low || values[cell] > high) return;
      seen[cell] = 1;
      queue[tail++] = cell;
    };
    seen.fill(0);
    reach(0);
    for (let head = 0; head < tail && !seen[goal]; head++) {
      const cell = queue[head];
      if (cell % cols < cols - 1) reach(cell + 1);
      if (cell + cols <= goal) reach(cell + cols);
      if (cell % cols > 0) reach(cell - 1);
      if (cell >= cols) reach(cell - cols);
    }
    return seen[goal] === 1;
  }

  let [least, most] = [Infinity, -Infinity];
  for (let cell = 0; cell <= goal; cell++) {
    least = Math.min(least, values[cell]);
    most = Math.max(most, values[cell]);
  }
  const [lowEnd, highEnd] = [values[0], values[goal]].sort((a, b) => a - b);
  let [narrowest, widest] = [highEnd - lowEnd, most - least];
  while (narrowest < widest) {
    const range = (narrowest + widest) >> 1;
    const last = Math.min(lowEnd, most - range);
    let low = Math.max(least, highEnd - range);
    while (low <= last && !joins(low, low + range)) low++;
    if (low <= last) widest = range;
    else narrowest = range + 1;
  }
  return widest;
}
