import { type Cell, cellAt, type Size } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { cases, count, line, points, record, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawCases, drawRegions } from "../report/pictures";
import { type Cells, gridOf, indicesOf, isSnakeWall, sides } from "../shapes";
import { patchBoard, patchesOf, plainPatches } from "./patches";

type Field = Size & { points: readonly Cell[] };

interface Habits extends plain.FloodHabits, plain.GridHabits {
  keepsCabbages?: boolean;
  keepsCount?: boolean;
  /** Plants at [X][Y] and looks at [Y][X]: in an array that is large enough, or one that is not. */
  swapsPoints?: "roomy" | "tight";
}

const MAX_SIDE = 50;

function cabbagesOf(field: Field): Cells {
  const ground = gridOf({ rows: field.rows, cols: field.cols }, () => 0);
  for (const cell of indicesOf(field, field.points)) ground.values[cell] = 1;
  return ground;
}

function plainCounts(fields: readonly Field[], habits: Habits): number[] {
  let planted: Cell[] = [];
  let total = 0;
  return plain.eachCase(fields, habits, (field, leftovers) => {
    const own = field.points.map(({ row, col }) =>
      habits.swapsPoints ? { row: col, col: row } : { row, col },
    );
    planted = habits.keepsCabbages ? [...planted, ...own] : own;
    const inside = planted.filter(({ row, col }) => row < field.rows && col < field.cols);
    if (habits.swapsPoints === "tight" && inside.length < planted.length) plain.crash();
    const patches = plainPatches(cabbagesOf({ ...field, points: inside }), habits, 0, leftovers);
    total = patches.length + (habits.keepsCount ? total : 0);
    return total;
  });
}

type Planting = (random: Random, field: Size, cell: Cell) => boolean;

/** Up to `most` fields, planted where `isPlanted` says and at least once. */
const fields = (most: number, isPlanted: Planting) => (random: Random, side: number) =>
  Array.from({ length: random.int(Math.min(2, most), most) }, (): Field => {
    const field = sides(random, side, 1, MAX_SIDE);
    const cells = Array.from({ length: field.rows * field.cols }, (_, at) =>
      cellAt(field.cols, at),
    );
    const chosen = cells.filter((cell) => isPlanted(random, field, cell));
    return { ...field, points: chosen.length > 0 ? random.shuffle(chosen) : [random.pick(cells)] };
  });

export const cabbagePatches = defineExercise({
  id: "1012",
  name: "cabbage-patches",
  title: { en: "Cabbage patches", ko: "배추밭의 무리" },
  statement: {
    task: {
      en: "Cabbages that are next to each other, above, below, left or right, are in one patch. Count the patches in each field.",
      ko: "상하좌우로 맞닿은 배추들은 한 무리입니다. 밭마다 배추 무리가 몇 개인지 구하세요.",
    },
    input: {
      en: "The number of cases T. A case begins with the field's width M, its height N and the cabbages K. Then K lines give each cabbage's column X and row Y, from 0.",
      ko: "첫 줄에 테스트 케이스의 수 T가 주어집니다. 각 케이스의 첫 줄에는 밭의 가로 길이 M, 세로 길이 N, 배추의 수 K가 주어집니다. 이어서 K개의 줄에 배추의 열 X와 행 Y가 주어집니다. 좌표는 0부터 셉니다.",
    },
    output: {
      en: "Print the count for each case on a line of its own.",
      ko: "케이스마다 무리의 수를 한 줄에 하나씩 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 512 },
  input: cases(
    record(
      line(
        size("cols", "M", 1, MAX_SIDE),
        size("rows", "N", 1, MAX_SIDE),
        count("points", "K", 1, 2500),
      ),
      points(),
    ),
    { count: "T" },
  ),
  samples: [
    "2\n10 8 17\n0 0\n1 0\n1 1\n4 2\n4 3\n4 5\n2 4\n3 4\n7 4\n8 4\n9 4\n7 5\n8 5\n9 5\n7 6\n8 6\n9 6\n10 10 1\n5 5\n",
    "1\n5 3 6\n0 2\n1 2\n2 2\n3 2\n4 2\n4 0\n",
  ],
  corners: ["1\n1 1 1\n0 0\n", "1\n3 1 2\n0 0\n2 0\n"],
  answer: (all) => all.map((field) => patchesOf(cabbagesOf(field)).count),
  plain: plainCounts,
  size: { unit: "longer side", least: 1, most: MAX_SIDE },
  shapes: {
    single: fields(1, (random) => random.chance(0.45)),
    several: fields(4, (random) => random.chance(0.4)),
    sparse: fields(3, (random) => random.chance(0.15)),
    chequered: fields(1, (_, __, { row, col }) => (row + col) % 2 === 0),
    snake: fields(1, (_, field, { row, col }) => !isSnakeWall(field, row, col)),
    full: fields(2, () => true),
    many: (random, side) =>
      Array.from({ length: side }, () => fields(1, () => random.chance(0.6))(random, side)).flat(),
  },
  largest: [
    ["chequered", 50],
    ["snake", 50],
    ["full", 50],
    ["many", 50],
  ],
  mistakes: [
    {
      ...plain.STATE_KEPT,
      habits: [
        { keeps: "marks" },
        { keepsCabbages: true },
        { keeps: "marks", keepsCabbages: true },
        { keepsCount: true },
      ],
    },
    {
      id: "x-and-y-swapped",
      message: {
        en: "It takes X for the row in one place and for the column in another. X is the column, below M, and Y is the row, below N.",
        ko: "X를 어떤 곳에서는 행으로, 어떤 곳에서는 열로 씁니다. X는 M보다 작은 열 번호이고, Y는 N보다 작은 행 번호입니다.",
      },
      habits: [{ swapsPoints: "roomy" }, { swapsPoints: "tight" }],
    },
    plain.ONLY_FORWARD,
    plain.MISSING_DIRECTION,
    plain.DIAGONAL_MOVES,
    plain.EDGE_SHUT_OUT,
    plain.NEGATIVE_INDEX,
    { ...plain.MARKS_ON_POP, slow: { on: ["full", 24] } },
  ],
  traits: [plain.NOT_SQUARE, plain.SEVERAL_CASES],
  board: (field) => patchBoard(cabbagesOf(field), { en: "no cabbage", ko: "배추가 없는 곳" }),
  draw: (all) => drawCases(all, (field) => drawRegions(patchesOf(cabbagesOf(field)))),
});
