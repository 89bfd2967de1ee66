import type { Grid } from "@gridwave/core";
import { Random } from "@gridwave/judge/random";
import { SHAPES, type Shape } from "../../../core/test/shapes";

type Field = (side: number, seed: number) => Grid<Float64Array>;

function square(side: number): Grid<Float64Array> {
  return { rows: side, cols: side, values: new Float64Array(side * side) };
}

/** Whole numbers from 0 to 200, as the judge has. */
const noise: Field = (side, seed) => {
  const random = new Random(seed);
  const grid = square(side);
  for (let cell = 0; cell < side * side; cell++) grid.values[cell] = random.int(0, 200);
  return grid;
};

/** Fractal hills by midpoint displacement. */
const terrain: Field = (side, seed) => {
  const random = new Random(seed);
  const grid = square(side);
  const { values } = grid;
  for (let step = 2 ** Math.floor(Math.log2(side)); step >= 1; step /= 2) {
    const coarseAt = (row: number, col: number): number =>
      values[(row < side ? row : row - 2 * step) * side + (col < side ? col : col - 2 * step)];
    for (let row = 0; row < side; row += step) {
      for (let col = 0; col < side; col += step) {
        const [down, across] = [row & step, col & step];
        if (!down && !across) continue;
        const around =
          coarseAt(row - down, col - across) +
          coarseAt(row - down, col + across) +
          coarseAt(row + down, col - across) +
          coarseAt(row + down, col + across);
        values[row * side + col] = around / 4 + (random.fraction() - 0.5) * 10 * step ** 0.8;
      }
    }
  }
  return grid;
};

/** Ordinary ground, and two of the hard shapes, as bare grids. */
export const FIELDS = {
  terrain,
  noise,
  percolation: (side, seed) => shapeOf("percolation", side, seed).grid,
  gauntlet: (side, seed) => shapeOf("gauntlet", side, seed).grid,
} as const satisfies Record<string, Field>;

export type ShapeName = keyof typeof SHAPES;

export function shapeOf(name: ShapeName, side: number, seed: number): Shape {
  const random = new Random(seed);
  return SHAPES[name](side, () => random.fraction());
}
