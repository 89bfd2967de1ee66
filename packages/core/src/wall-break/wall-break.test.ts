import fc from "fast-check";
import { expect, test } from "vitest";
import {
  anyQuestion,
  anyWall,
  expectValidRoute,
  naiveBfs,
  randomFrom,
  sameCell,
  stepsFrom,
  valueAt,
} from "../../test/oracles";
import { runs } from "../../test/runs";
import { gridFrom } from "../grid/grid";
import { wallBreakPath, wallBreakTrace } from "./wall-break";

const maze = (...rows) => gridFrom(rows.map((row) => [...row].map(Number)));

test("finds a shortest route with the fewest breaks, as the plain BFS does", () => {
  const walls = fc.constantFrom(anyWall, fc.nat(1), fc.constantFrom(0, 0, 1, 1, 1, NaN));
  const questions = walls.chain((wall) => anyQuestion(wall, 9));
  fc.assert(
    fc.property(questions, fc.nat(4), ({ grid, ...options }, maxBreaks) => {
      fc.pre(valueAt(grid, options.from) === 0 && valueAt(grid, options.to) === 0);
      const moves = (cell) =>
        stepsFrom(grid, cell, options, (value) => value === 0).filter(
          (next) => !Number.isNaN(valueAt(grid, next)),
        );
      const [best] = naiveBfs([{ ...options.from, breaks: 0 }], (state) =>
        moves(state)
          .map((next) => ({ ...next, breaks: state.breaks + (valueAt(grid, next) ? 1 : 0) }))
          .filter(({ breaks }) => breaks <= maxBreaks),
      )
        .filter(({ state }) => sameCell(state, options.to))
        .sort((a, b) => a.depth - b.depth || a.state.breaks - b.state.breaks);

      const result = wallBreakPath(grid, { ...options, maxBreaks });
      expect(wallBreakTrace(grid, { ...options, maxBreaks }).route.length).toBe(
        best ? best.depth + 1 : 0,
      );
      if (!best) {
        expect(result).toEqual({ status: "unreachable", reason: "disconnected" });
        return;
      }
      expectValidRoute(result, options.from, options.to, moves);
      expect(result.broken).toEqual(result.path.filter((cell) => valueAt(grid, cell) !== 0));
      expect([result.steps, result.broken.length]).toEqual([best.depth, best.state.breaks]);
    }),
    { numRuns: runs(1500) },
  );
});

test("agrees with the kernel on mazes that need long detours", () => {
  fc.assert(
    fc.property(
      fc.nat(1e6),
      fc.nat(8),
      fc.constantFrom("never", "open-corners", "always"),
      (seed, maxBreaks, diagonal) => {
        const random = randomFrom(seed);
        const density = diagonal === "always" ? 0.65 : 0.45;
        const values = Uint8Array.from(
          { length: 900 },
          (_, at) => at % 899 !== 0 && random() < density,
        );
        const question = [
          { rows: 20, cols: 45, values },
          { maxBreaks, diagonal },
        ];
        expect(wallBreakPath(...question).path?.length ?? 0).toBe(
          wallBreakTrace(...question).route.length,
        );
      },
    ),
  );
});

test("saves the break for a later wall when an early one is a trap", () => {
  expect(wallBreakPath(maze("010010", "000010")).broken).toEqual([
    { row: expect.any(Number), col: 4 },
  ]);
});

test("visits a cell once when a billion breaks are allowed", () => {
  const random = randomFrom(1);
  const values = Uint8Array.from(
    { length: 40_000 },
    (_, at) => at % 39_999 !== 0 && random() < 0.5,
  );
  expect(
    wallBreakPath({ rows: 200, cols: 200, values }, { maxBreaks: 1e9, maxWork: 40_000 }).steps,
  ).toBe(398);
});

test("never breaks an end, and stops at maxWork", () => {
  expect(wallBreakPath(maze("10")).reason).toBe("start-blocked");
  expect(wallBreakPath(maze("01")).reason).toBe("goal-blocked");
  expect(wallBreakPath(maze("0000"), { maxWork: 3 }).status).toBe("limit");
  expect(() => wallBreakPath(maze("0"), { maxBreaks: -1 })).toThrow("maxBreaks");
});

test.each([253, 254, 255, 256, 65_536])("breaks exactly %i walls and no more", (maxBreaks) => {
  const through = (walls) => {
    const values = new Uint8Array(walls + 2).fill(1, 1, -1);
    return wallBreakPath({ rows: 1, cols: walls + 2, values }, { maxBreaks });
  };
  expect(through(maxBreaks).broken).toHaveLength(maxBreaks);
  expect(through(maxBreaks + 1).status).toBe("unreachable");
  // With every break still in hand, the count at each cell is at its largest.
  const yard = { rows: 20, cols: 20, values: new Float32Array(400) };
  yard.values[379] = yard.values[398] = NaN;
  expect(wallBreakPath(yard, { maxBreaks, maxWork: 397 }).status).toBe("unreachable");
});
