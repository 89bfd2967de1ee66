import fc from "fast-check";
import { expect, test } from "vitest";
import { anyWorld, EVEN, expectCheapest, numberOf, plainField, UNEVEN } from "../../test/cheapest";
import { Pathfinder } from "./pathfinder";

const at = (row, col) => ({ row, col });
const empty = (rows, cols) => ({ rows, cols, values: new Uint8Array(rows * cols) });

test.each([
  ["equal", EVEN, 150],
  ["mixed, zero and widely spread", UNEVEN, 60],
])("stays exact through edits, prepared or not, on %s costs", (_, pricings, numRuns) => {
  fc.assert(
    fc.property(anyWorld(pricings), ({ grid, rules, random, anyCell, anyEnd, anyValue }) => {
      const finder = new Pathfinder(grid, rules);
      const edited = { ...grid, values: [...grid.values] };
      for (let round = 0; round < 2; round++) {
        const from = anyEnd();
        const field = plainField(edited, { ...rules, from });
        for (let turn = 0; turn < 8; turn++) {
          if (turn === 3) finder.prepare();
          const query = { from, to: anyEnd(), closest: random() < 0.3 };
          expectCheapest(finder.find(query), edited, { ...rules, ...query }, field);
        }
        for (let edit = 0; edit < 12; edit++) {
          const [cell, value] = [anyCell(), anyValue(0.5)];
          finder.set(cell, value);
          edited.values[numberOf(grid, cell)] = value;
        }
      }
    }),
    { numRuns },
  );
});

test.each([
  ["a typed array", () => Uint8Array.of(1, 1, 1)],
  ["a Buffer", () => Buffer.from([1, 1, 1])],
  ["a plain array", () => [1, 1, 1]],
])("edits its own copy of %s, with any value", (_, make) => {
  const values = make();
  const finder = new Pathfinder({ rows: 1, cols: 3, values }, { costs: "values" });
  values[2] = 9;
  for (const value of [7, 300, 0.25]) {
    finder.set(at(0, 1), value);
    expect(finder.find().cost).toBe(value + 1);
  }
  finder.set(at(0, 1), null);
  expect(finder.find().reason).toBe("disconnected");
  expect([...values]).toEqual([1, 1, 9]);
});

test("a short query does little work on a large grid", () => {
  for (const diagonal of ["never", "open-corners", "always"]) {
    const finder = new Pathfinder(empty(1024, 1024), { diagonal });
    for (let row = 498; row <= 502; row++) finder.set(at(row, 504), 1);
    const query = { from: at(500, 500), to: at(500, 508), maxWork: 200 };
    expect(finder.find(query).status).toBe("found");
  }
});

test.each([{ 0: 1 }, { 0: 1, 2: 5 }])("prepare spares work at a wall, with costs %o", (costs) => {
  const grid = empty(60, 60);
  for (let row = 0; row < 59; row++) grid.values[row * 60 + 30] = 1;
  for (let cell = 61; cell < 3400; cell += 47) grid.values[cell] = 1;
  const finder = new Pathfinder(grid, { costs });
  const query = { from: at(0, 0), to: at(0, 59) };
  const { cost } = finder.find(query);
  expect(finder.find({ ...query, maxWork: 400 }).limit).toBe("maxWork");
  finder.prepare();
  expect(finder.find({ ...query, maxWork: 400 }).cost).toBe(cost);
});

test("refuses bad edits and unknown options", () => {
  const finder = new Pathfinder(empty(2, 2));
  expect(() => finder.set(at(2, 0), 1)).toThrow(/^cell: 2,0 is outside the grid/);
  expect(() => finder.set(at(0, 0), "1")).toThrow('value: expected a number or null, found "1"');
  expect(() => finder.find({ diagonal: "always" })).toThrow(/^unknown option "diagonal"/);
  expect(() => finder.find({ closest: "no" })).toThrow(/^closest: expected true or false/);
  expect(() => new Pathfinder(empty(2, 2), { to: at(0, 0) })).toThrow(/^unknown option "to"/);
});
