import fc from "fast-check";
import { expect, test } from "vitest";
import { anyWorld, EVEN, expectCheapest, numberOf, plainField, UNEVEN } from "../../test/cheapest";
import { randomFrom } from "../../test/oracles";
import { runs } from "../../test/runs";
import { cheapestPath } from "./cheapest-path";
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
    { numRuns: runs(numRuns) },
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

/** A map of mixed costs with a room, whose door is in the middle of its top wall. */
function withRoom(side, room) {
  const grid = empty(side, side);
  const top = side - room - 1;
  for (let along = top; along < side; along++)
    grid.values[top * side + along] = grid.values[along * side + top] = 1;
  return { finder: new Pathfinder(grid, { costs: { 0: 1, 2: 5 } }), door: at(top, side - 2) };
}

test("finds out that a goal is walled off without searching the map, whatever is set", () => {
  const { finder, door } = withRoom(200, 5);
  for (let round = 0; round < 3; round++) {
    expect(finder.find({ maxWork: 0 }).reason).toBe("disconnected");
    finder.set(at(9, 9), round % 2);
    expect(finder.find({ maxWork: 0 }).reason).toBe("disconnected");
    expect(finder.find({ closest: true, maxWork: 1200 }).closest.steps).toBe(392);
    finder.set(door, 0);
    expect(finder.find().status).toBe("found");
    finder.set(door, 1);
  }
});

test("remembers a wall that parts the map in two", () => {
  const { finder } = withRoom(200, 140);
  expect(finder.find().reason).toBe("disconnected");
  finder.set(at(100, 100), 1);
  finder.set(at(100, 100), 0);
  expect(finder.find({ to: at(100, 100), maxWork: 0 }).reason).toBe("disconnected");
  expect(finder.find({ from: at(150, 150) }).status).toBe("found");
});

test("stays exact as walled-off parts are learnt, joined and parted", () => {
  const random = randomFrom(7);
  const anyCell = () => at(Math.floor(random() * 70), Math.floor(random() * 70));
  const barriers = Array.from({ length: 60 }, (_, row) => ({ from: at(row, 30), to: at(row, 31) }));
  for (const rules of [
    {},
    { barriers },
    { hex: "odd-q" },
    { size: 2 },
    { diagonal: "one-corner" },
  ]) {
    const density = rules.size ? 0.13 : rules.hex ? 0.45 : 0.36;
    const values = Uint8Array.from({ length: 4900 }, () => +(random() < density));
    const [grid, map] = [
      { rows: 70, cols: 70, values },
      { ...rules, costs: { 0: 1, 2: 5 } },
    ];
    const finder = new Pathfinder(grid, map);
    for (let turn = 0; turn < 600; turn++) {
      const [cell, query] = [anyCell(), { from: anyCell(), to: anyCell() }];
      values[numberOf(grid, cell)] = +(random() < density);
      finder.set(cell, values[numberOf(grid, cell)]);
      expect(finder.find(query).cost).toBe(cheapestPath(grid, { ...map, ...query }).cost);
    }
  }
});

test.each([{}, { costs: { 0: 1, 2: 5 } }, { turnCost: 1 }])(
  "does a slice at a time, with %o",
  (rules) => {
    const grid = empty(80, 80);
    for (let row = 0; row < 79; row++) grid.values[row * 80 + 40] = 1;
    const query = { to: at(0, 79) };
    const finder = new Pathfinder(grid, rules);
    const totals = [0, ...finder.search({ ...query, slice: 20 })];
    const slices = totals.slice(1).map((total, turn) => total - totals[turn]);
    expect(slices.length).toBeGreaterThan(3);
    // A scan of jump points is not cut short.
    expect(Math.max(...slices)).toBeLessThanOrEqual(rules.costs || rules.turnCost ? 20 : 100);
    const limited = finder.search({ ...query, slice: Infinity, maxWork: 30 });
    expect(limited.next()).toEqual({ done: true, value: { status: "limit", limit: "maxWork" } });
  },
);

