import { cellAt, distanceField } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { line, numberGrid, record, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawNumbers, WALL } from "../report/pictures";
import { type Cells, gridOf, isSnakeWall, maze, sides, square } from "../shapes";

interface Habits extends plain.SearchHabits, plain.GridHabits {
  swapsSizes?: boolean;
  countsFromOne?: boolean;
  crossesEmpty?: boolean;
  /** The cells that it checks at the end, in place of the unripe ones. */
  checks?: "none" | "empty-too";
  needsRipe?: boolean;
}

const [EMPTY, UNRIPE, RIPE] = [-1, 0, 1];
const MAX_SIDE = 1000;

/** The day on which each cell ripens, or −1. */
function daysOf(box: Cells): Int32Array {
  const walls = { ...box, values: box.values.map((value) => +(value === EMPTY)) };
  const from = plain.cellsWith(box, RIPE).map((cell) => cellAt(box.cols, cell));
  const field = from.length > 0 ? distanceField(walls, { from }) : undefined;
  return field?.status === "found" ? field.distances.values : box.values.map(() => -1);
}

function lastDay(box: Cells): number {
  const days = daysOf(box);
  if (days.some((day, cell) => day < 0 && box.values[cell] === UNRIPE)) return -1;
  return days.reduce((last, day) => Math.max(last, day));
}

function plainRipening(given: Cells, habits: Habits): number {
  const box = habits.swapsSizes ? plain.swapped(given) : given;
  const { checks, crossesEmpty } = habits;
  const from = plain.cellsWith(box, RIPE);
  if (habits.needsRipe && from.length === 0) plain.crash();
  const takes = (cell: number): boolean =>
    box.values[cell] === UNRIPE || (!!crossesEmpty && box.values[cell] === EMPTY);
  const { depths } = plain.search(
    {
      from,
      next: (at, visit) => plain.around(box, at, habits, (cell) => takes(cell) && visit(cell)),
    },
    habits,
  );
  const isLeft = (value: number, cell: number): boolean =>
    !depths.has(cell) && (value === UNRIPE || (value === EMPTY && checks === "empty-too"));
  if (checks !== "none" && box.values.some(isLeft)) return -1;
  return Math.max(0, ...depths.values()) + (habits.countsFromOne ? 1 : 0);
}

const scatter = (ripe: number, empty: number) => (random: Random, side: number) => {
  const box = gridOf(sides(random, side, 2, MAX_SIDE), () =>
    random.chance(empty) ? EMPTY : +random.chance(ripe),
  );
  box.values[random.int(0, box.values.length - 1)] = ripe > 0 ? RIPE : UNRIPE;
  return box;
};

/** Corridors between empty cells, with one ripe tomato in the corner. */
const fromCorner = (walls: Cells): Cells => ({
  ...walls,
  values: walls.values.map((wall, cell) => (cell === 0 ? RIPE : wall ? EMPTY : UNRIPE)),
});

