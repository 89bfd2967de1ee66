import type { Regions } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { line, numberGrid, record, side } from "../input";
import * as plain from "../plain";
import { drawRegions } from "../report/pictures";
import { type Cells, gridOf, square } from "../shapes";
import type { Wording } from "../wording";
import {
  heightBoard,
  heightsAbove,
  MOVE_MISTAKES,
  type PatchHabits,
  patchesOf,
  plainPatches,
} from "./patches";

interface Habits extends PatchHabits {
  /** The first level that it tries, in place of no flood. */
  firstLevel?: 1 | "lowest";
  /** The last level that it tries is N plus this. */
  lastLevelPastSide?: number;
  stopsAtFall?: boolean;
}

const MAX_HEIGHT = 100;

/** No flood, and each level at which another cell goes under. */
const levelsOf = (land: Cells): number[] => [0, ...new Set(land.values.toSorted())];

const bestFlood = (land: Cells): Regions & { level: number } =>
  levelsOf(land)
    .map((level) => ({ ...patchesOf(land, level), level }))
    .reduce((best, flood) => (flood.count > best.count ? flood : best));

const titleOf = (level: number): Wording => ({
  en: `water at level ${level}`,
  ko: `수위 ${level}`,
});

function plainMost(land: Cells, habits: Habits): number {
  const [, lowest, ...higher] = levelsOf(land);
  const first = habits.firstLevel === "lowest" ? lowest : (habits.firstLevel ?? 0);
  const last = land.rows + (habits.lastLevelPastSide ?? Infinity);
  let most = 0;
  for (const level of [first, lowest, ...higher].filter((tried) => tried <= last)) {
    plain.recording()?.chapter(titleOf(level), { groundAt: heightsAbove(land, level) });
    const { length } = plainPatches(land, habits, level);
    if (length < most && habits.stopsAtFall) break;
    most = Math.max(most, length);
  }
  return most;
}

export const dryRegions = defineExercise({
  id: "2468",
  name: "dry-regions",
  title: { en: "Dry regions", ko: "물에 잠기지 않는 영역" },
  statement: {
    task: {
      en: "Water at level h floods every cell of height h or less. Dry cells that share a side are in one region. Find the most dry regions at any level. There may be no flood at all.",
      ko: "수위가 h이면 높이가 h 이하인 칸이 모두 잠깁니다. 잠기지 않은 칸 중 변을 맞댄 칸들은 하나의 영역입니다. 모든 수위 가운데 영역이 가장 많을 때의 개수를 구하세요. 아무 칸도 잠기지 않을 수도 있습니다.",
    },
    input: {
      en: "The side N. Then N lines of N heights.",
      ko: "첫 줄에 한 변의 길이 N이 주어집니다. 이어서 N개의 줄에 N개의 높이가 주어집니다.",
    },
    output: { en: "Print the most regions.", ko: "영역 개수의 최댓값을 출력합니다." },
  },
  limits: { seconds: 1, megabytes: 128 },
  input: record(line(side("N", 2, 100)), numberGrid(1, MAX_HEIGHT)),
  samples: [
    "5\n6 8 2 6 2\n3 2 3 4 6\n6 7 3 3 2\n7 2 5 3 6\n8 9 5 2 7\n",
    "7\n9 9 9 9 9 9 9\n9 2 1 2 1 2 9\n9 1 8 7 8 1 9\n9 2 7 9 7 2 9\n9 1 8 7 8 1 9\n9 2 1 2 1 2 9\n9 9 9 9 9 9 9\n",
  ],
  corners: ["2\n1 1\n1 1\n", "2\n100 100\n100 100\n", "2\n100 99\n99 100\n"],
  answer: (land) => bestFlood(land).count,
  plain: plainMost,
  size: { unit: "side", least: 2, most: 100, small: 6 },
  shapes: {
    low: (random, size) => gridOf(square(size), () => random.int(1, 9)),
    high: (random, size) => gridOf(square(size), () => random.int(MAX_HEIGHT - 4, MAX_HEIGHT)),
    noise: (random, size) => gridOf(square(size), () => random.int(1, MAX_HEIGHT)),
    flat: (_, size) => gridOf(square(size), () => 2),
    // The most regions, and only at the last level.
    chequered: (_, size) => gridOf(square(size), (row, col) => MAX_HEIGHT - ((row + col) % 2)),
    // Many levels, each of which leaves nearly all the land dry.
    plateau: (_, size) =>
      gridOf(square(size), (row, col) => (row === size - 1 ? col + 1 : MAX_HEIGHT)),
  },
  largest: [
    ["flat", 100],
    ["noise", 100],
    ["chequered", 100],
    ["plateau", 100],
  ],
  mistakes: [
    {
      id: "never-dry",
      message: {
        en: "It prints 0 for flat land, so it never tries a level at which nothing is flooded. Start at level 0.",
        ko: "높이가 모두 같을 때 0을 출력합니다. 아무 칸도 잠기지 않는 경우를 빠뜨린 것입니다. 수위 0부터 시도하세요.",
      },
      habits: [{ firstLevel: 1 }, { firstLevel: "lowest" }],
    },
    {
      id: "levels-up-to-side",
      message: {
        en: "It tries levels only up to N. Heights go up to 100, whatever N is.",
        ko: "수위를 N까지만 시도합니다. 높이는 N과 상관없이 100까지입니다.",
      },
      habits: [{ lastLevelPastSide: -1 }, { lastLevelPastSide: 0 }],
    },
    {
      id: "stops-at-first-fall",
      message: {
        en: "It stops as soon as the count falls, but the count can rise again. Try every level.",
        ko: "영역의 수가 줄어들면 바로 멈춥니다. 하지만 다시 늘어날 수 있으므로 모든 수위를 시도하세요.",
      },
      habits: [{ stopsAtFall: true }],
    },
    ...MOVE_MISTAKES,
    { ...plain.MARKS_ON_POP, slow: { on: ["flat", 20] } },
  ],
  traits: [
    plain.answerIs("1"),
    {
      id: "largest-value",
      when: { en: "some height is 100", ko: "높이가 100인 칸이 있을 때" },
      holds: ({ values }) => values.includes(MAX_HEIGHT),
    },
  ],
  board: heightBoard,
  draw(land) {
    const flood = bestFlood(land);
    return drawRegions(flood, titleOf(flood.level));
  },
});
