// What the exercises on connected groups of cells share.
import { type Regions, regions, type Size } from "@gridwave/core";
import type { Glyph } from "@gridwave/formats/paint";
import type { Mistake } from "../engine/exercise";
import * as plain from "../plain";
import type { Random } from "../random";
import type { Board } from "../replay/board";
import { wallsAt } from "../report/pictures";
import { type Cells, gridOf, isSnakeWall } from "../shapes";
import type { Wording } from "../wording";
import { found } from "./found";

export interface PatchHabits extends plain.FloodHabits, plain.GridHabits {
  /** What it does with the sizes, in place of sorting them as numbers. */
  lists?: "as-found" | "as-text" | "distinct";
}

/** The groups of cells whose values are above `level`. */
export const patchesOf = ({ rows, cols, values }: Cells, level = 0): Regions =>
  found(regions({ rows, cols, values: values.map((value) => +(value <= level)) }));

export const plainPatches = (
  grid: Cells,
  habits: PatchHabits,
  level = 0,
  leftovers?: plain.Leftovers,
): number[] =>
  plain.floods(
    {
      count: grid.values.length,
      belongs: (cell) => grid.values[cell] > level,
      next: (cell, visit) => plain.around(grid, cell, habits, visit),
    },
    habits,
    leftovers,
  );

/** With no habit switched, smallest first. */
export function inOrder(sizes: readonly number[], { lists }: PatchHabits = {}): readonly number[] {
  if (lists === "as-found") return sizes;
  if (lists === "as-text") return sizes.toSorted();
  return [...(lists ? new Set(sizes) : sizes)].sort((a, b) => a - b);
}

/** Grids of 0 and 1, of whatever size `sizeOf` makes from a side. */
export function patchShapes(
  sizeOf: (random: Random, side: number) => Size,
): Record<string, (random: Random, side: number) => Cells> {
  const shape =
    (isSet: (random: Random, row: number, col: number, size: Size) => boolean) =>
    (random: Random, side: number): Cells => {
      const size = sizeOf(random, side);
      return gridOf(size, (row, col) => +isSet(random, row, col, size));
    };
  return {
    scattered: shape((random) => random.chance(0.5)),
    sparse: shape((random) => random.chance(0.2)),
    dense: shape((random) => random.chance(0.65)),
    chequered: shape((_, row, col) => (row + col) % 2 === 0),
    snake: shape((_, row, col, size) => !isSnakeWall(size, row, col)),
    full: shape(() => true),
  };
}

export const MOVE_MISTAKES: readonly Mistake<PatchHabits>[] = [
  plain.ONLY_FORWARD,
  plain.MISSING_DIRECTION,
  plain.DIAGONAL_MOVES,
  plain.NEGATIVE_INDEX,
];

export const SIZE_MISTAKES: readonly Mistake<PatchHabits>[] = [
  {
    ...plain.START_UNMARKED,
    habits: [false, true].map((countsOnPush) => ({ leavesStartUnmarked: true, countsOnPush })),
  },
  {
    id: "first-cell-not-counted",
    message: {
      en: "Every size is one too small. Count the cell that the search starts from too.",
      ko: "크기가 모두 1씩 작습니다. 탐색을 시작한 칸도 세어야 합니다.",
    },
    habits: [{ countsOnPush: true }],
  },
  plain.MARKS_ON_POP,
];

export const ORDER_MISTAKES: readonly Mistake<PatchHabits>[] = [
  {
    id: "sizes-not-sorted",
    message: {
      en: "It prints the sizes in the order found. Sort them, smallest first.",
      ko: "크기를 찾은 순서대로 출력합니다. 오름차순으로 정렬하세요.",
    },
    habits: [{ lists: "as-found" }],
  },
  { ...plain.SORTED_AS_TEXT, habits: [{ lists: "as-text" }] },
  {
    id: "equal-sizes-lost",
    message: {
      en: "It prints equal sizes only once, as a set would keep them. Use a list.",
      ko: "같은 크기를 한 번만 출력합니다. 집합이 아니라 리스트에 담으세요.",
    },
    habits: [{ lists: "distinct" }],
  },
];

/** For a search of the cells that are not 0. `closed` is what the others are. */
export const patchBoard = (grid: Cells, closed: Wording): Board => ({
  grid,
  groundAt: wallsAt(grid, 0),
  solid: closed,
});

/** Every height, with those up to `level` under water. */
export const heightsAbove =
  ({ values }: Cells, level: number) =>
  (cell: number): Glyph => [`${values[cell]}`, values[cell] > level ? "faint" : "plain"];

export const heightBoard = (grid: Cells): Board => ({
  grid,
  groundAt: heightsAbove(grid, 0),
  solid: { en: "water", ko: "물" },
});
