/** Below this many cells, clearing the radix tables costs more than comparing. */
const FEW = 256;
const RADIX = 65_536;

/** Three arrays with a slot for each cell, which one phase after another works in. */
export type Scratch = readonly [Int32Array, Int32Array, Int32Array];

/** Sorts cells by value, in place. A radix sort on the doubles' bits: O(n). */
export function sortCells(cells: Int32Array, values: ArrayLike<number>, scratch: Scratch): void {
  const count = cells.length;
  if (count < FEW) {
    cells.sort((a, b) => values[a] - values[b]);
    return;
  }

  const double = new DataView(new ArrayBuffer(8));
  const starts = new Int32Array(RADIX + 1);
  let from = { cells, keys: scratch[0] };
  let to = { cells: scratch[1], keys: scratch[2] };
  for (const byteOffset of [4, 0]) {
    for (let at = 0; at < count; at++) {
      double.setFloat64(0, values[from.cells[at]]);
      // Bits sort as numbers do once a negative has all of them flipped, a positive its first.
      const flip = (double.getInt32(0) >> 31) | (byteOffset === 0 ? 1 << 31 : 0);
      from.keys[at] = double.getInt32(byteOffset) ^ flip;
    }
    for (const shift of [0, 16]) {
      const { keys, cells: unsorted } = from;
      starts.fill(0);
      for (let at = 0; at < count; at++) starts[((keys[at] >>> shift) & 0xffff) + 1]++;
      if (starts.includes(count)) continue;
      for (let digit = 1; digit < RADIX; digit++) starts[digit] += starts[digit - 1];
      for (let at = 0; at < count; at++) {
        const place = starts[(keys[at] >>> shift) & 0xffff]++;
        to.keys[place] = keys[at];
        to.cells[place] = unsorted[at];
      }
      [from, to] = [to, from];
    }
  }
  cells.set(from.cells.subarray(0, count));
}
