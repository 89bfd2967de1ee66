import fc from "fast-check";
import { expect, test } from "vitest";
import { randomFrom } from "../../test/oracles";
import { runs } from "../../test/runs";
import { gridFrom } from "../grid/grid";
import { Budget } from "../search/budget";
import { minRangePath } from "./min-range";
import { queryOf } from "./query";
import { bandTrace } from "./textbook";
import { OutlineWalk } from "./walk";

function walk(grid, options, band, maxSteps = Infinity) {
  const { moves, start, goal } = queryOf(grid, options);
  return new OutlineWalk(moves, band).run(start, goal, maxSteps, new Budget({}));
}

const steep = { diagonal: "always", maxStep: 3 };
const everything = { low: 0, high: 9 };

test("what a walk finds is true, on grids full of diagonals that cross", () => {
  fc.assert(
    fc.property(fc.nat(1e6), fc.constantFrom("always", "open-corners"), (seed, diagonal) => {
      const random = randomFrom(seed);
      const upTo = (count) => Math.floor(random() * count);
      const values = Float64Array.from({ length: 49 }, (_, cell) =>
        random() < 0.04 ? NaN : (cell % 2) * 5 + upTo(8),
      );
      const grid = { rows: 7, cols: 7, values };
      const [from, to] = [0, 1].map(() => ({ row: upTo(7), col: upTo(7) }));
      const ends = [from, to].map(({ row, col }) => values[row * 7 + col]);
      fc.pre(!ends.includes(NaN));
      const options = { from, to, diagonal, maxStep: 2 + upTo(3) };
      const band = { low: Math.min(...ends, upTo(4)), high: Math.max(...ends, 12 - upTo(4)) };
      const joins = (band) => bandTrace(grid, options, band).route.length > 0;

      const { finding, jumps } = walk(grid, options, band);
      if (finding.joined) {
        expect(finding.route.low >= band.low && finding.route.high <= band.high).toBe(true);
        expect(jumps.length > 0 || joins(finding.route)).toBe(true);
      } else {
        expect(finding.below < band.low && finding.above > band.high).toBe(true);
        expect(joins({ low: finding.below + 0.5, high: finding.above - 0.5 })).toBe(false);
      }
    }),
    { numRuns: runs(5000) },
  );
});

test("a route cannot change diagonals in a saddle", () => {
  const saddle = gridFrom([
    [0, 9],
    [9, 0],
  ]);
  const options = { ...steep, to: { row: 0, col: 1 } };
  expect(walk(saddle, options, everything).jumps).toHaveLength(1);
  expect(minRangePath(saddle, options).status).toBe("unreachable");
});

test("a block with one gentle side is no saddle", () => {
  const block = gridFrom([
    [0, 6],
    [9, 3],
  ]);
  expect(walk(block, { ...steep, to: { row: 0, col: 1 } }, everything)).toMatchObject({
    finding: { joined: true },
    jumps: [],
  });
});

test("a jump into a dead end is undone on the way back", () => {
  const grid = gridFrom([
    [0, 9, 0],
    [9, 0, null],
  ]);
  expect(walk(grid, { ...steep, to: { row: 0, col: 2 } }, everything)).toMatchObject({
    finding: { joined: true },
    jumps: [],
  });
});

test("a walk gives up after its steps", () => {
  const row = gridFrom([[0, 0, 0, 0]]);
  expect(walk(row, {}, everything, 3).finding.joined).toBe(true);
  expect(walk(row, {}, everything, 2).finding).toBeUndefined();
});
