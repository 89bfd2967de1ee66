import { table } from "../memory";
import { type Prices, WALL } from "./prices";

/** Rows `top` up to `bottom`, and columns `left` up to `right`. */
export interface Box {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/**
 * For each cell of a box, the dearest price in the `size` × `size` square that has it at the top
 * left; `Infinity` if that covers a wall or leaves the box. O(cells × log size).
 */
export function footprintsIn(
  { top, bottom, left, right }: Box,
  prices: Prices,
  cols: number,
  size: number,
): Float64Array {
  const width = right - left;
  const dearest = table(Float64Array, (bottom - top) * width);
  if (size > Math.min(width, bottom - top)) return dearest.fill(Infinity);
  for (let row = top, at = 0; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const price = prices.at(row * cols + col);
      dearest[at++] = price === WALL ? Infinity : price;
    }
  }
  // Four squares of one side, which may overlap, make a square of up to twice that.
  for (let side = 1; side < size; side *= 2) {
    const step = Math.min(side, size - side);
    for (let at = 0; at < dearest.length; at++) {
      const below = at + step * width;
      dearest[at] =
        below < dearest.length && (at % width) + step < width
          ? Math.max(dearest[at], dearest[at + step], dearest[below], dearest[below + step])
          : Infinity;
    }
  }
  return dearest;
}
