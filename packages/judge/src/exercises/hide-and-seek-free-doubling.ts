import { dijkstra } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import * as plain from "../plain";
import { found } from "./found";
import {
  CHASE_INPUT,
  type Chase,
  drawPositions,
  eachMove,
  type LineHabits,
  type LineMove,
  NUMBER_LINE,
  SKIPS_ZERO,
  STAYS_SHORT,
} from "./number-line";

interface Habits extends plain.CostHabits, LineHabits {
  chargesDoubling?: boolean;
  doublesZero?: boolean;
}

const quickest = (chase: Chase): { cost: number; path: number[] } =>
  found(
    dijkstra({
      from: [chase.start],
      neighbors(at) {
        const moves: [number, number][] = [];
        eachMove(chase, at, {}, (next, move) => moves.push([next, move === "double" ? 0 : 1]));
        return moves;
      },
      isGoal: (at) => at === chase.goal,
    }),
  );

function plainSeconds(chase: Chase, habits: Habits): number | string {
  if (habits.doublesZero && chase.start === 0 && chase.goal > 0) plain.stall();
  const secondsOf = (move: LineMove): number =>
    move === "double" && !habits.chargesDoubling ? 0 : 1;
  const seconds = plain.cheapest(
    chase.start,
    (at, visit) => eachMove(chase, at, habits, (next, move) => visit(next, secondsOf(move))),
    habits,
  );
  return seconds.get(chase.goal) ?? habits.unreached ?? "";
}

/** Taking the first arrival happens to be right only when X + 1 is tried last. */
const WRONG_ORDERS: readonly (readonly LineMove[])[] = [
  ["back", "on", "double"],
  ["on", "back", "double"],
  ["on", "double", "back"],
  ["double", "on", "back"],
];

export const hideAndSeekFreeDoubling = defineExercise({
  ...NUMBER_LINE,
  id: "13549",
  name: "hide-and-seek-free-doubling",
  title: { en: "Hide and seek, with free doubling", ko: "순간 이동이 공짜인 술래잡기" },
  statement: {
    task: {
      en: "From position X on a line, a step to X − 1 or X + 1 takes a second, and a jump to 2X takes no time. Find the least time from N to K.",
      ko: "수직선의 위치 X에서 X − 1이나 X + 1로 가는 데는 1초가 걸리고, 2X로 가는 데는 시간이 걸리지 않습니다. N에서 K까지 가는 가장 짧은 시간을 구하세요.",
    },
    input: CHASE_INPUT,
    output: { en: "Print the seconds.", ko: "걸리는 시간(초)을 출력합니다." },
  },
  limits: { seconds: 2, megabytes: 512 },
  answer: (chase) => quickest(chase).cost,
  plain: plainSeconds,
  mistakes: [
    {
      ...plain.FIRST_ARRIVAL,
      habits: WRONG_ORDERS.flatMap((moves) =>
        [true, false].map((hasPlainQueue) => ({ moves, hasPlainQueue, takesFirstArrival: true })),
      ),
    },
    {
      id: "doubling-takes-time",
      message: {
        en: "It counts a second for the jump to 2X, which takes none here.",
        ko: "2X로 가는 이동에도 1초를 더합니다. 이 문제에서는 0초입니다.",
      },
      habits: [{ chargesDoubling: true }],
    },
    {
      id: "zero-for-unreached",
      message: {
        en: "It overwrites a time of 0, as when 0 also means “not reached”. Many positions really take 0 seconds, so start the array at -1.",
        ko: "0초로 기록한 위치를 덮어씁니다. 0을 ‘방문하지 않음’이라는 뜻으로도 쓰면 이렇게 됩니다. 실제로 0초인 위치가 많으므로 배열을 -1로 초기화하세요.",
      },
      habits: [{ forgetsZero: true, takesFirstArrival: true, moves: ["double", "back", "on"] }],
    },
    {
      id: "doubles-zero",
      message: {
        en: "It never ends from position 0, whose double is 0 again at no cost. Mark the start, and take a move only if it is strictly quicker.",
        ko: "위치 0에서 출발하면 끝나지 않습니다. 0은 두 배 해도 0이고 시간도 들지 않습니다. 출발점에 방문 표시를 하고, 더 빠를 때만 이동하세요.",
      },
      habits: [{ doublesZero: true }],
    },
    STAYS_SHORT,
    SKIPS_ZERO,
  ],
  draw: (chase) => drawPositions(quickest(chase).path),
});
