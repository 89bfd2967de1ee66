import { type MinRangeFound, minRangePath } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { line, numberGrid, record, side } from "../input";
import * as plain from "../plain";
import { windowBoard } from "../replay/board";
import { drawGrid } from "../report/pictures";
import { type Cells, gridOf, indicesOf, isSnakeWall, square } from "../shapes";
import { found } from "./found";

interface Habits extends plain.RangeHabits {
  skipsZero?: boolean;
  measuresStep?: boolean;
  /** It tries only windows within these values. */
  windows?: readonly [low: number, high: number];
  /** Its window leaves out its own top value. */
  isHalfOpen?: boolean;
}

const MAX_VALUE = 200;

const crossingOf = (grid: Cells): MinRangeFound => found(minRangePath(grid));

function plainRange(grid: Cells, habits: Habits): number {
  const { windows, skipsZero, isHalfOpen } = habits;
  if (habits.measuresStep) return plain.leastStep(grid, habits);
  // A value that no window holds is as good as out of reach.
  const isTried = (value: number): boolean =>
    !windows || (value >= windows[0] && value <= windows[1]);
  const values = grid.values.map((value, cell) => (isTried(value) ? value : 1000 * (cell + 1)));
  const range = plain.leastRange(
    { ...grid, values },
    { start: 0, goals: [values.length - 1] },
    habits,
  );
  return Math.min(MAX_VALUE, range) + (isHalfOpen || (skipsZero && range === 0) ? 1 : 0);
}

const heights = (size: number, valueAt: (row: number, col: number) => number): Cells =>
  gridOf(square(size), (row, col) =>
    Math.max(0, Math.min(MAX_VALUE, Math.round(valueAt(row, col)))),
  );

