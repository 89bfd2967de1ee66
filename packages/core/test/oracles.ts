// Slow, plain versions of each search, sharing no code with the source.
import fc from "fast-check";
import { expect } from "vitest";

export const valueAt = (grid, { row, col }) => grid.values[row * grid.cols + col];
export const sameCell = (a, b) => a.row === b.row && a.col === b.col;
export const cellsOf = ({ rows, cols }) =>
  Array.from({ length: rows * cols }, (_, at) => ({ row: Math.floor(at / cols), col: at % cols }));

const isOnGrid = (grid, { row, col }) => row >= 0 && row < grid.rows && col >= 0 && col < grid.cols;

/** The cells one legal step away, whatever their own values. */
export function stepsFrom(grid, cell, { diagonal = "never", maxStep = Infinity }, isEnterable) {
  return cellsOf({ rows: 3, cols: 3 })
    .map(({ row, col }) => ({ row: cell.row + row - 1, col: cell.col + col - 1 }))
    .filter((next) => {
      if (!isOnGrid(grid, next) || sameCell(next, cell)) return false;
      if (Math.abs(valueAt(grid, next) - valueAt(grid, cell)) > maxStep) return false;
      if (next.row === cell.row || next.col === cell.col || diagonal === "always") return true;
      const corners = [
        { row: cell.row, col: next.col },
        { row: next.row, col: cell.col },
      ];
      return diagonal !== "never" && corners.every((corner) => isEnterable(valueAt(grid, corner)));
    });
}

/** Every state reached, with its depth, nearest first. */
export function naiveBfs(starts, neighbors) {
  const reached = new Map(starts.map((state) => [JSON.stringify(state), { state, depth: 0 }]));
  for (const { state, depth } of reached.values()) {
    for (const next of neighbors(state)) {
      const key = JSON.stringify(next);
      if (!reached.has(key)) reached.set(key, { state: next, depth: depth + 1 });
    }
  }
  return [...reached.values()];
}

export const depthOf = (reached, cell) => reached.find(({ state }) => sameCell(state, cell))?.depth;

export const windowMoves = (grid, options, low, high) => (cell) =>
  stepsFrom(grid, cell, options, (value) => !Number.isNaN(value)).filter(
    (next) => valueAt(grid, next) >= low && valueAt(grid, next) <= high,
  );

export const floorMoves = (grid, options) => (cell) =>
  stepsFrom(grid, cell, options, (value) => value === 0).filter(
    (next) => valueAt(grid, next) === 0,
  );

export function stepsInWindow(grid, options, low, high) {
  const start = valueAt(grid, options.from);
  if (!(start >= low && start <= high)) return undefined;
  return depthOf(naiveBfs([options.from], windowMoves(grid, options, low, high)), options.to);
}

/** The lowest of the narrowest windows that join the ends, by trying them all in order. */
export function bruteWindow(grid, options) {
  const levels = [...new Set(Array.from(grid.values).filter((value) => !Number.isNaN(value)))];
  const ends = [valueAt(grid, options.from), valueAt(grid, options.to)];
  return levels
    .flatMap((low) => levels.map((high) => ({ low, high })))
    .filter(({ low, high }) => ends.every((end) => end >= low && end <= high))
    .sort((a, b) => a.high - a.low - (b.high - b.low) || a.high - b.high || b.low - a.low)
    .find(({ low, high }) => stepsInWindow(grid, options, low, high) !== undefined);
}

export function expectValidRoute(route, from, to, neighbors) {
  expect(route.steps).toBe(route.path.length - 1);
  expect([from].flat()).toContainEqual(route.path[0]);
  expect([to].flat()).toContainEqual(route.path.at(-1));
  const illegal = route.path.filter(
    (cell, at) => at > 0 && !neighbors(route.path[at - 1]).some((next) => sameCell(next, cell)),
  );
  expect(illegal).toEqual([]);
}

export const anyCell = ({ rows, cols }) =>
  fc.tuple(fc.nat(rows - 1), fc.nat(cols - 1)).map(([row, col]) => ({ row, col }));

export const anyDiagonal = fc.constantFrom("never", "open-corners", "always");

/** A frozen grid of `value`s with two ends and a diagonal mode. */
export const anyQuestion = (value, side) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }))
    .chain(([rows, cols]) =>
      fc.record({
        grid: fc
          .array(value, { minLength: rows * cols, maxLength: rows * cols })
          .map((values) => Object.freeze({ rows, cols, values: Object.freeze(values) })),
        from: anyCell({ rows, cols }),
        to: anyCell({ rows, cols }),
        diagonal: anyDiagonal,
      }),
    );

export const anyWall = fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 1, 1, -7, NaN);

/** A seeded source of numbers in [0, 1), for grids too big to shrink. */
export function randomFrom(seed) {
  let state = seed + 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return (state % 1000003) / 1000003;
  };
}