test("a search answers for the map as it is at its end, however often that changes", () => {
  const finder = new Pathfinder(empty(3, 200), { costs: { 0: 1, 2: 5 } });
  const from = at(0, 0);
  const search = finder.search({ from, to: at(0, 199), slice: 10 });
  from.col = 100;
  let step = search.next();
  for (let turn = 0; !step.done; turn++) {
    finder.set(at(0, 1), turn % 2 ? 2 : 1);
    step = search.next();
  }
  expect(step.value).toMatchObject({ cost: 201, steps: 201 });

  const early = finder.search({ to: at(0, 0) });
  finder.set(at(0, 0), 1);
  expect(early.next().value.reason).toBe("start-blocked");
});

test("avoid leaves the map and prepare as they were", () => {
  const grid = empty(60, 60);
  for (let row = 0; row < 59; row++) grid.values[row * 60 + 30] = 1;
  const finder = new Pathfinder(grid);
  const query = { to: at(0, 59) };
  finder.prepare();
  expect(finder.find({ ...query, avoid: [at(59, 30)] }).reason).toBe("disconnected");
  expect(finder.find({ ...query, avoid: [at(59, 30)], maxWork: 1 }).limit).toBe("maxWork");
  expect(finder.find({ ...query, maxWork: 9 }).cost).toBe(177);
});

test("a prepared route does not hug a staircase of corners", () => {
  const grid = empty(40, 40);
  for (let row = 2; row < 38; row++) grid.values.fill(1, row * 40, row * 40 + row);
  const finder = new Pathfinder(grid);
  finder.prepare();
  expect(finder.find({ corners: true }).path).toHaveLength(3);
});

test("reach costs what it visits, and says why a cell is out of it", () => {
  const finder = new Pathfinder(empty(1024, 1024));
  const range = finder.reach({ from: at(500, 500), maxCost: 6, maxWork: 85 });
  expect([range.status, range.cells.length]).toEqual(["found", 85]);
  expect(range.routeTo(at(500, 507))).toEqual({ status: "limit", limit: "maxCost" });
  expect(finder.reach({ maxWork: 3 })).toMatchObject({ limit: "maxWork", cells: { length: 3 } });
});

test.each([
  [{ hex: "odd" }, /^hex: expected one of odd-r/],
  [{ hex: "odd-r", diagonal: "always" }, "diagonal cannot be used with hex"],
  [{ hex: "odd-r", size: 2 }, "size cannot be used with hex"],
  [{ diagonalCost: 1.5 }, "diagonalCost cannot be used without diagonal"],
  [{ diagonal: "always", diagonalCost: 3 }, /^diagonalCost: expected a number from 1 to 2/],
  [{ size: 0 }, /^size: expected a whole number of at least 1/],
  [{ turnCost: Infinity }, /^turnCost: expected a finite number/],
  [{ barriers: [[0, 1]] }, /^barriers\[0\]: expected \{ from, to \}/],
  [{ barriers: [{ from: at(0, 0), to: at(1, 1) }] }, /^barriers\[0\]: .* do not share a side/],
  [{ barriers: [{ from: at(0, 0), to: at(0, 0) }] }, /^barriers\[0\]: .* do not share a side/],
  [{ avoid: at(0, 0) }, /^avoid: expected an array of cells/],
  [{ avoid: [at(0, 9)] }, /^avoid\[0\]: 0,9 is outside the grid/],
  [{ within: 0.5 }, /^within: expected a whole number/],
  [{ corners: 1 }, /^corners: expected true or false/],
  [{ headings: { from: at(0, 1) } }, "headings cannot be used without turnCost"],
  [{ turnCost: 1, headings: { to: at(1, 1) } }, /^headings.to: expected one of the map's steps/],
  [{ turnCost: 1, headings: { start: at(0, 1) } }, /^unknown option "start"/],
])("refuses %j", (options, message) => {
  expect(() => cheapestPath(empty(2, 2), options)).toThrow(message);
});

test("refuses a reach with turns, and a slice of nothing, at once", () => {
  expect(() => new Pathfinder(empty(2, 2), { turnCost: 1 }).reach()).toThrow(/with turnCost/);
  expect(() => new Pathfinder(empty(2, 2)).search({ slice: 0 })).toThrow(/^slice: expected/);
});
