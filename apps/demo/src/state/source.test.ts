import { expect, test } from "vitest";
import { withEdits } from "./source";

const gridOf = (rows, ...values) => ({ rows, cols: values.length / rows, values });
const read = (grid, options) => ({
  grid,
  from: { row: 0, col: 0 },
  to: { row: grid.rows - 1, col: grid.cols - 1 },
  ...options,
});

test("a new reading keeps what the user changed, and decides the rest", () => {
  const last = read(gridOf(1, 1, 2), { moves: 16, cellSize: 5, heightUnit: "ft" });
  const edited = { ...last, from: { row: 0, col: 1 }, moves: 8, maxSlope: 50, cellSize: 7 };
  const next = read(gridOf(2, 0, 0, 1, 2), { moves: 16, cellSize: 9 });
  expect(withEdits(last, edited, next)).toEqual({
    ...next,
    from: edited.from,
    moves: 8,
    maxSlope: 50,
  });
});

test("an end that is off the new grid goes back to where the reading puts it", () => {
  const last = read(gridOf(2, 1, 2, 3, 4));
  const next = read(gridOf(1, 3, 4));
  expect(withEdits(last, { ...last, from: { row: 1, col: 0 } }, next)).toEqual(next);
});

test("painted cells are kept only while the values under them read the same", () => {
  const last = read(gridOf(1, NaN, 2));
  const edited = { ...last, grid: gridOf(1, NaN, 7) };
  expect(withEdits(last, edited, read(gridOf(1, NaN, 2))).grid).toBe(edited.grid);
  expect(withEdits(last, edited, read(gridOf(1, NaN, 20))).grid.values).toEqual([NaN, 20]);
});
