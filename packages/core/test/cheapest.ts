// Plain versions of the searches with costs, sharing no code with the source.
import fc from "fast-check";
import { expect } from "vitest";
import { anyDiagonal, randomFrom } from "./oracles";

/** Each cell's least label. `moves(cell, label)` lists `[next, label]`; `isLess` ranks labels. */
export function plainDijkstra(starts, moves, isLess = (a, b) => a < b) {
  const settled = new Map();
  const waiting = new Map(starts);
  while (waiting.size > 0) {
    let first;
    for (const entry of waiting) if (!first || isLess(entry[1], first[1])) first = entry;
    waiting.delete(first[0]);
    settled.set(...first);
    for (const [next, label] of moves(...first)) {
      if (settled.has(next)) continue;
      if (!waiting.has(next) || isLess(label, waiting.get(next))) waiting.set(next, label);
    }
  }
  return settled;
}

/** The price of a cell; undefined for a wall, or off the grid. */
export function priceOf({ rows, cols, values }, { costs = { 0: 1 } }, { row, col }) {
  if (row < 0 || row >= rows || col < 0 || col >= cols) return undefined;
  const value = values[row * cols + col] ?? NaN;
  if (costs !== "values") return costs[value];
  return value >= 0 && value < Infinity ? value : undefined;
}

/** The cost of one step; undefined if it is not allowed. */
export function stepCost(grid, options, from, to) {
  const { diagonal = "never" } = options;
  const [down, across] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  const price = priceOf(grid, options, to);
  if (price === undefined || Math.max(down, across) !== 1) return undefined;
  if (down + across === 1) return price;
  const corners = [
    { row: from.row, col: to.col },
    { row: to.row, col: from.col },
  ];
  const isClear = corners.every((corner) => priceOf(grid, options, corner) !== undefined);
  if (diagonal === "never" || (diagonal === "open-corners" && !isClear)) return undefined;
  return price * Math.SQRT2;
}

export const placeOf = ({ cols }, at) => ({ row: Math.floor(at / cols), col: at % cols });
export const numberOf = ({ cols }, { row, col }) => row * cols + col;
export const openOf = (grid, options, cells) =>
  [cells].flat().filter((cell) => priceOf(grid, options, cell) !== undefined);

/** The least cost of each cell that can be reached, by its index. */
export function plainField(grid, options) {
  const starts = openOf(grid, options, options.from).map((cell) => [numberOf(grid, cell), 0]);
  return plainDijkstra(starts, (at, cost) => {
    const from = placeOf(grid, at);
    const moves = [];
    for (let way = 0; way < 9; way++) {
      const to = { row: from.row + Math.floor(way / 3) - 1, col: from.col + (way % 3) - 1 };
      const step = stepCost(grid, options, from, to);
      if (step !== undefined) moves.push([numberOf(grid, to), cost + step]);
    }
    return moves;
  });
}

export function expectNear(actual, expected) {
  expect(Math.abs(actual - expected), `${actual} for ${expected}`).toBeLessThanOrEqual(
    1e-11 * Math.abs(expected),
  );
}

function expectRoute(route, grid, options, ends, cost) {
  const { path } = route;
  expect(route.steps).toBe(path.length - 1);
  expect(openOf(grid, options, options.from)).toContainEqual(path[0]);
  expect(ends).toContainEqual(path.at(-1));
  const steps = path.slice(1).map((cell, at) => stepCost(grid, options, path[at], cell));
  const sum = steps.reduce((a, b) => a + b, 0);
  expectNear(sum, cost);
  expectNear(route.cost, cost);
}

