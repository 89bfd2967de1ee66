import type { Cell, Size } from "@gridwave/core";
import { valuesOf } from "../input";
import type { Random } from "../random";

export interface Cells extends Size {
  readonly values: Int32Array;
}

export function gridOf(size: Size, valueAt: (row: number, col: number) => number): Cells {
  return { ...size, values: valuesOf(size, valueAt) };
}

export const square = (side: number): Size => ({ rows: side, cols: side });

export const cube = (side: number): Size & { levels: number } => ({
  ...square(side),
  levels: side,
});

export const isBorder = ({ rows, cols }: Size, cell: number): boolean =>
  cell < cols || cell >= (rows - 1) * cols || cell % cols === 0 || (cell + 1) % cols === 0;

/** One side is as long as asked, and the other at least half that. At `most`, both are. */
export function sides(random: Random, side: number, least: number, most: number): Size {
  const other = side === most ? side : random.int(Math.max(least, Math.ceil(side / 2)), side);
  return random.chance(0.5) ? { rows: side, cols: other } : { rows: other, cols: side };
}

/** Whether a cell is on a wall that makes a route wind down the grid, a row each way. */
export function isSnakeWall(
  { rows, cols }: Size,
  row: number,
  col: number,
  thickness = 1,
): boolean {
  const lane = Math.floor(row / (thickness + 1));
  return row % (thickness + 1) > 0 && row < rows - 1 && col !== (lane % 2 ? 0 : cols - 1);
}

/** Those walls as 1, on a floor of 0. */
export const snake = (size: Size, thickness = 1): Cells =>
  gridOf(size, (row, col) => +isSnakeWall(size, row, col, thickness));

/** `isSnakeWall` for a route that winds through every other level of a box, there and back in turn. */
export function isCoilWall(box: Size, row: number, col: number, level: number): boolean {
  if (level % 2 === 0) return isSnakeWall(box, row, col);
  const lastCol = Math.floor((box.rows - 1) / 2) % 2 ? 0 : box.cols - 1;
  return level % 4 === 1 ? row !== box.rows - 1 || col !== lastCol : row + col > 0;
}

/** Corridors of 0 between walls of 1, with one way from each corner to any other. */
export function maze(random: Random, size: Size, thickness = 1): Cells {
  const { rows, cols } = size;
  const { values } = gridOf(size, () => 1);
  /** Where corridors may run along an axis: evenly apart, and at both ends. */
  const lanes = (length: number): number[] => {
    const gaps = Math.max(Math.min(1, length - 1), Math.floor((length - 1) / (thickness + 1)));
    return Array.from({ length: gaps + 1 }, (_, at) =>
      at < gaps ? at * (thickness + 1) : length - 1,
    );
  };
  const [down, across] = [lanes(rows), lanes(cols)];
  const cellOf = ([y, x]: number[]): number => down[y] * cols + across[x];
  const trail = [[0, 0]];
  values[0] = 0;
  while (trail.length > 0) {
    const [y, x] = trail[trail.length - 1];
    const ways = [
      [y, x + 1],
      [y + 1, x],
      [y, x - 1],
      [y - 1, x],
    ].filter((way) => values[cellOf(way)] === 1);
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const way = random.pick(ways);
    const [first, last] = [cellOf([y, x]), cellOf(way)].sort((a, b) => a - b);
    for (let cell = first; cell <= last; cell += way[0] === y ? 1 : cols) values[cell] = 0;
    trail.push(way);
  }
  return { ...size, values };
}

/** The numbers in reading order of some cells. */
export const indicesOf = ({ cols }: Size, cells: readonly Cell[]): number[] =>
  cells.map(({ row, col }) => row * cols + col);

/** The steps from a cell to the bottom right, if nothing is in the way. */
export const stepsToLast = ({ rows, cols }: Size, row: number, col: number): number =>
  rows - row + cols - col - 2;

/** The grid with 0 in its first and last cells. */
export const withOpenEnds = (grid: Cells): Cells => ({
  ...grid,
  values: grid.values.with(0, 0).with(-1, 0),
});
