import fc from "fast-check";
import { expect, test } from "vitest";
import { anyQuestion, anyWall, cellsOf, naiveBfs, stepsFrom, valueAt } from "../../test/oracles";
import { runs } from "../../test/runs";
import { gridFrom } from "./grid";
import { regions } from "./regions";

test("numbers the regions in reading order, as a flood from each new cell does", () => {
  const anyBy = fc.constantFrom(undefined, "value");
  fc.assert(
    fc.property(anyQuestion(anyWall, 8), anyBy, ({ grid, diagonal }, by) => {
      const values = new Int32Array(grid.values.length).fill(-1);
      const sizes = [];
      cellsOf(grid).forEach((first, at) => {
        const isAlike = (value) => value === (by ? valueAt(grid, first) : 0);
        if (values[at] >= 0 || !isAlike(valueAt(grid, first))) return;
        const region = naiveBfs([first], (cell) =>
          stepsFrom(grid, cell, { diagonal }, isAlike).filter((to) => isAlike(valueAt(grid, to))),
        );
        for (const { state } of region) values[state.row * grid.cols + state.col] = sizes.length;
        sizes.push(region.length);
      });
      expect(regions(grid, { diagonal, by })).toEqual({
        status: "found",
        count: sizes.length,
        sizes,
        labels: { ...grid, values },
      });
    }),
    { numRuns: runs(300) },
  );
});

test("counts each cell of a region as work", () => {
  const grid = gridFrom([[0, 0, 1, 0]]);
  expect(regions(grid, { maxWork: 3 }).count).toBe(2);
  expect(regions(grid, { maxWork: 2 })).toEqual({ status: "limit", limit: "maxWork" });
});

test("refuses an option that it does not know", () => {
  const grid = gridFrom([[0]]);
  expect(() => regions(grid, { diagonals: "always" })).toThrow('unknown option "diagonals"');
  expect(() => regions(grid, { by: "colour" })).toThrow('by: expected "value", found "colour"');
});
