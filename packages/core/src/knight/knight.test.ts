import fc from "fast-check";
import { expect, test } from "vitest";
import {
  anyCell,
  cellsOf,
  depthOf,
  expectValidRoute,
  naiveBfs,
  sameCell,
} from "../../test/oracles";
import { runs } from "../../test/runs";
import { freeDistance } from "./board";
import { knightPath, knightTrace } from "./knight";

const isJump = (a, b) => Math.abs((a.row - b.row) * (a.col - b.col)) === 2;
const jumps = (board) => {
  const free = cellsOf(board).filter(
    (cell) => !board.blocked?.some((other) => sameCell(cell, other)),
  );
  return (cell) => free.filter((next) => isJump(cell, next));
};

test("is right for every pair of squares on every board up to 10×10", () => {
  const wrong = [];
  for (const { row, col } of cellsOf({ rows: 10, cols: 10 })) {
    const board = { rows: row + 1, cols: col + 1 };
    for (const from of cellsOf(board)) {
      const reached = naiveBfs([from], jumps(board));
      for (const to of cellsOf(board)) {
        const { steps, path = [] } = knightPath({ ...board, from, to });
        const isLegal = path.every((cell, at) =>
          at ? isJump(cell, path[at - 1]) : sameCell(cell, from),
        );
        if (steps !== depthOf(reached, to) || !isLegal) wrong.push({ board, from, to });
      }
    }
  }
  expect(wrong).toEqual([]);
});

test("goes round blocked squares as the plain BFS does", () => {
  const side = fc.integer({ min: 2, max: 14 });
  const boards = fc.record({ rows: side, cols: side }).chain((size) =>
    fc
      .record({
        from: anyCell(size),
        to: anyCell(size),
        blocked: fc.array(anyCell(size), { maxLength: size.rows * size.cols, size: "max" }),
      })
      .map((rest) => ({ ...size, ...rest })),
  );
  fc.assert(
    fc.property(boards, (board) => {
      const blocked = [board.from, board.to].findIndex((end) =>
        board.blocked.some((cell) => sameCell(cell, end)),
      );
      const steps =
        blocked < 0 ? depthOf(naiveBfs([board.from], jumps(board)), board.to) : undefined;
      const result = knightPath(board);
      expect(result.steps).toBe(steps);
      expect(knightTrace(board).route.length - 1).toBe(steps ?? -1);
      if (steps === undefined)
        expect(result.reason).toBe(["start-blocked", "goal-blocked"][blocked] ?? "disconnected");
      else expectValidRoute(result, board.from, board.to, jumps(board));
    }),
    { numRuns: runs(600) },
  );
});

test("knows the exact distance on an endless board", () => {
  const reached = naiveBfs([{ row: 20, col: 20 }], jumps({ rows: 41, cols: 41 }));
  expect(
    reached.filter(({ state, depth }) => freeDistance(state.row - 20, state.col - 20) !== depth),
  ).toEqual([]);
});

test("works in proportion to the route on a vast empty board", () => {
  const board = { rows: 8192, cols: 8192 };
  const rim = fc.constantFrom(0, 1, 8190, 8191);
  const square = fc.oneof(anyCell(board), fc.record({ row: rim, col: rim }));
  fc.assert(
    fc.property(square, square, (from, to) => {
      const maxWork = 2 * freeDistance(to.row - from.row, to.col - from.col) + 50;
      expect(knightPath({ ...board, from, to, maxWork }).status).toBe("found");
    }),
  );
});

test("names a blocked square that is off the board", () => {
  expect(() => knightPath({ rows: 3, cols: 3, blocked: [{ row: 3, col: 0 }] })).toThrow(
    "blocked[0]: 3,0 is outside",
  );
});
