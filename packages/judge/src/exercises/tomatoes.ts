// What the two exercises on ripening tomatoes share.
import type { Mistake } from "../engine/exercise";
import { type GridSize, valuesOf } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import type { Board } from "../replay/board";
import { drawNumbers, type Picture, WALL, wallsAt } from "../report/pictures";

export type Crate = GridSize & { readonly values: Int32Array };

interface TomatoHabits extends plain.SearchHabits, plain.GridHabits {
  countsFromOne?: boolean;
  crossesEmpty?: boolean;
  /** The cells that it checks at the end, in place of the unripe ones. */
  checks?: "none" | "empty-too" | "last-row";
  stacksFlat?: boolean;
  needsRipe?: boolean;
}

export const [EMPTY, UNRIPE, RIPE] = [-1, 0, 1];

export const HAS_TOMATO = [
  { en: "At least one cell holds a tomato.", ko: "토마토는 적어도 하나 있습니다." },
  ({ values }: Crate): boolean => values.some((value) => value !== EMPTY),
] as const;

export const DAYS_OUTPUT = {
  en: "Print the days: 0 if all are ripe at the start, and -1 if some never ripen.",
  ko: "걸리는 날수를 출력합니다. 처음부터 모두 익어 있으면 0을, 끝내 익지 못하는 토마토가 있으면 -1을 출력합니다.",
};

/** @param days The day on which each cell ripens, or −1. */
export function lastDay(box: Crate, days: Int32Array): number {
  if (days.some((day, cell) => day < 0 && box.values[cell] === UNRIPE)) return -1;
  return days.reduce((last, day) => Math.max(last, day));
}

export function plainRipening(given: Crate, habits: TomatoHabits): number {
  const box = plain.asRead(given, habits);
  const { checks, crossesEmpty } = habits;
  const from = plain.cellsWith(box, RIPE);
  if (habits.needsRipe && from.length === 0) plain.crash();
  const takes = (cell: number): boolean =>
    box.values[cell] === UNRIPE || (!!crossesEmpty && box.values[cell] === EMPTY);
  // As one tall grid, the next layer is a layer's rows further down.
  const tall = { rows: box.values.length / box.cols, cols: box.cols };
  const [shape, moves] = habits.stacksFlat
    ? [tall, [...plain.FOUR, [box.rows, 0], [-box.rows, 0]] as const]
    : [box, plain.SIX];
  const { depths } = plain.search(
    {
      from,
      next: (at, visit) =>
        plain.around(shape, at, habits, (cell) => takes(cell) && visit(cell), moves),
    },
    habits,
  );
  const isLeft = (value: number, cell: number): boolean =>
    !depths.has(cell) && (value === UNRIPE || (value === EMPTY && checks === "empty-too"));
  const isSeen = (value: number, cell: number): boolean =>
    isLeft(value, cell) && (checks !== "last-row" || cell >= box.values.length - box.cols);
  if (checks !== "none" && box.values.some(isSeen)) return -1;
  return Math.max(0, ...depths.values()) + (habits.countsFromOne ? 1 : 0);
}

/** These shares of ripe tomatoes and of empty cells, in a box of the size that `sizeOf` makes. */
export const scatter =
  <Shape extends GridSize>(
    sizeOf: (random: Random, side: number) => Shape,
    ripe: number,
    empty: number,
  ) =>
  (random: Random, side: number): Shape & Crate => {
    const box = sizeOf(random, side);
    const values = valuesOf(box, () => (random.chance(empty) ? EMPTY : +random.chance(ripe)));
    values[random.int(0, values.length - 1)] = ripe > 0 ? RIPE : UNRIPE;
    return { ...box, values };
  };

/**
 * A full box in which this share of the cells, from the first, is ripe in the same share, and the
 * last is not. A search from each start in turn crosses the rest again and again.
 */
export const ripeUpTo =
  <Shape extends GridSize>(sizeOf: (side: number) => Shape, share: number) =>
  (random: Random, side: number): Shape & Crate => {
    const box = sizeOf(side);
    const values = valuesOf(box, () => UNRIPE);
    for (let cell = 0; cell < share * (values.length - 1); cell++)
      if (cell === 0 || random.chance(share)) values[cell] = RIPE;
    return { ...box, values };
  };

export const TOMATO_MISTAKES: readonly Mistake<TomatoHabits>[] = [
  plain.STARTS_IN_TURN,
  plain.ONE_START,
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
      en: "It is wrong about when to print -1. That is when a tomato is still unripe after the search; an empty cell does not count. A break leaves only the inner loop, so check that -1 is not overwritten.",
      ko: "-1을 출력하는 조건이 틀렸습니다. 탐색이 끝난 뒤 익지 않은 토마토가 남아 있을 때만 -1이고, 빈칸은 상관없습니다. break는 안쪽 반복문만 빠져나오므로 -1이 덮어써지지 않는지도 확인하세요.",
    },
    habits: [{ checks: "none" }, { checks: "empty-too" }, { checks: "last-row" }],
  },
  {
    id: "needs-a-ripe-one",
    message: {
      en: "It crashes when no tomato is ripe at the start. The answer is then -1.",
      ko: "처음에 익은 토마토가 하나도 없으면 오류로 멈춥니다. 이때의 답은 -1입니다.",
    },
    habits: [{ needsRipe: true }],
  },
  plain.MISSING_DIRECTION,
  plain.NEGATIVE_INDEX,
  plain.ONE_TOO_MANY,
  plain.MARKS_ON_POP_OVERWRITES,
];

const DAYS = {
  en: "Each number is the day on which that tomato ripens.",
  ko: "숫자는 그 토마토가 익는 날입니다.",
};
const EMPTY_CELL = ["#", { en: "empty", ko: "빈칸" }] as const;

export const crateBoard = (grid: Crate): Board => ({
  grid,
  groundAt: wallsAt(grid, EMPTY),
  solid: EMPTY_CELL[1],
  meaning: DAYS,
});

export function drawDays(box: Crate, days: Int32Array): Picture[] {
  return drawNumbers(
    box,
    (cell) => (days[cell] >= 0 ? days[cell] : box.values[cell] === EMPTY ? WALL : ["!", "alert"]),
    DAYS,
    [EMPTY_CELL, ["!", { en: "never ripens", ko: "익지 못함" }]],
  );
}
