import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runs } from "../test/runs";
import { cheapestPath, gridFrom, minRangePath, trailPath } from "./index";
import { discard, table, withinMemory } from "./memory";

const refusal = () => new Error("spent");

// Node 20 has no `transfer`, and without it a table that is used after its discard still works.
const own = ArrayBuffer.prototype.transfer;
beforeAll(() => {
  ArrayBuffer.prototype.transfer ??= function () {
    return structuredClone(this, { transfer: [this] });
  };
});
afterAll(() => {
  ArrayBuffer.prototype.transfer = own;
});

test("counts the tables that are live at once, and frees them all afterwards", () => {
  const last = withinMemory(100, refusal, () => {
    discard(table(Uint8Array, 100));
    return table(Uint8Array, 100);
  });
  expect(last.length).toBe(0);
  const both = () => [table(Uint8Array, 100), table(Uint8Array, 1)];
  expect(() => withinMemory(100, refusal, both)).toThrow("spent");
  expect(both()[0].length).toBe(100);
});

test("changes no answer", () => {
  const cost = fc.constantFrom(null, 1e-6, 1, 2, 3.5, 1e5);
  const rows = fc.array(fc.array(cost, { minLength: 30, maxLength: 30 }), { minLength: 4 });
  const options = fc.record({
    diagonal: fc.constantFrom("never", "always"),
    turnCost: fc.constantFrom(0, 2),
    size: fc.constantFrom(1, 2),
  });
  const minimize = fc.constantFrom("time", "climb", "peak");
  const property = fc.property(rows, options, minimize, (rows, options, minimize) => {
    const grid = gridFrom(rows);
    const via = [{ row: 1, col: 9 }];
    const answers = () => [
      cheapestPath(grid, { costs: "values", closest: true, ...options }),
      minRangePath(grid, { diagonal: options.diagonal }),
      trailPath(grid, { cellSize: 1e5, maxSlope: Infinity, minimize, via }),
    ];
    expect(withinMemory(2 ** 24, refusal, answers)).toEqual(answers());
  });
  fc.assert(property, { seed: 1, numRuns: runs(300) });
});

test("stops a search whose queue outgrows it", () => {
  const lanes = Array.from({ length: 300 }, (_, row) =>
    Array.from({ length: 300 }, (_, col) => (row % 3 && col ? 1e5 + col : 1e-6)),
  );
  const search = () => cheapestPath(gridFrom(lanes), { costs: "values", diagonal: "always" });
  expect(() => withinMemory(2 ** 21, refusal, search)).toThrow("spent");
  expect(withinMemory(2 ** 23, refusal, search).status).toBe("found");
});
