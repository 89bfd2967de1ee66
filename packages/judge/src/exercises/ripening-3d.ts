import { bfsIndexed } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { type GridSize, line, numberGrid, record, size, valuesOf } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { cube, isCoilWall, isSnakeWall, square } from "../shapes";

import {
  type Crate,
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

const MAX_SIDE = 100;

/** The day on which each cell ripens, or −1. */
const daysOf = (box: Crate): Int32Array =>
  bfsIndexed({
    size: box.values.length,
    from: plain.cellsWith(box, RIPE),
    neighbors: (at, visit) =>
      plain.around(box, at, {}, (cell) => box.values[cell] === UNRIPE && visit(cell), plain.SIX),
  }).depths;

/** A stack whose longest side is its rows, or its layers. */
const low = (random: Random, side: number): Required<GridSize> => ({
  levels: random.int(1, side),
  rows: side,
  cols: random.int(2, side),
});
const tall = (random: Random, side: number): Required<GridSize> => ({
  levels: side,
  rows: random.int(2, side),
  cols: random.int(2, side),
});

/** One ripe tomato in a corner. */
function fromCorner(
  box: Required<GridSize>,
  isEmpty: (row: number, col: number, level: number) => boolean,
): Required<GridSize> & Crate {
  return {
    ...box,
    values: valuesOf(box, (...at) => (isEmpty(...at) ? EMPTY : UNRIPE)).fill(RIPE, 0, 1),
  };
}

export const ripening3d = defineExercise({
  id: "7569",
  name: "ripening-3d",
  title: { en: "Tomatoes in layers", ko: "층층이 쌓인 토마토" },
  statement: {
    task: {
      en: "Tomatoes lie in a stack of layers. Each day, every ripe one ripens the unripe ones beside it in six directions, all at once: four in its layer, one above and one below. Nothing passes through an empty cell. Find the days until all are ripe.",
      ko: "토마토 상자가 여러 층으로 쌓여 있습니다. 익은 토마토는 하루가 지날 때마다 같은 층의 상하좌우와 위층, 아래층, 모두 여섯 방향의 익지 않은 토마토를 동시에 익게 합니다. 빈칸 너머로는 영향을 주지 못합니다. 토마토가 모두 익을 때까지 며칠이 걸리는지 구하세요.",
    },
    input: {
      en: "The columns M, the rows N, then the layers H. Then N lines of M numbers for each layer, with no blank lines: 1 is ripe, 0 is unripe and -1 is empty.",
      ko: "첫 줄에 열의 수 M, 행의 수 N, 층의 수 H가 주어집니다. 이어서 층마다 N개의 줄에 M개의 수가 빈 줄 없이 주어집니다. 1은 익은 토마토, 0은 익지 않은 토마토, -1은 빈칸입니다.",
    },
    output: DAYS_OUTPUT,
  },
  limits: { seconds: 1, megabytes: 256 },
  input: record(
    line(
      size("cols", "M", 2, MAX_SIDE),
      size("rows", "N", 2, MAX_SIDE),
      size("levels", "H", 1, MAX_SIDE),
    ),
    numberGrid(EMPTY, RIPE),
  ).where(...HAS_TOMATO),
  samples: [
    "5 3 1\n0 -1 0 0 0\n-1 -1 0 1 1\n0 0 0 1 1\n",
    "5 3 2\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 0 0\n",
    "4 3 2\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n-1 -1 -1 -1\n1 1 1 -1\n",
  ],
  corners: ["2 2 1\n1 1\n1 1\n", "2 2 1\n0 0\n0 0\n", "2 2 2\n1 -1\n-1 -1\n0 -1\n-1 -1\n"],
  answer: (box) => lastDay(box, daysOf(box)),
  plain: plainRipening,
  size: { unit: "longest side", least: 2, most: MAX_SIDE, small: 4 },
  shapes: {
    sparse: scatter(low, 0.02, 0.1),
    crowded: scatter(low, 0.2, 0),
    tall: scatter(tall, 0.03, 0.05),
    gappy: scatter(tall, 0.15, 0.4),
    unripe: scatter(low, 0, 0.2),
    // A corridor winds through the lowest layer, under layers that are empty.
    snake: (_, side) =>
      fromCorner(
        { ...square(side), levels: Math.min(side, 5) },
        (row, col, level) => level > 0 || isSnakeWall(square(side), row, col),
      ),
    room: (_, side) => fromCorner(cube(side), () => false),
    coil: (_, side) => fromCorner(cube(side), (...at) => isCoilWall(square(side), ...at)),
    front: ripeUpTo(cube, 0.3),
    ripe: ripeUpTo(cube, 1),
  },
  largest: [
    ["coil", MAX_SIDE],
    ["ripe", MAX_SIDE],
    ["front", MAX_SIDE],
    ["room", MAX_SIDE],
  ],
  // Six moves from each cell, and a scan before and after.
  work: ({ values }) => 8 * values.length,
  mistakes: [
    {
      id: "layers-as-one-grid",
      message: {
        en: "The last row of a layer touches the first row of the next, as when the layers are kept as one tall grid. Give each cell a layer, a row and a column.",
        ko: "한 층의 마지막 행이 다음 층의 첫 행과 이어져 있습니다. 여러 층을 긴 격자 하나로 저장하면 이렇게 됩니다. 칸을 층, 행, 열 세 좌표로 나타내세요.",
      },
      habits: [{ stacksFlat: true }],
    },
    plain.STAYS_ON_LEVEL,
    ...TOMATO_MISTAKES,
    { ...plain.MARKS_ON_POP, slow: { on: ["room", 8] } },
    { ...plain.RESCANS, slow: { on: ["snake", MAX_SIDE], notOn: ["crowded", 40] } },
  ],
  traits: [
    plain.answerIs("-1"),
    plain.answerIs("0"),
    {
      id: "not-a-cube",
      when: { en: "the three sizes are not all equal", ko: "세 변의 길이가 모두 같지는 않을 때" },
      advice: {
        en: "Check the order of M, N and H, and of the three indices.",
        ko: "M, N, H의 순서와 세 인덱스의 순서를 확인하세요.",
      },
      holds: ({ levels, rows, cols }) => levels !== rows || rows !== cols,
    },
  ],
  board: crateBoard,
  draw: (box) => drawDays(box, daysOf(box)),
});
