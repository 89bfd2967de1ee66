import { type Cell, knightPath, type Size } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { cases, cell, line, record, side } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawCases, drawNumbers, listed, MEANINGS, OPEN } from "../report/pictures";
import { indicesOf, square } from "../shapes";
import { found } from "./found";

type Chessboard = Size & { from: Cell; to: Cell };

interface Habits extends plain.SearchHabits, plain.GridHabits {
  countsFromOne?: boolean;
  /** Counts the squares that it takes from the queue. */
  countsPops?: boolean;
  /** Lets in one more row and column. */
  isWider?: boolean;
  /** Searches the whole board, and then looks the goal up. */
  floodsAll?: boolean;
  /** What it prints when its search runs dry; `stale` is what an earlier board left in its table. */
  givesUp?: -1 | 0 | "" | "stale";
}

/** The usual ways to list the moves: round the clock from any of them, or sorted, either way. */
const JUMP_ORDERS = [
  ...plain.JUMPS.map((_, at) => [...plain.JUMPS.slice(at), ...plain.JUMPS.slice(0, at)]),
  plain.JUMPS.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
  plain.JUMPS.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]),
].flatMap((order) => [order, order.toReversed()]);

/** What a loop over only four of them leaves out. */
const HALVES = plain.JUMPS.map((_, at) => JUMP_ORDERS[2 * at].slice(4));

const givingUp = (variants: readonly Habits[] = []): Habits[] =>
  variants.flatMap((habits) => ([-1, 0, ""] as const).map((givesUp) => ({ ...habits, givesUp })));

const routeOn = (board: Chessboard): Cell[] => found(knightPath(board)).path;

const widened = (board: Chessboard): Chessboard => ({ ...board, ...square(board.rows + 1) });

function plainKnight(boards: readonly Chessboard[], habits: Habits): (number | string)[] {
  const { givesUp = -1 } = habits;
  const table = new Map<string, number>();
  return plain.eachCase(
    habits.isWider ? boards.map(widened) : boards,
    habits,
    (board, leftovers) => {
      const [start, goal] = indicesOf(board, [board.from, board.to]);
      const {
        order,
        depths,
        steps = depths.get(goal),
      } = plain.search(
        {
          from: [start],
          next: (at, visit) => plain.around(board, at, habits, visit, plain.JUMPS),
          isGoal: (at) => at === goal && !habits.floodsAll,
          leftovers,
        },
        habits,
      );
      const placeOf = (at: number): string => `${Math.floor(at / board.cols)},${at % board.cols}`;
      if (givesUp === "stale") for (const [at, depth] of depths) table.set(placeOf(at), depth);
      if (steps === undefined || (habits.testsGoalOnPush && steps === 0))
        return givesUp === "stale" ? (table.get(placeOf(goal)) ?? -1) : givesUp;
      return (habits.countsPops ? order.length - 1 : steps) + (habits.countsFromOne ? 1 : 0);
    },
  );
}

const boardOf = (size: number, place: () => Cell): Chessboard => ({
  ...square(size),
  from: place(),
  to: place(),
});

const anyBoard = (random: Random, size: number): Chessboard =>
  boardOf(size, () => ({ row: random.int(0, size - 1), col: random.int(0, size - 1) }));

const several = (length: number, make: () => Chessboard): Chessboard[] =>
  Array.from({ length }, make);

