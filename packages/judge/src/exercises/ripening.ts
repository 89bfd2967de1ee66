import { cellAt, distanceField, type Size } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { line, numberGrid, record, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { type Cells, gridOf, maze, sides, snake, square } from "../shapes";
import {
  crateBoard,
  DAYS_OUTPUT,
  drawDays,
  EMPTY,
  HAS_TOMATO,
  lastDay,
  plainRipening,
  RIPE,
  ripeUpTo,
  scatter,
  TOMATO_MISTAKES,
  UNRIPE,
} from "./tomatoes";

const MAX_SIDE = 1000;

/** The day on which each cell ripens, or −1. */
function daysOf(box: Cells): Int32Array {
  const walls = { ...box, values: box.values.map((value) => +(value === EMPTY)) };
  const from = plain.cellsWith(box, RIPE).map((cell) => cellAt(box.cols, cell));
  const field = from.length > 0 ? distanceField(walls, { from }) : undefined;
  return field?.status === "found" ? field.distances.values : box.values.map(() => -1);
}

const anyBox = (random: Random, side: number): Size => sides(random, side, 2, MAX_SIDE);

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
    output: DAYS_OUTPUT,
  },
  limits: { seconds: 1, megabytes: 256 },
  input: record(
    line(size("cols", "M", 2, MAX_SIDE), size("rows", "N", 2, MAX_SIDE)),
    numberGrid(EMPTY, RIPE),
  ).where(...HAS_TOMATO),
  samples: [
    "6 4\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n",
    "6 4\n0 -1 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n",
    "6 4\n1 -1 0 0 0 0\n0 -1 0 0 0 0\n0 0 0 0 -1 0\n0 0 0 0 -1 1\n",
    "5 5\n-1 1 0 0 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 -1 -1 -1 0\n0 0 0 0 0\n",
    "2 2\n1 -1\n-1 1\n",
  ],
  corners: ["2 2\n1 1\n1 1\n", "2 2\n0 0\n0 0\n", "2 2\n1 -1\n-1 -1\n", "2 2\n0 -1\n-1 -1\n"],
  answer: (box) => lastDay(box, daysOf(box)),
  plain: plainRipening,
  size: { unit: "longer side", least: 2, most: MAX_SIDE },
  shapes: {
    sparse: scatter(anyBox, 0.02, 0.1),
    crowded: scatter(anyBox, 0.2, 0),
    gappy: scatter(anyBox, 0.15, 0.35),
    unripe: scatter(anyBox, 0, 0.2),
    maze: (random, side) => fromCorner(maze(random, anyBox(random, side))),
    snake: (_, side) => fromCorner(snake(square(side))),
    room: (_, side) => fromCorner(gridOf(square(side), () => 0)),
    front: ripeUpTo(square, 0.3),
    ripe: ripeUpTo(square, 1),
  },
  largest: [
    ["snake", MAX_SIDE],
    ["ripe", MAX_SIDE],
    ["front", MAX_SIDE],
    ["room", MAX_SIDE],
  ],
  mistakes: [
    { ...plain.DEPTH_FIRST, habits: plain.inEveryOrder([{ discipline: "stack" }] as const) },
    ...TOMATO_MISTAKES,
    plain.ONLY_FORWARD,
    plain.DIAGONAL_MOVES,
    plain.EDGE_SHUT_OUT,
    { ...plain.MARKS_ON_POP, slow: { on: ["room", 20] } },
    { ...plain.RESCANS, slow: { on: ["snake", 300], notOn: ["crowded", 300] } },
  ],
  traits: [plain.NOT_SQUARE, plain.answerIs("-1"), plain.answerIs("0")],
  board: crateBoard,
  draw: (box) => drawDays(box, daysOf(box)),
});
