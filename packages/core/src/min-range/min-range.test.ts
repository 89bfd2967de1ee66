import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyDiagonal,
  anyQuestion,
  bruteWindow,
  expectValidRoute,
  randomFrom,
  stepsInWindow,
  valueAt,
  windowMoves,
} from "../../test/oracles";
import { runs } from "../../test/runs";
import { ANY_VALUE } from "../grid/band";
import { gridFrom } from "../grid/grid";
import { Budget } from "../search/budget";
import { branchAndBound } from "./branch-and-bound";
import { divideAndConquer } from "./divide-and-conquer";
import { fenceOf } from "./fence";
import { floodProbe } from "./flood";
import { minRangePath } from "./min-range";
import { outlineProbe } from "./outline";
import { endsBand, queryOf } from "./query";
import { bandTrace, textbookSteps } from "./textbook";

const sample = gridFrom([
  [1, 1, 3, 6, 8],
  [1, 2, 2, 5, 5],
  [4, 4, 0, 3, 3],
  [8, 0, 2, 3, 4],
  [4, 3, 0, 2, 1],
]);

const withHoles = (value) => fc.oneof({ arbitrary: value, weight: 9 }, fc.constant(NaN));
const wholeNumbers = withHoles(fc.integer({ min: -4, max: 9 }));
const questions = fc
  .constantFrom(
    wholeNumbers,
    fc.nat(3),
    withHoles(fc.nat(30).map((tenths) => tenths / 10)),
    fc.constantFrom(-1e300, -1e17, -1, 0, 5e-324, 1, 2, 1e17, 1e17 + 16, 1e300),
  )
  .chain((value) =>
    fc.tuple(anyQuestion(value, 7), fc.constantFrom(undefined, undefined, 0, 1, 2, 5)),
  )
  .map(([question, maxStep]) => ({ ...question, maxStep }));

const unlimited = () => new Budget({});
const bounded = (query, probe, allowance) =>
  branchAndBound(endsBand(query), probe(query, unlimited()), (_, tests) => allowance(tests));
const finished = (query, bounds) =>
  bounds.candidates.length ? divideAndConquer(query, bounds, unlimited()) : bounds.best;
const methods = {
  outlines: (query) => bounded(query, outlineProbe, () => Infinity).best,
  floods: (query) => bounded(query, floodProbe, () => Infinity).best,
  "divide and conquer": (query) =>
    finished(
      query,
      bounded(query, floodProbe, () => 0),
    ),
  "a hand-over between tests": (query) =>
    finished(
      query,
      bounded(query, floodProbe, (tests) => (tests > query.start % 6 ? 0 : Infinity)),
    ),
  "a hand-over within a test": (query) =>
    finished(
      query,
      bounded(query, outlineProbe, () => 1 + ((query.start + query.goal) % 150)),
    ),
};

describe.each(Object.keys(methods))("%s alone", (method) => {
  test("finds the band that brute force does", () => {
    fc.assert(
      fc.property(questions, ({ grid, ...options }) => {
        fc.pre(!Number.isNaN(valueAt(grid, options.from) * valueAt(grid, options.to)));
        expect(methods[method](queryOf(grid, options))).toEqual(
          bruteWindow(grid, options) ?? ANY_VALUE,
        );
      }),
      { numRuns: runs(500) },
    );
  });

  test("agrees with the solver on grids too big for brute force", () => {
    const maxSteps = fc.constantFrom(undefined, 0.45);
    fc.assert(
      fc.property(fc.nat(1e6), anyDiagonal, maxSteps, (seed, diagonal, maxStep) => {
        const random = randomFrom(seed);
        const values = Float64Array.from({ length: 2000 }, () =>
          random() < 0.05 ? NaN : random() - 0.4,
        );
        const end = () => ({ row: 1 + Math.floor(random() * 38), col: Math.floor(random() * 50) });
        const options = { from: end(), to: end(), diagonal, maxStep };
        for (const { row, col } of [options.from, options.to])
          values.fill(0.1, row * 50 + col - 3, row * 50 + col + 3);
        const grid = { rows: 40, cols: 50, values };
        const { low = -Infinity, high = Infinity } = minRangePath(grid, options);
        expect(methods[method](queryOf(grid, options))).toEqual({ low, high });
      }),
      { numRuns: runs(30) },
    );
  });
});

test("returns a shortest route in the best band, widened by the slack", () => {
  fc.assert(
    fc.property(questions, fc.constantFrom(0, 0, 1, 2.5), ({ grid, ...options }, slack) => {
      const result = minRangePath(grid, { ...options, slack });
      const best = bruteWindow(grid, options);
      if (!best) {
        const blocked = [options.from, options.to].findIndex((end) =>
          Number.isNaN(valueAt(grid, end)),
        );
        const reason = ["start-blocked", "goal-blocked"][blocked] ?? "disconnected";
        expect(result).toEqual({ status: "unreachable", reason });
        return;
      }
      const band = [best.low - slack, best.high + slack];
      expectValidRoute(result, options.from, options.to, windowMoves(grid, options, ...band));
      const walked = result.path.map((cell) => valueAt(grid, cell));
      expect(result).toMatchObject({
        leastRange: best.high - best.low,
        steps: stepsInWindow(grid, options, ...band),
        low: Math.min(...walked),
        high: Math.max(...walked),
        range: Math.max(...walked) - Math.min(...walked),
      });
    }),
    { numRuns: runs(700) },
  );
});

