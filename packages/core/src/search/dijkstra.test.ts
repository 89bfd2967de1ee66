import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { runs } from "../../test/runs";
import { dijkstra, dijkstraReach } from "./dijkstra";

const SIZE = 10;
const state = fc.nat(SIZE - 1);
const move = fc.tuple(state, fc.constantFrom(0, 0.5, 1, 1, 2, 3, 7, 2 ** 30, Infinity));
const each = (item) => fc.array(item, { minLength: SIZE, maxLength: SIZE });
const spaces = fc.record({
  moves: each(fc.array(move, { maxLength: 5 })),
  from: fc.array(state, { maxLength: 2 }),
  maxCost: fc.option(fc.nat(8), { nil: Infinity, freq: 2 }),
});

/** By Bellman and Ford's method. */
function costsFrom(moves, starts) {
  const costs = moves.map((_, at) => (starts.includes(at) ? 0 : Infinity));
  for (const _ of moves) {
    for (const [at, list] of moves.entries()) {
      for (const [to, cost] of list) costs[to] = Math.min(costs[to], costs[at] + cost);
    }
  }
  return costs;
}
const moveCost = (moves, from, to) =>
  Math.min(...moves[from].filter(([next]) => next === to).map(([, cost]) => cost));

test("finds a cheapest route with any estimate that never overshoots", () => {
  const shares = fc.option(each(fc.constantFrom(0, 0.5, 1)));
  fc.assert(
    fc.property(spaces, state, shares, ({ moves, from, maxCost }, goal, shares) => {
      const estimate = (at) => (shares[at] ? shares[at] * costsFrom(moves, [at])[goal] : 0);
      const result = dijkstra({
        from,
        maxCost,
        neighbors: (at) => moves[at],
        isGoal: (at) => at === goal,
        estimate: shares ? estimate : undefined,
      });
      const least = costsFrom(moves, from)[goal];
      if (least === Infinity) {
        expect(result.status).toMatch(maxCost < Infinity ? /unreachable|limit/ : /unreachable/);
      } else if (least > maxCost) expect(result).toEqual({ status: "limit", limit: "maxCost" });
      else {
        const { path, steps, cost } = result;
        const paid = path.slice(1).reduce((sum, to, at) => sum + moveCost(moves, path[at], to), 0);
        expect([cost, paid, path[steps]]).toEqual([least, least, goal]);
        expect(from).toContain(path[0]);
      }
    }),
    { numRuns: runs(3000) },
  );
});

test("reaches each state within the cost once, cheapest first, and says if more lie beyond", () => {
  fc.assert(
    fc.property(spaces, ({ moves, from, maxCost }) => {
      const costs = costsFrom(moves, from);
      const finite = costs.filter((cost) => cost < Infinity).sort((a, b) => a - b);
      const reach = dijkstraReach({ from, maxCost, neighbors: (at) => moves[at] });
      for (const least of finite.filter((cost) => cost <= maxCost)) {
        const { state, cost, parent } = reach.next().value;
        const paid = parent === undefined ? 0 : costs[parent] + moveCost(moves, parent, state);
        expect([cost, costs[state], paid]).toEqual([least, least, least]);
      }
      expect(reach.next().value.status).toBe(finite.at(-1) > maxCost ? "limit" : "unreachable");
    }),
    { numRuns: runs(1000) },
  );
});

test("tries a state's moves only when the next state is asked for", () => {
  const neighbors = vi.fn(({ n }) => [[{ n: n + 1 }, 1]]);
  const [first] = dijkstraReach({ from: [{ n: 0 }], neighbors, key: ({ n }) => n });
  expect(first).toEqual({ state: { n: 0 }, cost: 0, parent: undefined });
  expect(neighbors).not.toHaveBeenCalled();
});

test("ends an endless search at maxWork, and refuses a route past maxRoute", () => {
  const line = { from: [0], neighbors: (n) => [[n + 1, 0]] };
  expect(dijkstra({ ...line, maxWork: 50 })).toEqual({ status: "limit", limit: "maxWork" });
  expect([...dijkstraReach({ ...line, maxWork: 50 })]).toHaveLength(50);
  expect(dijkstra({ ...line, isGoal: (n) => n === 3, maxRoute: 3 }).limit).toBe("maxRoute");
});

test.each([
  [{ neighbors: () => [[1, -1]] }, "a move's cost: expected a number of at least 0, found -1"],
  [{ neighbors: () => [[1, NaN]] }, "found NaN"],
  [{ neighbors: () => [[1, "2"]] }, 'found "2"'],
  [{ neighbors: () => [1] }, "neighbors: expected [state, cost] pairs, found 1"],
  [{ estimate: () => NaN }, "estimate: expected a number"],
  [{ maxCost: -1 }, "maxCost: expected a number of at least 0"],
  [{ from: [[0, 0]] }, "key: expected a function, since the states are objects"],
  [{ heuristic: () => 0 }, 'unknown option "heuristic"'],
])("refuses bad options: %#", (options, message) => {
  expect(() => dijkstra({ from: [0], neighbors: () => [], ...options })).toThrow(message);
});
