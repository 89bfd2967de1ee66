import { cheapestPath } from "@gridwave/core";
import { costTrace, queueAfter } from "@gridwave/core/trace";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "./analysis";
import { presets } from "./presets";
import { costOf, queueAt, runOf, wayAt } from "./run";

test("the queue and the way at any step are those of the search run up to that step", () => {
  const anyCosts = fc.array(fc.constantFrom(-1, 1, 1, 2, 9), { minLength: 20, maxLength: 20 });
  const anyStrategy = fc.constantFrom("bfs", "dijkstra", "a-star");
  fc.assert(
    fc.property(
      anyCosts,
      anyStrategy,
      fc.constantFrom("never", "always"),
      (values, strategy, diagonal) => {
        const trace = costTrace({ rows: 4, cols: 5, values }, strategy, {
          costs: "values",
          diagonal,
        });
        const run = runOf(strategy, trace);
        for (let step = 0; step <= trace.order.length; step++) {
          const queue = queueAfter(trace, step);
          const { length, front } = queueAt(run, step, 3);
          expect(length).toBe(queue.length);
          expect(front.map(({ priority }) => priority)).toEqual(
            queue.slice(0, 3).map(({ priority }) => priority),
          );
          if (step < trace.order.length) expect(front[0].cell).toBe(trace.order[step]);
        }
        if (trace.route.length > 0)
          expect([...wayAt(run, trace.order.length)]).toEqual(trace.route);
      },
    ),
  );
});

test("the examples end as their lessons say", () => {
  const [swamp, field, cup, road] = ["swamp", "field", "cup", "road"].map((name) => {
    const { grid, from, to } = presets[name]();
    const { runs, cost } = analyse(presets[name]());
    expect(cost).toBe(cheapestPath(grid, { from, to, costs: "values" }).cost);
    return runs;
  });
  expect(swamp.map(costOf)).toEqual([31, 13, 13]);
  expect(field.map(costOf)).toEqual([5, 5, 5]);
  expect(field[2].order).toEqual(field[2].route);
  const deadEnd = [2, 3, 4].flatMap((row) => [3, 4, 5].map((col) => 10 * row + col));
  expect([...cup[2].order]).toEqual(expect.arrayContaining(deadEnd));
  expect(road[2].route[1]).toBe(road[2].route[0] - 1);
  expect(road[2].order.length).toBeGreaterThan(0.6 * road[1].order.length);
});
