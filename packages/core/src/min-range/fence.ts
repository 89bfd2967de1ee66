import { type Band, isInside } from "../grid/band";
import type { Grid } from "../grid/grid";
import { type MinRangeOptions, queryOf } from "./query";

/** What keeps a region from growing: the cells one step beyond it that are outside the band. */
export interface Fence {
  /** For each cell of the grid: −1 if it is in the fence and too low, 1 if too high, else 0. */
  readonly sides: Int8Array;
  /** The values nearest the band in the fence. Each is infinite if that side has none. */
  readonly below: number;
  readonly above: number;
}

export function fenceOf(
  grid: Grid,
  options: MinRangeOptions,
  band: Band,
  region: Int32Array,
): Fence {
  const { moves } = queryOf(grid, options);
  const { cols, values } = moves;
  const sides = new Int8Array(values.length);
  let below = -Infinity;
  let above = Infinity;
  for (const cell of region) {
    for (const direction of moves.directions) {
      const next = moves.step((cell / cols) | 0, cell % cols, direction);
      if (next < 0 || Number.isNaN(values[next]) || isInside(band, values[next])) continue;
      sides[next] = values[next] < band.low ? -1 : 1;
      if (sides[next] < 0) below = Math.max(below, values[next]);
      else above = Math.min(above, values[next]);
    }
  }
  return { sides, below, above };
}
