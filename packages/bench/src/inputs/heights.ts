import type { Grid } from "@gridwave/core";
import { Random } from "@gridwave/judge/random";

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

/** Distinct random values with a level pad round each corner, so that many windows nearly tie. */
const percolation: Field = (side, seed) => {
  const random = new Random(seed);
  const grid = square(side);
  const { values } = grid;
  for (let cell = 0; cell < values.length; cell++) values[cell] = 200 * random.fraction();
  const pad = Math.ceil(side / 10);
  for (let row = 0; row < pad; row++) {
    values.fill(100, row * side, row * side + pad);
    values.fill(100, (side - row) * side - pad, (side - row) * side);
  }
  return grid;
};

/** One winding corridor, with a gate every few cells that has a low door and a high one. */
const gauntlet: Field = (side, seed) => {
  const grid = square(side);
  const { values } = grid;
  const spacing = 3 + seed;
  const lanes = Math.floor(side / 4);
  const perLane = Math.floor((side - 4) / spacing);
  const gates = lanes * perLane;
  const wall = 10 * gates;
  for (let lane = 0, gate = 1; lane < lanes; lane++) {
    const top = 4 * lane * side;
    for (let along = 1; along <= perLane; along++, gate++) {
      const cell = top + (lane % 2 ? side - 1 - along * spacing : along * spacing);
      values[cell] = -gate;
      values[cell + side] = wall;
      values[cell + 2 * side] = gates + 1 - gate;
    }
    if (lane === lanes - 1) continue;
    values.fill(wall, top + 3 * side, top + 4 * side);
    values[top + 3 * side + (lane % 2 ? 0 : side - 1)] = 0;
  }
  return grid;
};

export const FIELDS = { terrain, noise, percolation, gauntlet } as const;

export type FieldName = keyof typeof FIELDS;
