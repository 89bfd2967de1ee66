import { defineExercise } from "../engine/exercise";
import * as plain from "../plain";
import type { Wording } from "../wording";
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
  /** Walks back until the position is 0, or until the one before it is. */
  stopsAtZero?: boolean;
  printsBackward?: boolean;
  dropsStart?: boolean;
  countsFromOne?: boolean;
}

function plainRoute(chase: Chase, habits: Habits): (string | number)[] {
  const { steps, parents } = plainChase(chase, habits);
  if (steps === undefined) return [];
  const route = [chase.goal];
  for (let at = parents.get(chase.goal); at !== undefined; at = parents.get(at)) {
    if (at === 0 && habits.stopsAtZero) break;
    if (route.push(at) > steps + 1) plain.stall();
  }
  if (habits.dropsStart) route.pop();
  if (!habits.printsBackward) route.reverse();
  return [steps + (habits.countsFromOne ? 1 : 0), route.join(" ")];
}

function faultIn({ start, goal }: Chase, output: string, expected: string): Wording | undefined {
  const least = Number.parseInt(expected, 10);
  const words = output.trim().split(/\s+/);
  if (!words.every((word) => /^(0|-?[1-9]\d*)$/.test(word)))
    return {
      en: "Expected the time and the positions, as whole numbers.",
      ko: "시간과 위치를 정수로 출력해야 합니다.",
    };
  const [time, ...route] = words.map(Number);
  if (time !== least)
    return {
      en: `The least time is ${least}, not ${time}.`,
      ko: `가장 짧은 시간은 ${least}인데 출력한 값은 ${time}입니다.`,
    };
  if (route.length !== time + 1)
    return {
      en: `A time of ${time} needs ${time + 1} positions, but there are ${route.length}.`,
      ko: `시간이 ${time}초이면 위치는 ${time + 1}개여야 하는데 ${route.length}개입니다.`,
    };
  if (route[0] !== start || route[time] !== goal)
    return {
      en: `The route must run from ${start} to ${goal}, not from ${route[0]} to ${route[time]}.`,
      ko: `경로의 양 끝은 ${start} → ${goal}이어야 하는데 ${route[0]} → ${route[time]}입니다.`,
    };
  const step = route.findIndex(
    (to, at) => at > 0 && Math.abs(to - route[at - 1]) !== 1 && to !== 2 * route[at - 1],
  );
  if (step > 0)
    return {
      en: `Step ${step}, ${route[step - 1]} → ${route[step]}, is not a move.`,
      ko: `${step}번째 이동(${route[step - 1]} → ${route[step]})은 할 수 없는 이동입니다.`,
    };
  if (!/^\s*\d+[ \t\r]*\n[^\n]+\s*$/.test(output))
    return {
      en: "The numbers are right, but the time goes on one line and all the positions on the next.",
      ko: "값은 맞지만, 시간은 첫 줄에, 위치는 모두 둘째 줄에 출력해야 합니다.",
    };
  return undefined;
}

export const hideAndSeekRoute = defineExercise({
  ...NUMBER_LINE,
  id: "13913",
  name: "hide-and-seek-route",
  title: { en: "Hide and seek, with the route", ko: "술래잡기와 그 경로" },
  statement: {
    task: {
      en: "From position X on a line, one second takes you to X − 1, X + 1 or 2X. Find the fewest seconds from N to K, and a route that takes them.",
      ko: "수직선의 위치 X에서는 1초 만에 X − 1, X + 1, 2X 중 한 곳으로 갈 수 있습니다. N에서 K까지 가는 가장 짧은 시간과 그때의 경로를 구하세요.",
    },
    input: CHASE_INPUT,
    output: {
      en: "Print the seconds on the first line, and the positions from N to K on the second, with spaces. Any shortest route is right.",
      ko: "첫 줄에 시간을, 둘째 줄에 N부터 K까지 거치는 위치를 공백으로 구분해 출력합니다. 가장 빠른 경로라면 어느 것이든 정답입니다.",
    },
  },
  limits: { seconds: 2, megabytes: 512 },
  answer(chase) {
    const route = routeOf(chase);
    return [route.length - 1, route.join(" ")];
  },
  plain: plainRoute,
  checker: faultIn,
  mistakes: [
    STAYS_SHORT,
    { ...SKIPS_ZERO, habits: [{ skipsZero: true }] },
    {
      id: "zero-for-no-parent",
      message: {
        en: "It drops position 0 from the start of a route, as when 0 also means “no previous position”. Use -1 for that, or stop at N.",
        ko: "경로의 맨 앞에 있는 위치 0을 빠뜨립니다. 0을 ‘이전 위치 없음’이라는 뜻으로도 쓰면 이렇게 됩니다. -1을 쓰거나 N에 닿으면 멈추세요.",
      },
      habits: [{ stopsAtZero: true }],
    },
    {
      id: "start-not-marked",
      message: {
        en: "It never ends once a move can lead back to N. If N is not marked, it gets a previous position, and the walk back goes round for ever.",
        ko: "N으로 되돌아올 수 있는 입력에서 끝나지 않습니다. N에 방문 표시를 하지 않으면 N에도 이전 위치가 생겨 역추적이 끝없이 돕니다.",
      },
      habits: [{ leavesStartUnmarked: true }],
      slow: { on: ["from-zero", 5], notOn: ["same", 5] },
    },
    {
      id: "route-backward",
      message: {
        en: "It prints the route from K to N. Reverse it after walking back.",
        ko: "경로를 K에서 N 순서로 출력합니다. 역추적한 뒤에 순서를 뒤집으세요.",
      },
      habits: [{ printsBackward: true }],
    },
    {
      id: "route-lacks-an-end",
      message: {
        en: "Its route is one position short. Print both N and K.",
        ko: "경로에서 위치가 하나 빠집니다. N과 K를 모두 출력하세요.",
      },
      habits: [{ dropsStart: true }],
    },
    plain.ONE_TOO_MANY,
    {
      id: "copies-routes",
      message: {
        en: "It is too slow or too large when the route is long, as when each queue entry has a copy of its route. Keep one previous position for each, and walk back at the end.",
        ko: "경로가 길면 시간이나 메모리가 모자랍니다. 큐의 원소마다 경로 전체를 복사하면 이렇게 됩니다. 위치마다 이전 위치 하나만 저장하고 마지막에 역추적하세요.",
      },
      slow: {
        on: ["backward", 100_000],
        notOn: ["from-zero", 100_000],
        clue: /(?:append|push|add|offer)\([^\n]*(?:\w *\+ *[["'`f]|\[ *(?:\.\.\.|\*)\w|\.concat\()/,
      },
    },
  ],
  draw: (chase) => drawPositions(routeOf(chase)),
});