export const ripening = defineExercise({
  id: "7576",
  name: "ripening",
  title: { en: "Ripening tomatoes", ko: "익어 가는 토마토" },
  statement: {
    task: {
      en: "Each day, every ripe tomato in a box ripens the unripe ones above, below, left and right of it, all at once. Nothing passes through an empty cell. Find the days until all are ripe.",
      ko: "상자 안의 익은 토마토는 하루가 지날 때마다 상하좌우의 익지 않은 토마토를 동시에 익게 합니다. 빈칸 너머로는 영향을 주지 못합니다. 토마토가 모두 익을 때까지 며칠이 걸리는지 구하세요.",
    },
    input: {
      en: "The columns M, then the rows N. Then N lines of M numbers: 1 is ripe, 0 is unripe and -1 is empty.",
      ko: "첫 줄에 열의 수 M과 행의 수 N이 주어집니다. 이어서 N개의 줄에 M개의 수가 주어집니다. 1은 익은 토마토, 0은 익지 않은 토마토, -1은 빈칸입니다.",
    },
    output: {
      en: "Print the days: 0 if all are ripe at the start, and -1 if some never ripen.",
      ko: "걸리는 날수를 출력합니다. 처음부터 모두 익어 있으면 0을, 끝내 익지 못하는 토마토가 있으면 -1을 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 256 },
  input: record(
    line(size("cols", "M", 2, MAX_SIDE), size("rows", "N", 2, MAX_SIDE)),
    numberGrid(EMPTY, RIPE),
  ).where(
    { en: "At least one cell holds a tomato.", ko: "토마토는 적어도 하나 있습니다." },
    ({ values }) => values.some((value) => value !== EMPTY),
  ),
  samples: [
    "6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n",
    "6 4\n0 -1 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n",
    "6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1\n",
    "5 5\n-1 1 0 0 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 0 0 0 0\n",
    "2 2\n1 -1\n-1 1\n",
  ],
  corners: ["2 2\n1 1\n1 1\n", "2 2\n0 0\n0 0\n", "2 2\n1 -1\n-1 -1\n", "2 2\n0 -1\n-1 -1\n"],
  answer: lastDay,
  plain: plainRipening,
  size: { unit: "longer side", least: 2, most: MAX_SIDE },
  shapes: {
    sparse: scatter(0.02, 0.1),
    crowded: scatter(0.2, 0),
    gappy: scatter(0.15, 0.35),
    unripe: scatter(0, 0.2),
    maze: (random, side) => fromCorner(maze(random, sides(random, side, 2, MAX_SIDE))),
    snake: (_, side) =>
      fromCorner(gridOf(square(side), (row, col) => +isSnakeWall(square(side), row, col))),
    room: (_, side) => fromCorner(gridOf(square(side), () => 0)),
  },
  largest: [
    ["snake", 1000],
    ["room", 1000],
    ["crowded", 1000],
  ],
  mistakes: [
    plain.STARTS_IN_TURN,
    plain.ONE_START,
    { ...plain.DEPTH_FIRST, habits: plain.inEveryOrder([{ discipline: "stack" }] as const) },
    plain.SIZES_SWAPPED,
    {
      id: "crosses-empty-cells",
      message: {
        en: "It spreads through empty cells. Only a cell that holds 0 can ripen.",
        ko: "빈칸으로도 퍼져 나갑니다. 값이 0인 칸만 익을 수 있습니다.",
      },
      habits: [{ crossesEmpty: true }],
    },
    {
      id: "wrong-final-check",
      message: {
        en: "It is wrong about when to print -1. That is when a tomato is still unripe after the search; an empty cell does not count.",
        ko: "-1을 출력하는 조건이 틀렸습니다. 탐색이 끝난 뒤 익지 않은 토마토가 남아 있을 때만 -1이고, 빈칸은 상관없습니다.",
      },
      habits: [{ checks: "none" }, { checks: "empty-too" }],
    },
    {
      id: "needs-a-ripe-one",
      message: {
        en: "It crashes when no tomato is ripe at the start. The answer is then -1.",
        ko: "처음에 익은 토마토가 하나도 없으면 오류로 멈춥니다. 이때의 답은 -1입니다.",
      },
      habits: [{ needsRipe: true }],
    },
    plain.ONLY_FORWARD,
    plain.MISSING_DIRECTION,
    plain.DIAGONAL_MOVES,
    plain.EDGE_SHUT_OUT,
    plain.NEGATIVE_INDEX,
    plain.ONE_TOO_MANY,
    plain.MARKS_ON_POP_OVERWRITES,
    { ...plain.MARKS_ON_POP, slow: { on: ["room", 20] } },
    { ...plain.RESCANS, slow: { on: ["snake", 300], notOn: ["crowded", 300] } },
    plain.LIST_AS_QUEUE,
  ],
  traits: [plain.NOT_SQUARE, plain.answerIs("-1"), plain.answerIs("0")],
  draw(box) {
    const days = daysOf(box);
    return drawNumbers(
      box,
      (cell) => (days[cell] >= 0 ? days[cell] : box.values[cell] === EMPTY ? WALL : ["!", "alert"]),
      { en: "the day that it ripens", ko: "익는 날" },
      [
        ["#", { en: "empty", ko: "빈칸" }],
        ["!", { en: "never ripens", ko: "익지 못함" }],
      ],
    );
  },
});