test("takes the lowest of the bands that tie", () => {
  expect(
    minRangePath(
      gridFrom([
        [5, 7],
        [3, 5],
      ]),
    ),
  ).toMatchObject({ range: 2, low: 3, high: 5 });
});

test("takes null in a plain array as no-data", () => {
  const grid = { rows: 2, cols: 2, values: [0, null, 5, 0] };
  expect(minRangePath(grid)).toMatchObject({ range: 5, low: 0, high: 5 });
  expect(minRangePath(grid, { to: { row: 0, col: 1 } }).reason).toBe("goal-blocked");
  expect(minRangePath(grid, { maxStep: 1, diagonal: "open-corners" }).status).toBe("unreachable");
  expect([...textbookSteps(grid)].at(-1).outcome).toEqual({ status: "found", range: 5 });
  expect(fenceOf(grid, {}, { low: 1, high: 9 }, Int32Array.of(3)).below).toBe(-Infinity);
});

test("stops at maxWork and at maxRoute", () => {
  expect(minRangePath(sample, { maxWork: 3 })).toEqual({ status: "limit", limit: "maxWork" });
  expect(minRangePath(sample, { maxRoute: 8 })).toEqual({ status: "limit", limit: "maxRoute" });
  expect(minRangePath(sample, { maxRoute: 9 }).steps).toBe(8);
});

test.each([
  [() => minRangePath(gridFrom([[-1e308, 1e308]])), "bad-grid", "-1e+308 to 1e+308, is not finite"],
  [() => minRangePath(gridFrom([[Infinity]])), "bad-grid", "not finite"],
  [
    () => minRangePath({ rows: 1, cols: 2, values: [1, "2"] }),
    "bad-grid",
    'cell 0,1: expected a number or null, found "2"',
  ],
  [
    () => minRangePath({ rows: 2, cols: 2, values: [1] }),
    "bad-grid",
    "expected 4 numbers, found 1",
  ],
  [() => minRangePath([[1]]), "bad-grid", "gridFrom"],
  [() => minRangePath({ rows: 1e5, cols: 1e5, values: [] }), "too-large", "limit of 67108864"],
  [() => minRangePath(sample, { to: { row: 5, col: 0 } }), "out-of-range", "to: 5,0 is outside"],
  [() => minRangePath(sample, { from: { x: 0, y: 0 } }), "bad-option", "from.row"],
  [() => minRangePath(sample, { diagonal: true }), "bad-option", "found true"],
  [() => minRangePath(sample, { slack: -1 }), "bad-option", "slack"],
  [() => minRangePath(sample, { maxStep: NaN }), "bad-option", "maxStep"],
  [
    () => minRangePath(sample, { maxStep: "1" }),
    "bad-option",
    "maxStep: expected a number of at least 0",
  ],
  [() => minRangePath(sample, { tolerant: 1 }), "bad-option", "tolerant: expected true or false"],
  [() => minRangePath(sample, { maxWork: 1.5 }), "bad-option", "maxWork"],
  [() => gridFrom([[1, 2], [3]]), "bad-grid", "grid[1]: expected 2 numbers, found 1"],
  [() => gridFrom([]), "bad-grid", "rows"],
])("refuses bad input %#", (call, code, message) => {
  expect(call).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

describe("the textbook method", () => {
  const outcomeOf = (...args) => [...textbookSteps(...args)].at(-1).outcome;

  test("tries ranges 4, 1 and 2 on the sample", () => {
    const verdicts = [...textbookSteps(sample)].filter((step) => step.type === "verdict");
    expect(verdicts.map(({ range, passed }) => [range, passed])).toEqual([
      [4, true],
      [1, false],
      [2, true],
    ]);
  });

  test("agrees with brute force", () => {
    fc.assert(
      fc.property(anyQuestion(wholeNumbers, 6), ({ grid, ...options }) => {
        const best = bruteWindow(grid, options);
        expect(outcomeOf(grid, options)).toMatchObject(
          best ? { range: best.high - best.low } : { status: "unreachable" },
        );
      }),
    );
  });

  test("gives up on fractions, on a wide spread and on a spent budget", () => {
    expect(outcomeOf(gridFrom([[0.5, 1]]))).toEqual({ status: "limit", cause: "fractional" });
    expect(outcomeOf(gridFrom([[0, 1e9, -1e9]]))).toEqual({ status: "limit", cause: "too-long" });
    expect(outcomeOf(gridFrom([[1e300, 1e300]]))).toEqual({ status: "limit", cause: "too-long" });
    expect(outcomeOf(sample, { maxWork: 30 })).toEqual({ status: "limit", cause: "too-long" });
  });
});

test("a trace reaches nothing when the start is outside the band", () => {
  expect(bandTrace(sample, {}, { low: 2, high: 9 }).order).toHaveLength(0);
});

test("a fence is the cells outside the band that the region could step to", () => {
  const grid = gridFrom([
    [5, 9, 0],
    [5, 7, 0],
    [2, null, 0],
  ]);
  const band = { low: 4, high: 6 };
  const { order } = bandTrace(grid, {}, band);
  expect(fenceOf(grid, {}, band, order)).toEqual({
    sides: Int8Array.of(0, 1, 0, 0, 1, 0, -1, 0, 0),
    below: 2,
    above: 7,
  });
  expect(fenceOf(grid, { maxStep: 2 }, band, order)).toMatchObject({
    below: -Infinity,
    above: 7,
  });
});
