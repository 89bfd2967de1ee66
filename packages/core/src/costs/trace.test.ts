import fc from "fast-check";
import { expect, test } from "vitest";
import { anyGame, EVEN, expectNear, expectRoute, placeOf, UNEVEN } from "../../test/cheapest";
import { runs } from "../../test/runs";
import { cheapestPath } from "./cheapest-path";
import { costTrace } from "./trace";

test("each search visits a cell once, and ends with the route that it promises", () => {
  fc.assert(
    fc.property(anyGame([EVEN[0], ...UNEVEN]), ({ grid, rules, anyEnd }) => {
      const options = { ...rules, from: anyEnd(), to: anyEnd() };
      const cheapest = cheapestPath(grid, options);
      for (const strategy of ["bfs", "dijkstra", "a-star"]) {
        const { order, offers, costs, route } = costTrace(grid, strategy, options);
        expect(new Set(order).size).toBe(order.length);
        expect(order.every((cell) => offers.cells.includes(cell))).toBe(true);
        expect(route.length > 0).toBe(cheapest.status === "found");
        if (route.length === 0) continue;
        const [path, cost] = [route.map((cell) => placeOf(grid, cell)), costs[route.at(-1)]];
        expectRoute(
          { path, cost, steps: path.length - 1 },
          grid,
          options,
          [options.to].flat(),
          cost,
        );
        if (strategy === "bfs") expect(path.length).toBeLessThanOrEqual(cheapest.path.length);
        else expectNear(cost, cheapest.cost);
      }
    }),
    { numRuns: runs(200) },
  );
});

test("A* visits fewer cells than Dijkstra, and BFS wades through what they go round", () => {
  const grid = { rows: 3, cols: 5, values: [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] };
  const options = { to: { row: 0, col: 4 }, costs: { 0: 1, 2: 9 } };
  const [bfs, dijkstra, aStar] = ["bfs", "dijkstra", "a-star"].map((strategy) =>
    costTrace(grid, strategy, options),
  );
  expect([bfs.costs[4], dijkstra.costs[4], aStar.costs[4]]).toEqual([12, 6, 6]);
  expect(aStar.order.length).toBeLessThan(dijkstra.order.length);
  expect([...bfs.offers.cells.subarray(0, 5)]).toEqual([0, 1, 5, 2, 6]);
  expect([...bfs.offers.priorities.subarray(0, 5)]).toEqual([0, 1, 1, 2, 2]);
});
