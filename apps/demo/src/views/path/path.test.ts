import { cheapestPath } from "@gridwave/core";
import { HEX_LAYOUTS, MAP_DIAGONALS } from "@gridwave/core/checks";
import { conversions } from "@gridwave/formats/scenes";
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyse } from "./analysis";
import { costOf, queueAt, wayAt } from "./cost-replay";
import { presets } from "./presets";

/** The priorities of the cells that wait after some visits, least first. */
function queueAfter({ order, offers }, visits) {
  const waiting = new Map();
  offers.cells.forEach((cell, at) => {
    if (offers.joined[at] <= visits) waiting.set(cell, offers.priorities[at]);
  });
  for (const cell of order.subarray(0, visits)) waiting.delete(cell);
  return [...waiting.values()].sort((a, b) => a - b);
}

const anyCosts = fc.array(fc.constantFrom(-1, 1, 1, 1, 2, 9), { minLength: 20, maxLength: 20 });
const anyMoves = fc.constantFrom(
  ...MAP_DIAGONALS.flatMap((diagonal) => [{ diagonal }, { diagonal, size: 2 }]),
  ...HEX_LAYOUTS.map((hex) => ({ hex })),
);
const anyScene = fc
  .tuple(anyCosts, anyMoves, fc.constantFrom(0, 3))
  .map(([values, moves, turnCost]) =>
    conversions.path.sceneOf({
      grid: { rows: 4, cols: 5, values },
      to: { row: 2, col: 3 },
      turnCost,
      ...moves,
    }),
  );

test("the queue and the way at any step are those of the search run up to that step", () => {
  fc.assert(
    fc.property(anyScene, (scene) => {
      for (const replay of analyse(scene).replays) {
        const { order, route } = replay;
        const steps = Array.from({ length: order.length + 1 }, (_, step) => step);
        const queues = steps.map((step) => queueAt(replay, step, 3));
        expect(
          queues.map(({ length, front }) => [length, ...front.map((offer) => offer.priority)]),
        ).toEqual(
          steps
            .map((step) => queueAfter(replay, step))
            .map((all) => [all.length, ...all.slice(0, 3)]),
        );
        expect(queues.slice(0, -1).map(({ front }) => front[0].cell)).toEqual([...order]);
        if (route.length > 0)
          expect(wayAt(replay, order.length)).toEqual(replay.hasHeadings ? route.slice(-2) : route);
      }
    }),
  );
});

test("each route costs what the ground that it sweeps and its turns add up to", () => {
  fc.assert(
    fc.property(anyScene, (scene) => {
      const { grid, hex, size, turnCost = 0 } = scene;
      const under = (cell) => (size ? [cell, cell + 1, cell + 5, cell + 6] : [cell]);
      for (const replay of analyse(scene).replays.filter(({ route }) => route.length > 0)) {
        const { turns, swept } = replay.shape;
        const route = [...replay.route];
        let cost = turns * turnCost;
        for (const [before, cell] of route.slice(1).entries()) {
          const isSide = hex || [1, 5].includes(Math.abs(cell - route[before]));
          cost += (isSide ? 1 : Math.SQRT2) * Math.max(...under(cell).map((at) => grid.values[at]));
        }
        expect(costOf(replay)).toBeCloseTo(cost);
        if (size)
          expect([...swept]).toEqual(
            grid.values.map((_, at) => +route.flatMap(under).includes(at)),
          );
      }
    }),
  );
});

test("the examples of movement end as their lessons say", () => {
  const solve = (name, change) => analyse({ ...presets[name](), ...change });
  expect([1, 2, 3].map((size) => solve("gates", { size }).cost)).toEqual([9, 15, -1]);
  expect(solve("stairs", { turnCost: 0 })).toMatchObject({ cost: 15, shape: { turns: 12 } });
  expect(solve("stairs").shape.turns).toBeLessThan(3);
  const [both, one, neither] = ["open-corners", "one-corner", "always"].map(
    (diagonal) => solve("cracks", { diagonal }).cost,
  );
  expect(both).toBeGreaterThan(one);
  expect(one).toBeGreaterThan(neither);
  const { length, straight } = solve("rocks").shape;
  expect(straight.length).toBeLessThan(length - 0.5);
});

test("a unit that does not fit is offered the nearest place where it does", () => {
  const { blocked } = analyse({ ...presets.gates(), to: { row: 0, col: 10 } }).outcome;
  expect(blocked).toMatchObject({ end: "to", nearest: { row: 0, col: 9 } });
});

test("the examples end as their lessons say", () => {
  const [swamp, field, cup, road] = ["swamp", "field", "cup", "road"].map((name) => {
    const { grid, from, to } = presets[name]();
    const { replays, cost } = analyse(presets[name]());
    expect(cost).toBe(cheapestPath(grid, { from, to, costs: "values" }).cost);
    return replays;
  });
  expect(swamp.map(costOf)).toEqual([31, 13, 13]);
  expect(field.map(costOf)).toEqual([5, 5, 5]);
  expect(field[2].order).toEqual(field[2].route);
  const deadEnd = [2, 3, 4].flatMap((row) => [3, 4, 5].map((col) => 10 * row + col));
  expect([...cup[2].order]).toEqual(expect.arrayContaining(deadEnd));
  expect(road[2].route[1]).toBe(road[2].route[0] - 1);
  expect(road[2].order.length).toBeGreaterThan(0.6 * road[1].order.length);
});
