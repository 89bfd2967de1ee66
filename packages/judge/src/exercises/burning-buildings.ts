import { defineExercise } from "../engine/exercise";
import { cases, line, packedGrid, record, size } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawCases } from "../report/pictures";
import type { Cells } from "../shapes";
import {
  BURNING,
  drawEscape,
  escapeWork,
  FIRE_MISTAKES,
  FIRE_SHAPES,
  FIRE_TRAITS,
  type FireHabits,
  FREE,
  IMPOSSIBLE,
  MAX_SIDE,
  PERSON,
  plainEscape,
  timeToEscape,
} from "./fire";

const MAX_CASES = 100;

const anyBuilding = (random: Random, side: number): Cells =>
  random.pick(Object.values(FIRE_SHAPES))(random, side);

export const burningBuildings = defineExercise({
  ...BURNING,
  id: "5427",
  name: "burning-buildings",
  title: { en: "Burning buildings", ko: "불타는 건물들" },
  statement: {
    task: {
      en: "Each second, fire spreads one cell up, down, left and right, and then the person takes one such step. Walls stop both, and the person cannot step into fire. For each building, find the fewest seconds to step off the grid from a border cell.",
      ko: "1초마다 불이 먼저 상하좌우로 한 칸씩 번지고, 그다음 사람이 상하좌우로 한 칸 움직입니다. 둘 다 벽은 지날 수 없고, 사람은 불이 붙은 칸으로 갈 수 없습니다. 건물마다 가장자리 칸에서 밖으로 나가기까지 걸리는 가장 짧은 시간을 구하세요.",
    },
    input: {
      en: "The number of cases T. A case begins with the width w, then the height h. Then h lines of w characters: # is a wall, . is free, @ is the person and * is fire. There may be any number of fires, or none.",
      ko: "첫 줄에 테스트 케이스의 수 T가 주어집니다. 각 케이스의 첫 줄에는 너비 w와 높이 h가 주어집니다. 이어서 h개의 줄에 w개의 문자가 주어집니다. #은 벽, .은 빈칸, @는 사람, *는 불입니다. 불은 여러 개일 수도, 없을 수도 있습니다.",
    },
    output: {
      en: `Print a line for each case: the seconds, with the step off the grid, or ${IMPOSSIBLE}.`,
      ko: `케이스마다 한 줄에, 밖으로 나가는 이동을 포함한 시간을 출력합니다. 탈출할 수 없으면 ${IMPOSSIBLE}을 출력합니다.`,
    },
  },
  input: cases(
    record(
      line(size("cols", "w", 1, MAX_SIDE), size("rows", "h", 1, MAX_SIDE)),
      packedGrid("#.@*", { once: [PERSON], blank: FREE }),
    ),
    { count: "T", most: MAX_CASES },
  ),
  samples: [
    "5\n4 3\n####\n#*@.\n####\n7 6\n###.###\n#*#.#*#\n#.....#\n#.....#\n#..@..#\n#######\n7 4\n###.###\n#....*#\n#@....#\n.######\n5 5\n.....\n.***.\n.*@*.\n.***.\n.....\n3 3\n###\n#@#\n###\n",
  ],
  corners: ["1\n1 1\n@\n", "1\n2 1\n@*\n", "1\n3 3\n###\n#@#\n###\n"],
  answer: (buildings) => buildings.map(timeToEscape),
  plain: (buildings, habits: FireHabits) =>
    plain.eachCase(buildings, habits, (building, leftovers) =>
      plainEscape(building, habits, leftovers),
    ),
  shapes: {
    several: (random, side) =>
      [side, Math.ceil(side * 0.7)].map((length) => anyBuilding(random, length)),
    many: (random, side) =>
      Array.from({ length: Math.min(MAX_CASES, side) }, () =>
        anyBuilding(random, random.int(1, Math.max(5, side >> 2))),
      ),
    ...Object.fromEntries(
      Object.entries(FIRE_SHAPES).map(([name, shape]) => [
        name,
        (random: Random, side: number) => [shape(random, side)],
      ]),
    ),
  },
  largest: [...BURNING.largest, ["many", MAX_SIDE]],
  work: (buildings) => buildings.reduce((sum, building) => sum + escapeWork(building), 0),
  mistakes: [
    { ...plain.STATE_KEPT, habits: [{ keeps: "queue" }, { keeps: "marks" }] },
    ...FIRE_MISTAKES,
  ],
  traits: [plain.SEVERAL_CASES, ...FIRE_TRAITS],
  draw: (buildings) => drawCases(buildings, drawEscape),
});
