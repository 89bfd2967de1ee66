import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../test/runs";
import { minRangePath } from "./min-range";

const crosses = (values, maxStep, tolerant) =>
  minRangePath({ rows: 1, cols: values.length, values }, { maxStep, tolerant }).status === "found";

/** Whether slack lets the route cut through the middle of the top row. */
function cutsThrough(Values, level, middle, slack) {
  const values = Values.of(level, middle, level, level, level, level);
  const options = { to: { row: 0, col: 2 }, slack };
  return minRangePath({ rows: 2, cols: 3, values }, options).steps === 2;
}

test.each([
  [Float32Array.of(100.1, 100.2, 100.3), 0.1, true],
  [Float64Array.of(5000000.1, 5000000.2, 5000000.3), 0.1, true],
  [[0.2, 0.1 + 0.2], 0.1, true],
  [[0, 0.1000000005], 0.1, false],
  [[0.3, 0.1 + 0.2], 0, false],
  [Float32Array.of(8848.123, 8848.124, 8848.125), 0.001, true],
  [Float32Array.of(8848.123, 8848.125), 0.001, false],
  [Float32Array.of(16777214, 16777215), 0.9, false],
  [Float32Array.of(0, 0.1), 0.1, true],
  [[2 ** 53 - 3, 2 ** 53 - 1], 1.5, false],
  [[500000000000000.1, 500000000000000.2], 0.1, true],
  [[500000000000000.1, 500000000000000.3], 0.1, false],
])("%s with a step limit of %d: %s", (values, maxStep, expected) => {
  expect(crosses(values, maxStep)).toBe(expected);
});

test("a huge value loosens nothing elsewhere", () => {
  const grid = { rows: 1, cols: 3, values: Float32Array.of(0.1, 0.2001, 3e38) };
  const options = { to: { row: 0, col: 1 }, maxStep: 0.1, tolerant: true };
  expect(minRangePath(grid, options).status).toBe("unreachable");
});

test("the stored values are compared as they are only when asked", () => {
  expect(crosses([0.3, 0.4], 0.1, false)).toBe(false);
  expect(crosses([0.3, 0.4], 0.1)).toBe(true);
});

describe.each([
  ["32-bit floats", Float32Array, 6, 30],
  ["doubles", Float64Array, 15, 290],
])("for %s, at any magnitude", (_, Values, digits, maxExponent) => {
  const anyUnits = fc.integer({ min: 0, max: digits }).chain((length) => {
    const most = 10 ** length - 1;
    return fc.integer({ min: -most, max: most });
  });
  const anyExponent = fc.oneof(
    fc.integer({ min: -6, max: 2 }),
    fc.integer({ min: -maxExponent, max: maxExponent }),
  );

  test("a limit allows its own decimal, and not one more in the last digit", () => {
    fc.assert(
      fc.property(anyUnits, anyUnits, anyExponent, (a, b, exponent) => {
        const units = Math.abs(a - b);
        fc.pre(units > 0 && units < 10 ** digits);
        const typed = (count) => Number(`${count}e${exponent}`);
        const values = Values.of(typed(a), typed(b));
        expect(crosses(values, typed(units))).toBe(true);
        expect(crosses(values, typed(units - 1))).toBe(false);
        expect(cutsThrough(Values, typed(a), typed(b), typed(units))).toBe(true);
        expect(cutsThrough(Values, typed(a), typed(b), typed(units - 1))).toBe(false);
      }),
      { numRuns: runs(1500) },
    );
  });
});
