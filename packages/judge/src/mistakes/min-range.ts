import type { Grid } from "@gridwave/core";
import type { Questions } from "@gridwave/formats/problems";
import type { Mistake } from "../exercise";
import {
  cellsAround,
  DIRECTION_ORDERS,
  explore,
  type Offset,
  RIGHT_AND_DOWN,
  SHARED,
} from "./searches";

/** The narrowest window that a search with these moves gets through, by two pointers. */
function leastRange(grid: Grid, offsets: readonly Offset[], testsStart: boolean): number {
  const { values } = grid;
  const levels = [...new Set(Array.from(values))].sort((a, b) => a - b);
  let best = Infinity;
  for (let low = 0, high = 0; high < levels.length; ) {
    const isInside = (cell: number): boolean =>
      values[cell] >= levels[low] && values[cell] <= levels[high];
    const next = (cell: number): number[] => cellsAround(grid, cell, offsets).filter(isInside);
    if ((isInside(0) || !testsStart) && explore(0, next).has(values.length - 1)) {
      best = Math.min(best, levels[high] - levels[low++]);
    } else {
      high++;
    }
  }
  return best;
}

export const rangeGoingForward = (grid: Grid): number => leastRange(grid, RIGHT_AND_DOWN, true);

/** A cell, and the least and greatest values on the way to it. */
type Label = readonly [cell: number, low: number, high: number];
const rangeOf = ([, low, high]: Label): number => high - low;

/** How a heap may order the labels of equal range. */
const TIES: readonly ((a: Label, b: Label) => number)[] = [
  (a, b) => a[0] - b[0],
  (a, b) => a[1] - b[1] || a[0] - b[0],
  (a, b) => b[1] - a[1] || b[0] - a[0],
];

/** Relaxes one range for each cell, from a queue or, given a tie-break, from a heap. */
function oneRangeEach(grid: Grid, offsets: readonly Offset[], tie?: (typeof TIES)[number]): number {
  const { values } = grid;
  const best = new Map([[0, 0]]);
  const pending: Label[] = [[0, values[0], values[0]]];
  while (pending.length > 0) {
    if (tie) pending.sort((a, b) => rangeOf(a) - rangeOf(b) || tie(a, b));
    const label = pending.shift() as Label;
    const [cell, low, high] = label;
    if (tie && rangeOf(label) > (best.get(cell) as number)) continue;
    for (const next of cellsAround(grid, cell, offsets)) {
      const longer: Label = [next, Math.min(low, values[next]), Math.max(high, values[next])];
      if (rangeOf(longer) >= (best.get(next) ?? Infinity)) continue;
      best.set(next, rangeOf(longer));
      pending.push(longer);
    }
  }
  return best.get(values.length - 1) as number;
}

type Model = Mistake<Questions["min-range"]>["models"][number];

export const minRangeMistakes: Mistake<Questions["min-range"]>[] = [
  {
    id: "start-not-tested",
    message: {
      en: "It does not test the start cell against the window, but the start's value counts too. Skip windows that do not hold it.",
      ko: "시작 칸이 구간 안에 있는지 확인하지 않습니다. 시작 칸의 값도 최댓값과 최솟값에 들어가므로, 그 값을 벗어난 구간은 건너뛰세요.",
    },
    models: [({ grid }) => leastRange(grid, DIRECTION_ORDERS[0], false)],
  },
  { ...SHARED.onlyForward, models: [({ grid }) => rangeGoingForward(grid)] },
  {
    id: "one-range-per-cell",
    message: {
      en: "It keeps one best range for each cell. But the narrowest way to a cell may be too high or too low for what comes after it. Fix a window first, then search inside it.",
      ko: "칸마다 가장 작은 차이 하나만 기억합니다. 그 칸까지는 가장 좁은 경로라도 뒤에 나올 값에 비해 너무 높거나 낮을 수 있습니다. 구간을 먼저 정하고 그 안에서 탐색하세요.",
    },
    models: [
      ...DIRECTION_ORDERS.map(
        (offsets): Model =>
          ({ grid }) =>
            oneRangeEach(grid, offsets),
      ),
      ...TIES.map(
        (tie): Model =>
          ({ grid }) =>
            oneRangeEach(grid, DIRECTION_ORDERS[0], tie),
      ),
    ],
  },
];