/** Holds a result of `cheapestPath` or `find` to the plain search. */
export function expectCheapest(result, grid, options, field = plainField(grid, options)) {
  const leastTo = (cells) =>
    Math.min(...cells.map((cell) => field.get(numberOf(grid, cell)) ?? Infinity));
  const targets = [options.to].flat();
  if (leastTo(targets) < Infinity) {
    expect(result.status).toBe("found");
    return expectRoute(result, grid, options, targets, leastTo(targets));
  }
  if (field.size === 0) {
    return expect(result).toEqual({ status: "unreachable", reason: "start-blocked" });
  }
  const { closest, ...rest } = result;
  const reason = openOf(grid, options, targets).length > 0 ? "disconnected" : "goal-blocked";
  expect(rest).toEqual({ status: "unreachable", reason });
  if (!options.closest) return expect(closest).toBeUndefined();
  const gapOf = ({ row, col }) =>
    Math.min(...targets.map((target) => (target.row - row) ** 2 + (target.col - col) ** 2));
  const reached = [...field.keys()].map((at) => placeOf(grid, at));
  const gap = Math.min(...reached.map(gapOf));
  const nearest = reached.filter((cell) => gapOf(cell) === gap);
  expectRoute(closest, grid, options, nearest, leastTo(nearest));
}

const pick = (random, list) => list[Math.floor(random() * list.length)];

/** Ways to price a grid: its `costs`, a value for an open cell, and values for walls. */
export const EVEN = [
  [undefined, () => 0, [1, 1, -7, NaN, null]],
  [{ 3: 2.5, [-1]: 2.5 }, (random) => pick(random, [3, -1]), [0, 300]],
  [{ 0: 0 }, () => 0, [1]],
];
export const UNEVEN = [
  [{ 0: 1, 2: 5, 0.5: 2, 999: 3 }, (random) => pick(random, [0, 0, 2, 0.5, 999]), [1, NaN]],
  [{ 0: 0, 1: 1 }, (random) => pick(random, [0, 1]), [2]],
  [{ 0: 1, 1: 1e9 }, (random) => pick(random, [0, 1]), [2]],
  ["values", (random) => pick(random, [0, 1, 2, 3]), [-1, Infinity, NaN, null]],
  ["values", (random) => 1 + 9 * random(), [-1]],
  ["values", (random) => 10 ** (24 * random() - 12), [-Infinity]],
];

const anySide = fc.oneof(fc.integer({ min: 1, max: 24 }), fc.constantFrom(31, 32, 33, 63, 64, 65));

/** A grid of scattered walls and blocks, with its rules and the means to query and edit it. */
export const anyWorld = (pricings) =>
  fc
    .record({
      sides: fc.tuple(anySide, fc.integer({ min: 1, max: 36 })),
      isTall: fc.boolean(),
      pricing: fc.constantFrom(...pricings),
      density: fc.constantFrom(0, 0.01, 0.05, 0.2, 0.35),
      blocks: fc.nat(10),
      diagonal: anyDiagonal,
      seed: fc.nat(1e9),
    })
    .map(({ sides, isTall, pricing: [costs, floor, walls], density, blocks, diagonal, seed }) => {
      const random = randomFrom(seed);
      const below = (count) => Math.floor(random() * count);
      const [rows, cols] = isTall ? sides : sides.toReversed();
      const anyValue = (share) => (random() < share ? pick(random, walls) : floor(random));
      const values = Array.from({ length: rows * cols }, () => anyValue(density));
      const anyCell = () => ({ row: below(rows), col: below(cols) });
      for (let block = 0; block < blocks; block++) {
        const { row, col } = anyCell();
        const [height, width] = [below(3), below(20)].sort(() => random() - 0.5);
        for (let at = row; at <= Math.min(rows - 1, row + height); at++) {
          values.fill(walls[0], at * cols + col, at * cols + Math.min(cols, col + width + 1));
        }
      }
      const anyEnd = () =>
        random() < 0.75 ? anyCell() : Array.from({ length: 1 + below(12) }, anyCell);
      const grid = Object.freeze({ rows, cols, values: Object.freeze(values) });
      return { grid, rules: { costs, diagonal }, random, anyCell, anyEnd, anyValue };
    });
