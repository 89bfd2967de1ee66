import { cellAt, type Size } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { count, line, type Rectangle, record, rectangles, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawRegions } from "../report/pictures";
import { type Cells, gridOf, sides, square } from "../shapes";
import {
  inOrder,
  MOVE_MISTAKES,
  ORDER_MISTAKES,
  type PatchHabits,
  patchBoard,
  patchesOf,
  plainPatches,
  SIZE_MISTAKES,
} from "./patches";

type Sheet = Size & { rectangles: readonly Rectangle[] };

interface Habits extends PatchHabits {
  coversFarEdge?: boolean;
}

const MAX = 100;

/** 1 where no rectangle is. `reach` is how far each one spills past its far edges. */
function uncovered({ rows, cols, rectangles: all }: Sheet, reach = 0): Cells {
  const grid = gridOf({ rows, cols }, () => 1);
  for (const { from, to } of all) {
    for (let row = from.row; row < Math.min(rows, to.row + reach); row++)
      grid.values.fill(0, row * cols + from.col, row * cols + Math.min(cols, to.col + reach));
  }
  return grid;
}

function plainAreas(sheet: Sheet, habits: Habits): (number | string)[] {
  const grid = uncovered(plain.asRead(sheet, habits), habits.coversFarEdge ? 1 : 0);
  const areas = plainPatches(grid, habits);
  return [areas.length, inOrder(areas, habits).join(" ")];
}

/** Rectangles of up to these shares of the sheet's height and width, each either way round. */
const covered =
  (perSide: number, ...shares: number[]) =>
  (random: Random, side: number): Sheet => {
    const sheet = sides(random, side, 1, MAX);
    const all: Rectangle[] = [];
    const spared = cellAt(sheet.cols, random.int(0, sheet.rows * sheet.cols - 1));
    const span = (length: number, share: number): number[] => {
      const extent = random.int(1, Math.max(1, Math.min(length, Math.round(length * share))));
      const first = random.int(0, length - extent);
      return [first, first + extent];
    };
    while (all.length < Math.max(1, Math.round(side * perSide))) {
      const [tall, wide] = random.shuffle([...shares]);
      const [[top, bottom], [left, right]] = [span(sheet.rows, tall), span(sheet.cols, wide)];
      if (spared.row < top || spared.row >= bottom || spared.col < left || spared.col >= right)
        all.push({ from: { row: top, col: left }, to: { row: bottom, col: right } });
    }
    return { ...sheet, rectangles: all };
  };

/** Every other row and column is covered, which leaves the most areas. */
const lattice = (_: Random, side: number): Sheet => ({
  ...square(side),
  rectangles: Array.from({ length: side >> 1 }, (_, at) => 2 * at + 1).flatMap((at) => [
    { from: { row: at, col: 0 }, to: { row: at + 1, col: side } },
    { from: { row: 0, col: at }, to: { row: side, col: at + 1 } },
  ]),
});

export const uncoveredAreas = defineExercise({
  id: "2583",
  name: "uncovered-areas",
  title: { en: "Uncovered areas", ko: "덮이지 않은 영역" },
  statement: {
    task: {
      en: "Rectangles cover parts of a sheet of squared paper. Uncovered cells that share a side are in one region. Count the regions, and find their areas.",
      ko: "모눈종이의 일부를 직사각형들로 덮었습니다. 덮이지 않은 칸 중 변을 맞댄 칸들은 하나의 영역입니다. 영역의 개수와 각 영역의 넓이를 구하세요.",
    },
    input: {
      en: "The height M, the width N, and the rectangles K. Then K lines x1 y1 x2 y2, two opposite corners. A rectangle covers the cells with x1 ≤ x < x2 and y1 ≤ y < y2.",
      ko: "첫 줄에 세로 길이 M, 가로 길이 N, 직사각형의 수 K가 주어집니다. 이어서 K개의 줄에 마주 보는 두 꼭짓점 x1 y1 x2 y2가 주어집니다. 직사각형은 x1 ≤ x < x2, y1 ≤ y < y2인 칸을 덮습니다.",
    },
    output: {
      en: "Print the count on the first line, and all the areas on the second, smallest first, with spaces.",
      ko: "첫 줄에 영역의 개수를, 둘째 줄에 각 영역의 넓이를 오름차순으로 공백으로 구분해 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 128 },
  input: record(
    line(size("rows", "M", 1, MAX), size("cols", "N", 1, MAX), count("rectangles", "K", 1, MAX)),
    rectangles(),
  ).where(
    { en: "At least one cell is not covered.", ko: "덮이지 않은 칸이 적어도 하나 있습니다." },
    (sheet) => uncovered(sheet).values.includes(1),
  ),
  samples: ["5 7 3\n0 2 4 4\n1 1 2 5\n4 0 6 2\n"],
  corners: ["1 2 1\n0 0 1 1\n", "1 3 2\n1 0 2 1\n1 0 2 1\n"],
  answer(sheet) {
    const { count: total, sizes } = patchesOf(uncovered(sheet));
    return [total, inOrder(sizes).join(" ")];
  },
  plain: plainAreas,
  size: { unit: "longer side", least: 2, most: MAX },
  shapes: {
    strips: covered(1, 1, 0),
    blocks: covered(0.7, 0.5, 0.5),
    speck: covered(0, 0, 0),
    lattice,
  },
  largest: [
    ["strips", MAX],
    ["blocks", MAX],
    ["lattice", MAX],
    ["speck", MAX],
  ],
  mistakes: [
    {
      id: "covers-far-edge",
      message: {
        en: "It covers column x2 and row y2 too. Those are corners, not cells: loop while x < x2 and y < y2.",
        ko: "x2열과 y2행까지 덮습니다. 좌표는 칸이 아니라 꼭짓점이므로 x < x2, y < y2인 동안만 반복하세요.",
      },
      habits: [{ coversFarEdge: true }],
    },
    plain.SIZES_SWAPPED,
    ...ORDER_MISTAKES,
    ...SIZE_MISTAKES,
    ...MOVE_MISTAKES,
  ],
  traits: [plain.NOT_SQUARE],
  board: (sheet) => patchBoard(uncovered(sheet), { en: "covered", ko: "덮인 칸" }),
  draw: (sheet) => drawRegions(patchesOf(uncovered(sheet))),
});