export const minRange = defineExercise({
  id: "1981",
  name: "min-range",
  solver: "min-range",
  title: { en: "The flattest route", ko: "높이 차가 가장 작은 경로" },
  statement: {
    task: {
      en: "Go from the top left of a grid of numbers to the bottom right, moving up, down, left or right. Make the difference between the largest and the smallest number on the way, both ends included, as small as it can be.",
      ko: "수가 적힌 격자의 왼쪽 위에서 오른쪽 아래까지 상하좌우로 이동합니다. 시작 칸과 끝 칸을 포함해, 지나간 수의 최댓값과 최솟값의 차이를 가장 작게 만드세요.",
    },
    input: {
      en: "The side n. Then n lines of n numbers.",
      ko: "첫 줄에 한 변의 길이 n이 주어집니다. 이어서 n개의 줄에 n개의 수가 주어집니다.",
    },
    output: { en: "Print the least difference.", ko: "차이의 최솟값을 출력합니다." },
  },
  limits: { seconds: 1, megabytes: 256 },
  input: record(line(side("n", 2, 100)), numberGrid(0, MAX_VALUE)),
  samples: ["5\n1 1 3 6 8\n1 2 2 5 5\n4 4 0 3 3\n8 0 2 3 4\n4 3 0 2 1\n"],
  corners: ["2\n0 0\n0 0\n", "2\n1 0\n0 0\n", "2\n0 200\n200 0\n", "2\n200 200\n200 200\n"],
  answer: (grid) => crossingOf(grid).range,
  plain: plainRange,
  size: { unit: "side", least: 2, most: 100 },
  shapes: {
    noise: (random, size) => heights(size, () => random.int(0, MAX_VALUE)),
    narrow(random, size) {
      const low = random.pick([0, 0, 96, MAX_VALUE - 9]);
      return heights(size, () => low + random.int(0, 9));
    },
    hills(random, size) {
      const [a, b] = [random.fraction(), random.fraction()].map((share) => (3 + 9 * share) / size);
      return heights(
        size,
        (row, col) =>
          100 + 45 * (Math.sin(a * row + b) + Math.cos(b * col + a)) + random.int(-9, 9),
      );
    },
    snake(random, size) {
      const floor = random.int(0, 150);
      const wallAt = (row: number, col: number): number =>
        40 * +isSnakeWall(square(size), row, col);
      return heights(size, (row, col) => floor + random.int(0, 5) + wallAt(row, col));
    },
    // Every window floods nearly the whole grid before it fails, and pillars bring in every value.
    plateau(random, size) {
      let pillars = 0;
      return heights(size, (row, col) => {
        if (row + col === 2 * size - 3) return MAX_VALUE;
        return row % 6 === 4 && col % 6 === 4 ? pillars++ % (MAX_VALUE + 1) : random.int(99, 101);
      });
    },
    flat: (_, size) => heights(size, () => 100),
  },
  largest: [
    ["noise", 100],
    ["hills", 100],
    ["snake", 99],
    ["snake-transposed", 100],
    ["plateau", 100],
  ],
  // Bisection tries eight widths, at each of the hundred places that hold the start.
  work: ({ values }) => 4 * 8 * 100 * values.length,
  mistakes: [
    plain.ONE_RANGE_EACH,
    plain.START_NOT_TESTED,
    {
      id: "marks-kept-between-windows",
      message: {
        en: "The visited marks of one window are still there for the next. Clear them before every search.",
        ko: "이전 구간을 탐색할 때의 방문 표시가 다음 구간에도 남아 있습니다. 탐색을 시작할 때마다 초기화하세요.",
      },
      habits: [true, false].flatMap((isOpen): Habits[] => [
        { keepsMarksUpTo: MAX_VALUE, isOpen },
        { keepsMarksUpTo: "spread", isOpen },
      ]),
    },
    {
      id: "measures-one-step",
      message: {
        en: "It makes the largest single step small. The answer is the largest number on the whole route less the smallest.",
        ko: "이웃한 두 칸의 차이만 줄이고 있습니다. 답은 경로 전체의 최댓값에서 최솟값을 뺀 값입니다.",
      },
      habits: [{ measuresStep: true }],
    },
    plain.ONLY_FORWARD,
    plain.MISSING_DIRECTION,
    plain.DIAGONAL_MOVES,
    plain.NEGATIVE_INDEX,
    {
      id: "window-misses-a-limit",
      message: {
        en: "It never tries a window that holds 0, or one that holds 200. Both are possible values.",
        ko: "0이 들어가는 구간이나 200이 들어가는 구간을 시도하지 않습니다. 두 값 모두 입력에 나올 수 있습니다.",
      },
      habits: [{ windows: [1, MAX_VALUE] }, { windows: [0, MAX_VALUE - 1] }],
    },
    {
      id: "range-one-too-large",
      message: {
        en: "Its answer is always one too large. A window holds both its ends, and its range is high − low.",
        ko: "답이 항상 1 큽니다. 구간은 양 끝 값을 모두 포함하고, 차이는 최댓값 − 최솟값입니다.",
      },
      habits: [{ isHalfOpen: true }],
    },
    {
      id: "never-tries-zero",
      message: {
        en: "It never gives a range of 0, which is the answer when a route has one value throughout.",
        ko: "차이가 0인 경우를 시도하지 않습니다. 경로의 수가 모두 같으면 답은 0입니다.",
      },
      habits: [{ skipsZero: true }],
    },
    { ...plain.MARKS_ON_POP, slow: { on: ["flat", 20], notOn: ["flat", 7] } },
  ],
  traits: [
    plain.answerIs("0"),
    plain.answerIs("200"),
    {
      id: "goes-back",
      when: { en: "the best route must go up or left", ko: "최적 경로가 위나 왼쪽으로 가야 할 때" },
      holds: (grid, expected) =>
        Number(expected) < plainRange(grid, { lacks: [plain.UP, plain.LEFT] }),
    },
    {
      id: "largest-value",
      when: { en: "the best route holds the value 200", ko: "최적 경로에 200이 있을 때" },
      holds: (grid) => crossingOf(grid).high === MAX_VALUE,
    },
    {
      id: "least-value",
      when: { en: "the best route holds the value 0", ko: "최적 경로에 0이 있을 때" },
      holds: (grid) => crossingOf(grid).low === 0,
    },
  ],
  board: (grid) => ({ ...windowBoard(grid), goal: grid.values.length - 1 }),
  draw(grid) {
    const { path, low, high, range } = crossingOf(grid);
    const route = indicesOf(grid, path);
    return drawGrid(
      grid,
      (cell) =>
        route.includes(cell)
          ? [`[${grid.values[cell]}]`, "route"]
          : [`${grid.values[cell]} `, "faint"],
      [],
      [
        { en: "The route is in brackets.", ko: "대괄호로 묶은 칸이 경로입니다." },
        {
          en: `from ${low} to ${high}: range ${range}`,
          ko: `최솟값 ${low}, 최댓값 ${high}, 차이 ${range}`,
        },
      ],
    );
  },
});
