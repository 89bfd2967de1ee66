// What the three hide-and-seek exercises share: the line, its moves, its shapes and its mistakes.
import { bfsIndexed } from "@gridwave/core";
import type { Exercise, Mistake } from "../engine/exercise";
import type { Trait } from "../engine/problem";
import { line, number, record } from "../input";
import { type Searched, type SearchHabits, search } from "../plain";
import type { Random } from "../random";
import { drawNotes, listed, type Picture } from "../report/pictures";
import { found } from "./found";

export interface Chase {
  readonly start: number;
  readonly goal: number;
}

export type LineMove = "back" | "on" | "double";

export interface LineHabits {
  moves?: readonly LineMove[];
  skipsZero?: boolean;
  /** Goes no further than the larger end. */
  staysShort?: boolean;
  /** What it prints when the search ends without the goal. */
  unreached?: string;
}

const LAST = 100_000;

/** No shortest route goes further. */
const furthest = ({ start, goal }: Chase): number => Math.min(LAST, 2 * Math.max(start, goal) + 2);

/** Calls `visit` with each position one move away. */
export function eachMove(
  chase: Chase,
  at: number,
  { moves = ["back", "on", "double"], skipsZero, staysShort }: LineHabits,
  visit: (next: number, move: LineMove) => void,
): void {
  const most = staysShort ? Math.max(chase.start, chase.goal) : furthest(chase);
  for (const move of moves) {
    const next = move === "double" ? 2 * at : move === "on" ? at + 1 : at - 1;
    if (next >= (skipsZero ? 1 : 0) && next <= most && next !== at) visit(next, move);
  }
}

/** The positions of a shortest route, when every move takes a second. */
export const routeOf = (chase: Chase): number[] =>
  found(
    bfsIndexed({
      size: furthest(chase) + 1,
      from: [chase.start],
      neighbors: (at, visit) => eachMove(chase, at, {}, visit),
      isGoal: (at) => at === chase.goal,
    }),
  ).path;

export const plainChase = (chase: Chase, habits: LineHabits & SearchHabits): Searched =>
  search(
    {
      from: [chase.start],
      next: (at, visit) => eachMove(chase, at, habits, visit),
      isGoal: (at) => at === chase.goal,
    },
    habits,
  );

export const drawPositions = (route: readonly number[]): Picture[] =>
  drawNotes([listed({ en: "a best route", ko: "가장 빠른 경로" }, route, " → ")]);

export const SKIPS_ZERO: Mistake<LineHabits> = {
  id: "leaves-out-zero",
  message: {
    en: "It never steps onto position 0. The positions run from 0 to 100,000, both included.",
    ko: "위치 0으로는 이동하지 않습니다. 위치는 0 이상 100,000 이하입니다.",
  },
  habits: ["", "-1", "0"].map((unreached) => ({ skipsZero: true, unreached })),
};

export const STAYS_SHORT: Mistake<LineHabits> = {
  id: "never-passes-goal",
  message: {
    en: "It never goes past K. But the best way to 15 from 4 is 4 → 8 → 16 → 15.",
    ko: "K보다 큰 위치로는 가지 않습니다. 하지만 4에서 15로 가는 가장 빠른 길은 4 → 8 → 16 → 15입니다.",
  },
  habits: [{ staysShort: true }],
};

const TRAITS: Trait<Chase>[] = [
  {
    id: "same-place",
    when: { en: "N is K", ko: "N과 K가 같을 때" },
    holds: ({ start, goal }) => start === goal,
  },
  {
    id: "end-of-line",
    when: { en: "N or K is 100,000", ko: "N이나 K가 100,000일 때" },
    advice: {
      en: "That position is allowed, so an array needs 100,001 places.",
      ko: "100,000도 갈 수 있는 위치이므로 배열의 크기는 100,001이어야 합니다.",
    },
    holds: ({ start, goal }) => Math.max(start, goal) === LAST,
  },
  {
    id: "zero-position",
    when: { en: "N or K is 0", ko: "N이나 K가 0일 때" },
    holds: ({ start, goal }) => Math.min(start, goal) === 0,
  },
  {
    id: "goal-behind",
    when: { en: "N is above K", ko: "N이 K보다 클 때" },
    holds: ({ start, goal }) => start > goal,
  },
];

export const NUMBER_LINE = {
  board: ({ goal }) => ({ goal }),
  input: record(line(number("start", "N", 0, LAST), number("goal", "K", 0, LAST))),
  samples: ["5 17\n"],
  corners: ["0 0\n", "0 1\n", "1 0\n", "1 1\n", "1 2\n"],
  size: { unit: "largest position", least: 1, most: LAST, small: 30 },
  shapes: {
    forward: (random: Random, size: number) => ({ start: random.int(0, size >> 1), goal: size }),
    anywhere: (random: Random, size: number) => ({
      start: random.int(0, size),
      goal: random.int(0, size),
    }),
    overshoot: (random: Random, size: number) => ({
      start: (size >> random.int(1, 3)) + (size > 1 ? 1 : 0),
      goal: size,
    }),
    "from-zero": (_: Random, size: number) => ({ start: 0, goal: size }),
    same: (_: Random, size: number) => ({ start: size, goal: size }),
    backward: (_: Random, size: number) => ({ start: size, goal: 0 }),
  },
  largest: [
    ["anywhere", LAST],
    ["forward", LAST - 1],
    ["overshoot", LAST - 1],
    ["from-zero", LAST],
    ["backward", LAST],
  ],
  traits: TRAITS,
} satisfies Partial<Exercise<Chase>>;

export const CHASE_INPUT = {
  en: "One line with the start N and the goal K.",
  ko: "한 줄에 출발 위치 N과 도착 위치 K가 주어집니다.",
};
