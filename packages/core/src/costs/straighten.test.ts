import fc from "fast-check";
import { expect, test } from "vitest";
import { anyWorld, EVEN, expectNear, priceOf, UNEVEN } from "../../test/cheapest";
import { runs } from "../../test/runs";
import { cheapestPath, gridFrom, straighten } from "../index";

const at = (row, col) => ({ row, col });

/** Each cell whose square a line touches, with the length of the line inside it. */
function* crossings(from, to) {
  for (let row = Math.min(from.row, to.row); row <= Math.max(from.row, to.row); row++) {
    for (let col = Math.min(from.col, to.col); col <= Math.max(from.col, to.col); col++) {
      let [enters, leaves] = [0, 1];
      for (const [axis, centre] of Object.entries({ row, col })) {
        if (from[axis] === to[axis]) continue;
        const sides = [-0.5, 0.5].map(
          (side) => (centre + side - from[axis]) / (to[axis] - from[axis]),
        );
        [enters, leaves] = [
          Math.max(enters, Math.min(...sides)),
          Math.min(leaves, Math.max(...sides)),
        ];
      }
      const length = Math.hypot(to.row - from.row, to.col - from.col);
      if (enters <= leaves) yield [{ row, col }, (leaves - enters) * length];
    }
  }
}

const linesOf = (path) => path.slice(1).map((cell, step) => [path[step], cell]);
const sum = (list) => list.reduce((a, b) => a + b, 0);

test("keeps some of a route's cells, whose lines touch no wall and cost no more", () => {
  fc.assert(
    fc.property(anyWorld([...EVEN, ...UNEVEN]), ({ grid, rules, anyCell }) => {
      const options = { ...rules, from: anyCell(), to: anyCell() };
      const route = cheapestPath(grid, options);
      fc.pre(route.status === "found");
      const { path, length } = straighten(grid, route.path, { costs: rules.costs });
      const places = path.map((cell) =>
        route.path.findIndex((one) => one.row === cell.row && one.col === cell.col),
      );
      expect([places[0], places.at(-1)]).toEqual([0, route.steps]);
      expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
      linesOf(path).forEach((line, step) => {
        if (places[step + 1] === places[step] + 1) return;
        for (const [cell] of crossings(...line)) expect(priceOf(grid, rules, cell)).toBeDefined();
      });
      const costOf = (cells) =>
        sum(
          linesOf(cells).flatMap((line) =>
            [...crossings(...line)].map(([cell, part]) => part * (priceOf(grid, rules, cell) ?? 0)),
          ),
        );
      expect(costOf(path)).toBeLessThanOrEqual(costOf(route.path) * (1 + 1e-9));
      expectNear(
        length,
        sum(linesOf(path).map(([a, b]) => Math.hypot(a.row - b.row, a.col - b.col))),
      );
      const corners = cheapestPath(grid, { ...options, corners: true }).path;
      expect(straighten(grid, corners, { costs: rules.costs })).toEqual({ path, length });
    }),
    { numRuns: runs(200) },
  );
});

test("crosses open ground in one line, and bends round a wall and a swamp", () => {
  const field = { rows: 40, cols: 90, values: new Uint8Array(3600) };
  expect(straighten(field, cheapestPath(field).path)).toEqual({
    path: [at(0, 0), at(39, 89)],
    length: expect.closeTo(Math.hypot(39, 89), 9),
  });
  const map = gridFrom([
    [0, 0, 2, 0, 0],
    [0, 0, 0, 0, 0],
  ]);
  for (const costs of [{ 0: 1 }, { 0: 1, 2: 9 }]) {
    const { path } = cheapestPath(map, { to: at(0, 4), costs });
    expect(straighten(map, path, { costs }).path).toEqual([at(0, 0), at(1, 2), at(0, 4)]);
  }
});

test.each([
  [[], /^path: expected an array of at least 1 cell/],
  [[at(0, 0), at(0, 3)], /^path\[1\]: 0,3 is outside the grid/],
  [[at(0, 0), at(0, 2)], /^path\[1\]: the way to it crosses a wall/],
])("refuses the path %j", (path, message) => {
  expect(() => straighten(gridFrom([[0, 1, 0]]), path)).toThrow(message);
});
