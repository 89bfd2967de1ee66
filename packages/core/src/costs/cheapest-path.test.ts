import fc from "fast-check";
import { expect, test } from "vitest";
import { anyWorld, EVEN, expectCheapest, plainField, UNEVEN } from "../../test/cheapest";
import { randomFrom } from "../../test/oracles";
import { runs } from "../../test/runs";
import { gridFrom } from "../grid/grid";
import { cheapestPath } from "./cheapest-path";
import { costField } from "./fields";

const empty = (rows, cols) => ({ rows, cols, values: new Uint8Array(rows * cols) });

test.each([
  ["equal", EVEN],
  ["mixed, zero and widely spread", UNEVEN],
])("agrees with a plain Dijkstra on %s costs", (_, pricings) => {
  fc.assert(
    fc.property(anyWorld(pricings), ({ grid, rules, random, anyEnd }) => {
      const from = anyEnd();
      const field = plainField(grid, { ...rules, from });
      for (let query = 0; query < 4; query++) {
        const options = { ...rules, from, to: anyEnd(), closest: random() < 0.7 };
        expectCheapest(cheapestPath(grid, options), grid, options, field);
      }
    }),
    { numRuns: runs(250) },
  );
});

test("costField gives each cell's least cost, up to maxCost", () => {
  fc.assert(
    fc.property(anyWorld([...EVEN, ...UNEVEN]), ({ grid, rules, random, anyEnd }) => {
      const options = { ...rules, from: anyEnd(), maxCost: random() < 0.5 ? 12 : undefined };
      const field = plainField(grid, options);
      const result = costField(grid, options);
      if (field.size === 0) {
        return void expect(result).toEqual({ status: "unreachable", reason: "start-blocked" });
      }
      const values = Float64Array.from(grid.values, (_, cell) =>
        field.get(cell) <= (options.maxCost ?? Infinity) ? field.get(cell) : -1,
      );
      expect(result.distances.values.join()).toBe(values.join());
    }),
    { numRuns: runs(200) },
  );
});

test("stays exact and quick when every price nearly ties", () => {
  const random = randomFrom(1);
  const values = Float64Array.from({ length: 3600 }, () => 1 + random() / 1e4);
  const grid = { rows: 60, cols: 60, values };
  const options = { costs: "values", from: { row: 0, col: 0 }, to: { row: 59, col: 59 } };
  expectCheapest(cheapestPath(grid, { ...options, maxWork: 5 * 3600 }), grid, options);
});

test("a near goal is found without reading the whole grid", () => {
  const read = new Set();
  const values = new Proxy(new Array(300 * 300).fill(0), {
    get(cells, key) {
      read.add(key);
      // Array methods, such as the check for null, see the cells directly.
      return typeof cells[key] === "function" ? cells[key].bind(cells) : cells[key];
    },
  });
  const query = { to: { row: 1, col: 2 }, diagonal: "open-corners" };
  expect(cheapestPath({ rows: 300, cols: 300, values }, query).steps).toBe(2);
  expect(read.size).toBeLessThan(100);
});

test("charges for the cell entered, and not for the start", () => {
  const grid = gridFrom([[7, 2, 3]]);
  const [left, right] = [0, 2].map((col) => ({ row: 0, col }));
  expect(cheapestPath(grid, { costs: "values", from: left, to: right }).cost).toBe(5);
  expect(cheapestPath(grid, { costs: "values", from: right, to: left }).cost).toBe(9);
  expect(cheapestPath(grid, { costs: "values", to: left })).toEqual({
    status: "found",
    cost: 0,
    steps: 0,
    path: [left],
  });
});

test("does not wander over cells that are free", () => {
  expect(cheapestPath(empty(30, 30), { costs: "values" }).steps).toBe(58);
});

test("visits little more than its route on open ground, whatever the diagonals", () => {
  for (const diagonal of ["never", "open-corners", "always"]) {
    const options = { diagonal, costs: { 0: 0.1, 1: 5 }, maxWork: 1000 };
    expect(cheapestPath(empty(200, 500), options).status).toBe("found");
  }
});

test("finds the closest cell to a wall without flooding the grid", () => {
  const grid = empty(500, 500);
  grid.values[5] = 1;
  const { closest } = cheapestPath(grid, { to: { row: 0, col: 5 }, closest: true, maxWork: 50 });
  expect(closest.path.at(-1)).toEqual({ row: 0, col: 4 });
});

test.each([undefined, "values"])("stops at maxWork and maxRoute, with costs %s", (costs) => {
  const grid = empty(40, 40);
  expect(cheapestPath(grid, { costs, maxWork: 20 })).toEqual({ status: "limit", limit: "maxWork" });
  expect(cheapestPath(grid, { costs, maxRoute: 78 }).limit).toBe("maxRoute");
  expect(cheapestPath(grid, { costs, maxRoute: 79 }).steps).toBe(78);
  expect(costField(grid, { costs, maxWork: 1599 }).limit).toBe("maxWork");
  expect(costField(grid, { costs, maxWork: 1600 }).status).toBe("found");
});

test.each([
  [{ costs: { 0: -1 } }, /^costs\[0\]: expected a finite cost of at least 0 .*, found -1$/],
  [{ costs: { 2: NaN } }, /^costs\[2\]: .* found NaN$/],
  [{ costs: { 0: "1" } }, /^costs\[0\]: .* found "1"$/],
  [{ costs: { 0: Infinity } }, /a value left out is a wall/],
  [{ costs: { grass: 1 } }, /^costs: expected a cell's value as each key, found "grass"$/],
  [{ costs: { 1: 1, "1.0": 2 } }, /^costs: 1 has two costs$/],
  [{ costs: {} }, /the table is empty/],
  [{ costs: "value" }, /^costs: expected "values" or .*, found "value"$/],
  [{ costs: new Map([[0, 1]]) }, /found a Map$/],
  [{ costs: [1, 5] }, /found an array$/],
  [{ costs: null }, /found null$/],
  [{ diagonal: true }, /^diagonal: expected one of/],
  [{ cost: { 0: 1 } }, /^unknown option "cost"/],
  [{ from: [{ row: 2, col: 0 }] }, /^from\[0\]: 2,0 is outside the grid/],
])("refuses %o", (options, message) => {
  expect(() => cheapestPath(empty(2, 2), options)).toThrow(message);
  expect(() => costField(empty(2, 2), options)).toThrow(message);
});

test.each([-1, NaN, "3", null])("refuses a maxCost of %o", (maxCost) => {
  expect(() => costField(empty(2, 2), { maxCost })).toThrow(/^maxCost: expected a number/);
});
