import { defineExercise } from "../engine/exercise";
import * as plain from "../plain";
import {
  CHASE_INPUT,
  type Chase,
  drawPositions,
  type LineHabits,
  NUMBER_LINE,
  plainChase,
  routeOf,
  SKIPS_ZERO,
  STAYS_SHORT,
} from "./number-line";

interface Habits extends plain.SearchHabits, LineHabits {
  countsFromOne?: boolean;
  /** Takes a time of 0 for "not reached", so that doubling 0 makes the start's time 1. */
  restartsAtZero?: boolean;
}

function plainSeconds(chase: Chase, habits: Habits): number | string {
  const { steps } = plainChase(chase, habits);
  if (steps === undefined) return habits.unreached ?? "";
  const hasRestarted = habits.restartsAtZero && chase.start === 0 && steps > 0;
  return steps + (habits.countsFromOne ? 1 : 0) + (hasRestarted ? 1 : 0);
}

export const hideAndSeek = defineExercise({
  ...NUMBER_LINE,
  id: "1697",
  name: "hide-and-seek",
  title: { en: "Hide and seek", ko: "수직선 위의 술래잡기" },
  statement: {
    task: {
      en: "From position X on a line, one second takes you to X − 1, X + 1 or 2X. Find the fewest seconds from N to K.",
      ko: "수직선의 위치 X에서는 1초 만에 X − 1, X + 1, 2X 중 한 곳으로 갈 수 있습니다. N에서 K까지 가는 데 걸리는 가장 짧은 시간을 구하세요.",
    },
    input: CHASE_INPUT,
    output: { en: "Print the seconds.", ko: "걸리는 시간(초)을 출력합니다." },
  },
  limits: { seconds: 2, megabytes: 128 },
  answer: (chase) => routeOf(chase).length - 1,
  plain: plainSeconds,
  mistakes: [
    STAYS_SHORT,
    SKIPS_ZERO,
    {
      ...plain.GOAL_ON_PUSH,
      habits: [
        { testsGoalOnPush: true },
        { testsGoalOnPush: true, unreached: "-1" },
        { testsGoalOnPush: true, leavesStartUnmarked: true },
      ],
    },
    { ...plain.START_UNMARKED, habits: [{ restartsAtZero: true }] },
    plain.ONE_TOO_MANY,
  ],
  draw: (chase) => drawPositions(routeOf(chase)),
});