export const knight = defineExercise({
  id: "7562",
  name: "knight",
  solver: "knight",
  title: { en: "A knight's moves", ko: "나이트의 최소 이동" },
  statement: {
    task: {
      en: "A chess knight moves two squares one way and one square across. On a square board, find its fewest moves from one square to another.",
      ko: "체스의 나이트는 한 방향으로 두 칸, 그와 수직인 방향으로 한 칸 떨어진 곳으로 움직입니다. 정사각형 체스판의 한 칸에서 다른 칸까지 가는 최소 이동 횟수를 구하세요.",
    },
    input: {
      en: "The number of cases T. Each case has three lines: the board's side L, the start, and the goal. Rows and columns count from 0.",
      ko: "첫 줄에 테스트 케이스의 수 T가 주어집니다. 각 케이스는 세 줄로, 체스판 한 변의 길이 L, 출발 칸, 도착 칸이 차례로 주어집니다. 행과 열은 0부터 셉니다.",
    },
    output: {
      en: "Print the moves for each case on a line of its own.",
      ko: "케이스마다 최소 이동 횟수를 한 줄에 하나씩 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 256 },
  input: cases(
    record(line(side("L", 4, 300)), cell("from", ["r1", "c1"]), cell("to", ["r2", "c2"])),
    { count: "T" },
  ),
  samples: ["3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n"],
  corners: ["1\n4\n0 0\n0 0\n", "1\n4\n0 0\n0 3\n", "1\n4\n0 0\n1 1\n", "1\n5\n2 2\n0 0\n"],
  answer: (boards) => boards.map((board) => routeOn(board).length - 1),
  plain: plainKnight,
  size: { unit: "side", least: 4, most: 300 },
  shapes: {
    single: (random, size) => [anyBoard(random, size)],
    several: (random, size) => several(random.int(2, 6), () => anyBoard(random, size)),
    mixed: (random, size) => several(100, () => anyBoard(random, random.int(4, size))),
    // The rules leave T open. Thirty whole boards take C++ a small part of its second.
    corners: (random, size) =>
      several(Math.max(4, Math.floor(size / 10)), () => {
        const [row, col] = [random.pick([0, size - 1]), random.pick([0, size - 1])];
        const to = { row: size - 1 - row, col: size - 1 - col };
        return { ...square(size), from: { row, col }, to };
      }),
    near: (random, size) =>
      several(8, () =>
        boardOf(size, () => ({ row: size - random.int(1, 3), col: random.int(0, 2) })),
      ),
    across: (_, size) => [
      { ...square(size), from: { row: 0, col: 0 }, to: { row: size - 1, col: size - 1 } },
    ],
  },
  largest: [
    ["near", 300],
    ["mixed", 100],
    ["corners", 300],
  ],
  work: (boards) => boards.reduce((sum, { rows }) => sum + 8 * rows ** 2, 0),
  mistakes: [
    {
      ...plain.DEPTH_FIRST,
      habits: plain.inEveryOrder(plain.DEPTH_FIRST_WAYS.slice(0, 2), JUMP_ORDERS),
    },
    {
      ...plain.STATE_KEPT,
      id: "state-kept-between-boards",
      habits: [
        ...givingUp([{ keeps: "marks", floodsAll: true }]),
        { keeps: "marks", floodsAll: true, givesUp: "stale" },
        ...plain.inEveryOrder([...givingUp([{ keeps: "marks" }]), { keeps: "queue" }], JUMP_ORDERS),
      ],
    },
    {
      id: "missing-knight-move",
      message: {
        en: "It does not make all eight of the knight's moves. Check the offset lists for a pair that is there twice, and that the loop covers them all.",
        ko: "나이트의 여덟 가지 이동 중 빠진 것이 있습니다. 방향 배열에 같은 쌍이 두 번 들어 있지 않은지, 반복문이 여덟 가지를 모두 도는지 확인하세요.",
      },
      habits: givingUp(
        [...plain.JUMPS.map((move) => [move]), ...HALVES].map((lacks) => ({ lacks })),
      ),
    },
    {
      id: "counts-pops",
      message: {
        en: "It counts the squares that leave the queue, not the moves. A square is one move further than the square that it was reached from.",
        ko: "이동 횟수가 아니라 큐에서 꺼낸 칸의 수를 셉니다. 어떤 칸까지의 이동 횟수는 직전 칸의 값에 1을 더한 것입니다.",
      },
      habits: plain.inEveryOrder([{ countsPops: true }], JUMP_ORDERS),
    },
    {
      ...plain.EDGE_SHUT_OUT,
      habits: [...givingUp(plain.EDGE_SHUT_OUT.habits), { isWider: true }],
    },
    plain.NEGATIVE_INDEX,
    plain.ONE_TOO_MANY,
    {
      ...plain.GOAL_ON_PUSH,
      // It gives up, or it jumps away and back.
      habits: [
        { testsGoalOnPush: true, givesUp: -1 },
        { testsGoalOnPush: true, givesUp: "" },
        { testsGoalOnPush: true, leavesStartUnmarked: true },
      ],
    },
    { ...plain.MARKS_ON_POP, slow: { on: ["across", 30], notOn: ["across", 12] } },
  ],
  traits: [
    {
      id: "start-is-goal",
      when: { en: "a start is its own goal", ko: "출발 칸과 도착 칸이 같을 때" },
      holds: (_, expected) => /^0$/m.test(expected),
    },
    plain.SEVERAL_CASES,
  ],
  board: (grid) => ({ grid, goal: indicesOf(grid, [grid.to])[0], groundAt: () => OPEN }),
  draw: (boards) =>
    drawCases(boards, (board) => {
      const path = routeOn(board);
      const route = indicesOf(board, path);
      const squares = path.map(({ row, col }) => `${row},${col}`);
      return drawNumbers(
        board,
        (at) => (route.includes(at) ? route.indexOf(at) : OPEN),
        MEANINGS.steps,
        [],
        [listed({ en: "route", ko: "경로" }, squares, " → ")],
      );
    }),
});
