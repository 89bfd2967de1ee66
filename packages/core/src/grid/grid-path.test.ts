import fc from "fast-check";
import { expect, test } from "vitest";
import {
  anyCell,
  anyQuestion,
  anyWall,
  cellsOf,
  depthOf,
  expectValidRoute,
  floorMoves,
  naiveBfs,
  valueAt,
} from "../../test/oracles";
import { runs } from "../../test/runs";
import { cheapestPath } from "../costs/cheapest-path";
import { wallBreakPath } from "../wall-break/wall-break";
import { distanceField } from "./distance-field";
import { gridFrom } from "./grid";
import { gridPath } from "./grid-path";

const severalEnds = anyQuestion(anyWall, 9).chain(({ grid, diagonal }) => {
  const cells = fc.array(anyCell(grid), { minLength: 1, maxLength: 3 });
  return fc.record({
    grid: fc.constant(grid),
    diagonal: fc.constant(diagonal),
    from: cells,
    to: cells,
  });
});
const open = (grid, cells) => [cells].flat().filter((cell) => valueAt(grid, cell) === 0);
const flood = (grid, options) => naiveBfs(open(grid, options.from), floorMoves(grid, options));

test("finds a shortest route between one or several ends, or says why there is none", () => {
  fc.assert(
    fc.property(fc.oneof(anyQuestion(anyWall, 12), severalEnds), ({ grid, ...options }) => {
      const reached = flood(grid, options);
      const steps = Math.min(
        ...[options.to].flat().map((goal) => depthOf(reached, goal) ?? Infinity),
      );
      const result = gridPath(grid, options);
      if (steps < Infinity) {
        expectValidRoute(result, options.from, options.to, floorMoves(grid, options));
        expect(result.steps).toBe(steps);
      } else {
        const blocked = [options.from, options.to].findIndex((end) => open(grid, end).length === 0);
        expect(result).toEqual({
          status: "unreachable",
          reason: ["start-blocked", "goal-blocked"][blocked] ?? "disconnected",
        });
      }
    }),
    { numRuns: runs(2000) },
  );
});

function expectClosest(grid, options) {
  const result = gridPath(grid, { ...options, closest: true });
  const reached = flood(grid, options);
  fc.pre(reached.length > 0);
  const remoteness = ({ state, depth }) =>
    Math.min(
      ...[options.to].flat().map((goal) => {
        const [down, across] = [Math.abs(goal.row - state.row), Math.abs(goal.col - state.col)];
        return (down ** 2 + across ** 2) * 1e4 + depth;
      }),
    );
  const least = Math.min(...reached.map(remoteness));
  const best = reached.filter((visit) => remoteness(visit) === least);
  expect(result.status).toBe(least < 1e4 ? "found" : "unreachable");
  const route = result.closest ?? result;
  const ends = best.map(({ state }) => state);
  expectValidRoute(route, options.from, ends, floorMoves(grid, options));
  expect(route.steps).toBe(best[0].depth);
}

test("on request leads to the cell nearest a goal: in a straight line, and then by route", () => {
  const questions = fc.oneof(anyQuestion(anyWall, 20), severalEnds);
  fc.assert(
    fc.property(questions, ({ grid, ...options }) => expectClosest(grid, options)),
    { numRuns: runs(600) },
  );
});

test("leads to the same closest cell as cheapestPath", () => {
  fc.assert(
    fc.property(fc.oneof(anyQuestion(anyWall, 20), severalEnds), ({ grid, from, to }) => {
      const [bySteps, byCost] = [gridPath, cheapestPath].map((search) =>
        search(grid, { from, to, closest: true }).closest?.path.at(-1),
      );
      expect(bySteps).toEqual(byCost);
    }),
    { numRuns: runs(1000) },
  );
});

test.each(["never", "open-corners", "always"])(
  "walks up to a sealed room without flooding the map, diagonal %s",
  (diagonal) => {
    const values = new Uint8Array(250_000);
    for (const { row, col } of cellsOf({ rows: 9, cols: 9 })) {
      values[(400 + row) * 500 + 300 + col] = +(row % 8 === 0 || col % 8 === 0);
    }
    const options = { to: { row: 402, col: 304 }, diagonal, closest: true, maxWork: 2000 };
    const { closest } = gridPath({ rows: 500, cols: 500, values }, options);
    expect(closest.path.at(-1)).toEqual({ row: 399, col: 304 });
  },
);

test("measures every cell from the nearest source", () => {
  fc.assert(
    fc.property(severalEnds, ({ grid, from, diagonal }) => {
      const reached = flood(grid, { from, diagonal });
      const values = Int32Array.from(cellsOf(grid), (cell) => depthOf(reached, cell) ?? -1);
      expect(distanceField(grid, { from, diagonal })).toEqual(
        reached.length
          ? { status: "found", distances: { ...grid, values } }
          : { status: "unreachable", reason: "start-blocked" },
      );
    }),
  );
});

test("crosses open ground without flooding it", () => {
  const grid = { rows: 500, cols: 500, values: new Uint8Array(250_000) };
  expect(gridPath(grid, { maxWork: 999 }).steps).toBe(998);
  expect(gridPath(grid, { maxWork: 500, diagonal: "open-corners" }).steps).toBe(499);
  expect(gridPath(grid, { maxWork: 998 }).status).toBe("limit");
  expect(distanceField(grid, { maxWork: 999 }).status).toBe("limit");
});

test("goes straight when diagonals would be no shorter", () => {
  const { path } = gridPath(
    gridFrom([
      [0, 0],
      [0, 0],
      [0, 0],
    ]),
    { to: { row: 2, col: 0 }, diagonal: "always" },
  );
  expect(path.map(({ col }) => col)).toEqual([0, 0, 0]);
});

test("refuses an empty list of goals", () => {
  expect(() => gridPath(gridFrom([[0]]), { to: [] })).toThrow(
    "to: expected at least 1 cell, found 0",
  );
});

test("treats a null or a hole in a plain array as no-data, in every call", () => {
  for (const gap of [null, undefined]) {
    const parted = { rows: 1, cols: 3, values: [0, gap, 0] };
    expect([gridPath(parted).status, wallBreakPath(parted).status]).toEqual([
      "unreachable",
      "unreachable",
    ]);
    expect([...distanceField(parted).distances.values]).toEqual([0, -1, -1]);
  }
  expect(() => gridPath({ rows: 1, cols: 2, values: [0, "0"] })).toThrow(
    'cell 0,1: expected a number or null, found "0"',
  );
});

test("does not take the far end of the next row for a cell beside the goal", () => {
  const values = new Uint8Array(400);
  for (const cell of [119, 118, 99, 98, 139, 138]) values[cell] = 1;
  const options = { from: { row: 6, col: 0 }, to: { row: 5, col: 19 }, closest: true };
  expect(gridPath({ rows: 20, cols: 20, values }, options).closest.steps).toBe(18);
});

test("refuses an unknown kind of diagonal, and names the kinds", () => {
  expect(() => gridPath(gridFrom([[0]]), { diagonal: true })).toThrow(
    "diagonal: expected one of never, open-corners, always, found true",
  );
});
