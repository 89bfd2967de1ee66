import { expect, onTestFinished, test, vi } from "vitest";
import { bfs, dijkstra, distanceField, gridFrom, gridPath, wallBreakPath } from "../index";
import { Budget } from "./budget";

const grid = gridFrom([[0, 0, 0]]);
const noMoves = { from: [0], neighbors: () => [] };

test.each([
  ["bfs", 2 ** 22, () => bfs(noMoves)],
  ["dijkstra", 2 ** 22, () => dijkstra(noMoves)],
  ["wallBreakPath", 2 ** 24 + 6, () => wallBreakPath(grid)],
  ["gridPath", Infinity, () => gridPath(grid)],
  ["distanceField", Infinity, () => distanceField(grid)],
])("%s may visit %d states by default", (_, most, search) => {
  const run = vi.spyOn(Budget.prototype, "run");
  onTestFinished(() => run.mockRestore());
  search();
  const [budget] = run.mock.contexts;
  expect(budget.spent + budget.left).toBe(most);
});

test("allows a route of exactly maxRoute states, and never more than 2^24", () => {
  const lengthOf = (options, states) => {
    const budget = new Budget(options);
    return budget.run(() => budget.checkRoute(states))?.limit ?? states;
  };
  expect([3, 4].map((states) => lengthOf({ maxRoute: 3 }, states))).toEqual([3, "maxRoute"]);
  expect(lengthOf({ maxRoute: Infinity }, 2 ** 24 + 1)).toBe("maxRoute");
});
