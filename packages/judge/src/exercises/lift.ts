import { type BfsIndexedResult, bfsIndexed } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { line, number, record } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawNotes, listed } from "../report/pictures";
import { verbatim } from "../wording";

type Building = Readonly<Record<"floors" | "start" | "goal" | "up" | "down", number>>;

interface Habits extends plain.SearchHabits {
  hasFloorZero?: boolean;
  lacksTopFloor?: boolean;
  /** The button that it tries first, with no mark on the start: if that is 0, it adds a press. */
  restartsBy?: "up" | "down";
  countsFromOne?: boolean;
}

const MAX = 1_000_000;
const STAIRS = "use the stairs";

const rideIn = ({ floors, start, goal, up, down }: Building): BfsIndexedResult =>
  bfsIndexed({
    size: floors + 1,
    from: [start],
    neighbors(floor, visit) {
      if (floor + up <= floors) visit(floor + up);
      if (floor - down >= 1) visit(floor - down);
    },
    isGoal: (floor) => floor === goal,
  });

function plainPresses(building: Building, habits: Habits): number | string {
  const { floors, start, goal, up, down } = building;
  const exists = (floor: number): boolean =>
    floor >= (habits.hasFloorZero ? 0 : 1) && floor <= floors - (habits.lacksTopFloor ? 1 : 0);
  const { steps } = plain.search(
    {
      from: [start],
      next: (floor, visit) => [floor + up, floor - down].filter(exists).forEach(visit),
      isGoal: (floor) => floor === goal,
    },
    habits,
  );
  if (steps === undefined) return STAIRS;
  const hasRestarted = habits.restartsBy && building[habits.restartsBy] === 0 && steps > 0;
  return steps + (habits.countsFromOne ? 1 : 0) + (hasRestarted ? 1 : 0);
}

const anyRide = (random: Random, floors: number, least: number, most: number): Building => ({
  floors,
  start: random.int(1, floors),
  goal: random.int(1, floors),
  up: random.int(least, most),
  down: random.int(least, most),
});

export const lift = defineExercise({
  id: "5014",
  name: "lift",
  title: { en: "The two-button lift", ko: "버튼이 두 개인 엘리베이터" },
  statement: {
    task: {
      en: "A building has floors 1 to F. One button of its lift goes up exactly U floors and the other down exactly D, and the lift stays still if there is no such floor. Find the fewest presses from floor S to floor G.",
      ko: "1층부터 F층까지 있는 건물의 엘리베이터에는 정확히 U층 올라가는 버튼과 정확히 D층 내려가는 버튼만 있습니다. 그런 층이 없으면 움직이지 않습니다. S층에서 G층까지 가려면 버튼을 적어도 몇 번 눌러야 하는지 구하세요.",
    },
    input: { en: "One line with F, S, G, U and D.", ko: "한 줄에 F, S, G, U, D가 주어집니다." },
    output: {
      en: `Print the presses, or “${STAIRS}” if G cannot be reached.`,
      ko: `버튼을 누르는 횟수를 출력합니다. G층에 갈 수 없으면 “${STAIRS}”를 출력합니다.`,
    },
  },
  limits: { seconds: 1, megabytes: 256 },
  input: record(
    line(
      number("floors", "F", 1, MAX),
      number("start", "S", 1, MAX),
      number("goal", "G", 1, MAX),
      number("up", "U", 0, MAX),
      number("down", "D", 0, MAX),
    ),
  ).where(verbatim("S, G ≤ F"), ({ floors, start, goal }) => Math.max(start, goal) <= floors),
  samples: ["10 1 10 2 1\n", "100 2 1 1 0\n"],
  corners: ["1 1 1 0 0\n", "2 1 2 0 0\n", "2 1 1 1 1\n", "2 1 2 3 3\n"],
  answer(building) {
    const ride = rideIn(building);
    return ride.status === "found" ? ride.steps : STAIRS;
  },
  plain: plainPresses,
  size: { unit: "top floor", least: 1, most: MAX, small: 15 },
  shapes: {
    short: (random, floors) => anyRide(random, floors, 0, 4),
    long: (random, floors) => anyRide(random, floors, floors >> 2, Math.ceil(floors * 0.7)),
    climb: (_, floors) => ({ floors, start: 1, goal: floors, up: 1, down: floors }),
    descent: (_, floors) => ({ floors, start: floors, goal: 1, up: floors, down: 1 }),
    odd: (_, floors) => ({ floors, start: 1, goal: Math.min(2, floors), up: 2, down: 2 }),
  },
  largest: [
    ["long", MAX],
    ["odd", MAX],
    ["climb", MAX],
    ["descent", MAX],
  ],
  mistakes: [
    {
      id: "floor-zero",
      message: {
        en: "It lets the lift stop at a floor 0. The floors are 1 to F.",
        ko: "엘리베이터가 0층에도 섭니다. 층은 1층부터 F층까지입니다.",
      },
      habits: [{ hasFloorZero: true }],
    },
    {
      id: "no-top-floor",
      message: {
        en: "It never goes to floor F. The floors are 1 to F, both included.",
        ko: "F층에는 가지 않습니다. 층은 1층부터 F층까지이고 F층도 포함됩니다.",
      },
      habits: [{ lacksTopFloor: true }],
    },
    {
      id: "misses-same-floor",
      message: {
        en: "It is wrong when S is G, where the answer is 0. Check that 0 does not also mean “not reached”, and that the start is tested too.",
        ko: "S와 G가 같을 때 틀립니다. 이때의 답은 0입니다. 0을 ‘방문하지 않음’이라는 뜻으로도 쓰지 않는지, 출발 층도 도착 여부를 검사하는지 확인하세요.",
      },
      habits: [{ testsGoalOnPush: true }, { testsGoalOnPush: true, leavesStartUnmarked: true }],
    },
    {
      id: "start-not-marked",
      message: {
        en: "A button of 0 adds a press, as when the start is not marked and so is reached again. Mark it first.",
        ko: "0층 움직이는 버튼이 있으면 한 번을 더 셉니다. 출발 층에 방문 표시를 하지 않아 다시 방문하면 이렇게 됩니다. 출발 층부터 표시하세요.",
      },
      habits: [{ restartsBy: "up" }, { restartsBy: "down" }],
    },
    plain.ONE_TOO_MANY,
  ],
  traits: [
    plain.answerIs(STAIRS),
    plain.answerIs("0"),
    {
      id: "still-button",
      when: { en: "U or D is 0", ko: "U나 D가 0일 때" },
      holds: ({ up, down }) => up === 0 || down === 0,
    },
  ],
  board: ({ goal }) => ({ goal }),
  draw(building) {
    const ride = rideIn(building);
    if (ride.status === "found")
      return drawNotes([listed({ en: "a best ride", ko: "가장 빠른 이동" }, ride.path, " → ")]);
    const floors = [...ride.depths.keys()].filter((floor) => ride.depths[floor] >= 0);
    return drawNotes([listed({ en: "the floors that it can reach", ko: "갈 수 있는 층" }, floors)]);
  },
});
