import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../test/runs";
import { sortCells } from "./sort-cells";

/** A double of either sign that differs from 1 in one 16-bit word, or in all four. */
const nearOne = (shifts) =>
  fc
    .tuple(fc.constantFrom(1, -1), fc.constantFrom(...shifts), fc.nat(0xffff))
    .map(([sign, shift, word]) => sign * (1 + word * 2 ** (shift - 52)));

const anyValues = fc
  .constantFrom(
    fc.double({ noNaN: true }),
    fc.integer({ min: -3, max: 3 }),
    nearOne([0]).map(Math.abs),
    nearOne([16]).map(Math.abs),
    nearOne([0, 16, 32, 48]),
  )
  .chain((value) => fc.array(value, { minLength: 200, maxLength: 500, size: "max" }));

test("sorts by every bit of a double", () => {
  fc.assert(
    fc.property(anyValues, (values) => {
      const cells = Int32Array.from(values.keys());
      const scratch = [0, 1, 2].map(() => new Int32Array(values.length + 1));
      sortCells(cells, values, scratch);
      const sorted = Array.from(cells, (cell) => values[cell] + 0);
      expect(sorted).toEqual(Array.from(Float64Array.from(values).sort(), (value) => value + 0));
      expect(new Set(cells).size).toBe(values.length);
    }),
    { numRuns: runs(60) },
  );
});
