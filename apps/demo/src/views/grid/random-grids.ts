import type { Cell, Grid, Size } from "@gridwave/core";
import type { Random } from "@gridwave/judge/random";

export const MILLION: Size = { rows: 1000, cols: 1000 };

/** Whole heights from 0 to `top`: smooth noise, with finer and fainter noise on top of it. */
export function hills({ rows, cols }: Size, top: number, random: Random): Grid {
  const heights = new Float64Array(rows * cols);
  const ease = (part: number): number => part * part * (3 - 2 * part);
  for (let span = Math.max(rows, cols, 6) / 4; span >= 1; span /= 2) {
    const across = Math.ceil(cols / span) + 1;
    const knots = Float32Array.from({ length: across * (Math.ceil(rows / span) + 1) }, () =>
      random.fraction(),
    );
    for (let cell = 0; cell < heights.length; cell++) {
      const [y, x] = [Math.floor(cell / cols) / span, (cell % cols) / span];
      const knot = Math.floor(y) * across + Math.floor(x);
      const [down, right] = [ease(y % 1), ease(x % 1)];
      const upper = knots[knot] * (1 - right) + knots[knot + 1] * right;
      const lower = knots[knot + across] * (1 - right) + knots[knot + across + 1] * right;
      heights[cell] += span * (upper * (1 - down) + lower * down);
    }
  }
  const low = heights.reduce((a, b) => Math.min(a, b));
  const spread = heights.reduce((a, b) => Math.max(a, b)) - low || 1;
  return {
    rows,
    cols,
    values: heights.map((height) => Math.round(((height - low) / spread) * top)),
  };
}

/** Walls on a share of the cells, but not on the ends. */
export function scattered(size: Size, share: number, ends: Cell[], random: Random): Grid {
  const { rows, cols } = size;
  const values = new Uint8Array(rows * cols).map(() => Number(random.chance(share)));
  for (const { row, col } of ends) values[row * cols + col] = 0;
  return { rows, cols, values };
}
