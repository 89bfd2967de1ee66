import fc from "fast-check";
import { expect, test } from "vitest";
import { anyWorld, EVEN, expectNear, placeOf, stepCost, UNEVEN } from "../../test/cheapest";
import { cheapestPath } from "./cheapest-path";
import { costTrace, queueAfter } from "./trace";

test("each search takes the head of its queue, and ends with the route that it promises", () => {
  fc.assert(
    fc.property(anyWorld([EVEN[0], ...UNEVEN]), ({ grid, rules, random, anyEnd }) => {
      const options = { ...rules, from: anyEnd(), to: anyEnd() };
      const cheapest = cheapestPath(grid, options);
      const [bfs, dijkstra, aStar] = ["bfs", "dijkstra", "a-star"].map((strategy) => {
        const trace = costTrace(grid, strategy, options);
        expect(trace.route.length > 0).toBe(cheapest.status === "found");
        const visits = Math.floor(random() * trace.order.length);
        const [head] = queueAfter(trace, visits);
        expect([head?.cell, head?.cost]).toEqual([trace.order[visits], trace.costs[head?.cell]]);
        return trace;
      });
      if (cheapest.status !== "found") return;
      for (const { costs, route } of [dijkstra, aStar]) {
        expectNear(costs[route.at(-1)], cheapest.cost);
      }
      const path = bfs.route.map((cell) => placeOf(grid, cell));
      const steps = path.slice(1).map((cell, at) => stepCost(grid, rules, path[at], cell));
      expect(bfs.costs[bfs.route.at(-1)]).toBe(steps.reduce((a, b) => a + b, 0));
      expect(steps.length).toBeLessThanOrEqual(cheapest.steps);
    }),
    { numRuns: 60 },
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
  expect(queueAfter(bfs, 2)).toEqual([
    { cell: 5, cost: 1, priority: 1 },
    { cell: 2, cost: 10, priority: 2 },
    { cell: 6, cost: 2, priority: 2 },
  ]);
});
