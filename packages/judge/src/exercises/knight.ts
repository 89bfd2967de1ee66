import { type Cell, cellAt } from "@gridwave/core";
import { endsOf } from "@gridwave/core/checks";
import { problems, type Questions } from "@gridwave/formats/problems";
import { type Exercise, firstBroken } from "../exercise";
import { JUMPS, knightMistakes } from "../mistakes/knight";
import type { Random } from "../random";
import { afterCut, spans, without } from "./cuts";

type Board = Questions["knight"][number];

const MAX_CASES = 100;
/** The squares in all of a case's boards: as many as the usual solution can cover in Python. */
const MAX_SQUARES = 360_000;

const boardOf = (side: number, from: Cell, to: Cell): Board => ({
  rows: side,
  cols: side,
  from,
  to,
});

function anyBoard(random: Random, side: number): Board {
  const square = (): Cell => ({ row: random.int(0, side - 1), col: random.int(0, side - 1) });
  return boardOf(side, square(), square());
}

function several(count: number, side: number, make: () => Board): Board[] {
  return Array.from({ length: Math.min(count, Math.floor(MAX_SQUARES / side ** 2)) }, make);
}

export const knightExercise: Exercise<"knight"> = {
  id: "7562",
  problem: "knight",
  samples: [problems.knight.sample],
  minimal: [
    "1\n4\n0 0\n0 0\n",
    ...JUMPS.map(([down, across]) => {
      const [row, col] = [down < 0 ? 2 : 0, across < 0 ? 2 : 0];
      return `1\n4\n${row} ${col}\n${row + down} ${col + across}\n`;
    }),
    "1\n4\n0 0\n3 3\n",
    "1\n4\n0 0\n1 1\n",
    "1\n4\n0 0\n0 3\n",
    "1\n5\n2 2\n0 0\n",
    "1\n5\n2 2\n2 3\n",
    "2\n4\n0 0\n1 2\n4\n0 0\n1 2\n",
    "2\n4\n0 0\n0 3\n4\n1 1\n3 3\n",
    "2\n4\n0 0\n1 2\n4\n0 3\n0 0\n",
  ],
  size: { unit: "side", least: 4, most: 300 },
  shapes: {
    single: (random, side) => [anyBoard(random, side)],
    several: (random, side) => several(random.int(2, 6), side, () => anyBoard(random, side)),
    mixed: (random, side) => several(MAX_CASES, side, () => anyBoard(random, random.int(4, side))),
    corners(random, side) {
      const corner = (): Cell => ({
        row: random.pick([0, side - 1]),
        col: random.pick([0, side - 1]),
      });
      return several(4, side, () => {
        const from = corner();
        return boardOf(side, from, { row: side - 1 - from.row, col: side - 1 - from.col });
      });
    },
    near(random, side) {
      const near = (): Cell => ({ row: side - random.int(1, 3), col: random.int(0, 2) });
      return several(8, side, () => boardOf(side, near(), near()));
    },
  },
  largest: [
    ["mixed", 60],
    ["near", 300],
    ["several", 300],
    ["corners", 300],
  ],
  mistakes: knightMistakes,
  traits: [
    {
      when: { en: "a start is its own goal", ko: "출발 칸과 도착 칸이 같을 때" },
      holds: (_, answers) =>
        answers.some((answer) => answer.status === "found" && answer.steps === 0),
    },
    {
      when: { en: "the input has more than one board", ko: "테스트 케이스가 둘 이상일 때" },
      holds: (boards) => boards.length > 1,
    },
  ],

  bulk: (boards) => boards.reduce((squares, { rows, cols }) => squares + rows * cols, 0),

  brokenRule: (boards) =>
    firstBroken({
      "from 1 to 100 cases": boards.length >= 1 && boards.length <= MAX_CASES,
      "sides from 4 to 300": boards.every(({ rows }) => rows >= 4 && rows <= 300),
    }),

  *simpler(boards) {
    for (const span of spans(boards.length)) yield without(boards, span);
    for (const [at, board] of boards.entries()) {
      const ends = endsOf(board, board).map((square) => cellAt(board.cols, square));
      for (const span of spans(board.rows)) {
        const side = board.rows - (span[1] - span[0]);
        const moved = (index: number): number => Math.min(side - 1, afterCut(index, span));
        const [from, to] = ends.map(({ row, col }) => ({ row: moved(row), col: moved(col) }));
        yield boards.with(at, boardOf(side, from, to));
      }
      // Sliding both ends to the corner frees rows and columns to cut.
      const [up, left] = [Math.min(ends[0].row, ends[1].row), Math.min(ends[0].col, ends[1].col)];
      const [from, to] = ends.map(({ row, col }) => ({ row: row - up, col: col - left }));
      if (up + left > 0) yield boards.with(at, boardOf(board.rows, from, to));
    }
  },
};
