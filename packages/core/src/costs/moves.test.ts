import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  anyGame,
  EVEN,
  expectCheapest,
  expectNear,
  expectRoute,
  numberOf,
  openOf,
  placeOf,
  plainField,
  stepCost,
  UNEVEN,
} from "../../test/cheapest";
import { runs } from "../../test/runs";
import { cheapestPath, costField, flowField, Pathfinder } from "../index";

function drained(slices) {
  for (let step = slices.next(); ; step = slices.next()) if (step.done) return step.value;
}

describe.each([
  ["equal", EVEN],
  ["mixed", UNEVEN],
])("with any mix of options, on %s costs", (_, pricings) => {
  test("cheapestPath agrees with a plain search over cell × heading", () => {
    fc.assert(
      fc.property(anyGame(pricings), ({ grid, rules, anyQuery }) => {
        const options = { ...rules, ...anyQuery() };
        expectCheapest(cheapestPath(grid, options), grid, options);
      }),
      { numRuns: runs(600) },
    );
  });

  test("so does a finder, through edits, prepared or not, and in slices that take turns", () => {
    fc.assert(
      fc.property(anyGame(pricings), ({ grid, rules, random, anyQuery, anyCell, anyValue }) => {
        const finder = new Pathfinder(grid, rules);
        const edited = { ...grid, values: [...grid.values] };
        for (let round = 0; round < 2; round++) {
          if (random() < 0.5) finder.prepare();
          const queries = [anyQuery(), anyQuery()];
          const searches = queries.map((query) => finder.search({ ...query, slice: 3 }));
          const results = [];
          while (!results[0] || !results[1])
            searches.forEach((search, at) => {
              const step = results[at] ? undefined : search.next();
              if (step?.done) results[at] = step.value;
            });
          queries.forEach((query, at) => {
            expectCheapest(results[at], edited, { ...rules, ...query });
            expect(finder.find(query)).toEqual(results[at]);
          });
          for (let edit = 0; edit < 8; edit++) {
            const [cell, value] = [anyCell(), anyValue(0.3)];
            finder.set(cell, value);
            edited.values[numberOf(grid, cell)] = value;
            expect(finder.get(cell)).toBe(value ?? NaN);
          }
        }
      }),
      { numRuns: runs(150) },
    );
  });

  test("costField and reach give each cell's least cost, and reach its route", () => {
    fc.assert(
      fc.property(anyGame(pricings), ({ grid, map, anyQuery, anyCell }) => {
        const { from, avoid, maxCost = Infinity } = anyQuery();
        const within = (options) =>
          [...plainField(grid, { ...map, ...options })].filter(
            ([, cost]) => cost <= maxCost * (1 + 1e-12),
          );
        const field = costField(grid, { ...map, from, maxCost });
        const expected = new Map(within({ from }));
        expect(field.status).toBe(expected.size > 0 ? "found" : "unreachable");
        field.distances?.values.forEach((cost, at) => {
          expectNear(cost, expected.get(at) ?? -1);
        });

        const finder = new Pathfinder(grid, map);
        const { cells, routeTo } = finder.reach({ from, avoid, maxCost });
        finder.find({ from: anyCell() });
        const costs = new Map(within({ from, avoid }));
        expect(cells.map((cell) => numberOf(grid, cell)).sort()).toEqual([...costs.keys()].sort());
        expect(cells).toEqual(cells.toSorted((a, b) => a.cost - b.cost));
        for (const to of [anyCell(), ...cells.slice(-1)]) {
          const cost = costs.get(numberOf(grid, to));
          if (cost === undefined) expect(routeTo(to).status).not.toBe("found");
          else expectRoute(routeTo(to), grid, { ...map, from, avoid }, [to], cost);
        }
      }),
      { numRuns: runs(300) },
    );
  });

  test("a flow field leads from every cell to a goal, by a cheapest route", () => {
    fc.assert(
      fc.property(anyGame(pricings), ({ grid, map, anyEnd }) => {
        const to = anyEnd();
        const flow = flowField(grid, { ...map, to });
        const goals = openOf(grid, map, to).map((cell) => numberOf(grid, cell));
        if (goals.length === 0) return void expect(flow.reason).toBe("goal-blocked");
        const finder = new Pathfinder(grid, map);
        flow.distances.values.forEach((distance, start) => {
          expectNear(distance, finder.find({ from: placeOf(grid, start), to }).cost ?? -1);
          let [at, cost] = [start, 0];
          for (let steps = 0; flow.next[at] >= 0 && steps < grid.values.length; steps++) {
            cost += stepCost(grid, map, placeOf(grid, at), placeOf(grid, flow.next[at]));
            at = flow.next[at];
          }
          expect([flow.next[at], goals.includes(at)]).toEqual([-1, distance >= 0]);
          expectNear(cost, Math.max(distance, 0));
        });
      }),
      { numRuns: runs(100) },
    );
  });
});

test("jump points and subgoals take any diagonal cost, large units and avoided cells", () => {
  const accelerated = anyGame(EVEN, 36).filter(
    ({ map }) => !map.hex && map.diagonal !== "one-corner",
  );
  fc.assert(
    fc.property(accelerated, ({ grid, map: { barriers, ...map }, anyCell, anyQuery }) => {
      const finder = new Pathfinder(grid, map);
      const { avoid, maxCost, corners } = anyQuery();
      const shared = { from: anyCell(), avoid, maxCost, corners };
      const field = plainField(grid, { ...map, ...shared });
      for (let turn = 0; turn < 8; turn++) {
        if (turn === 4) finder.prepare();
        const query = { ...shared, to: anyCell() };
        const result =
          turn % 4
            ? drained(finder.search({ ...query, slice: 9 }))
            : cheapestPath(grid, { ...map, ...query });
        expectCheapest(result, grid, { ...map, ...query }, field);
      }
    }),
    { numRuns: runs(150) },
  );
});
