import { bfsIndexed } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { line, numberGrid, record, side } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawGrid, OPEN, WALL, wallsAt } from "../report/pictures";
import { type Cells, gridOf, square } from "../shapes";
import { patchesOf } from "./patches";

interface Habits extends plain.GridHabits {
  stopsAtFirstMeeting?: boolean;
  firstIslandOnly?: boolean;
  countsMoves?: boolean;
}

const LAND = ["#", { en: "land", ko: "땅" }] as const;

/** The sea cells of a shortest bridge. All islands grow at once, and it is where two of them meet. */
function bridgeOf(map: Cells): number[] {
  const islands = patchesOf(map).labels.values;
  const neighbors = (cell: number, visit: (next: number) => void): void =>
    plain.around(map, cell, {}, visit);
  const { depths, parents } = bfsIndexed({
    size: islands.length,
    from: plain.cellsWith(map, 1),
    neighbors,
  });
  const toShore = (cell: number): number[] =>
    depths[cell] > 0 ? [cell, ...toShore(parents[cell])] : [];
  const islandOf = (cell: number): number =>
    depths[cell] > 0 ? islandOf(parents[cell]) : islands[cell];
  let best: number[] | undefined;
  for (const cell of islands.keys()) {
    neighbors(cell, (next) => {
      if (
        depths[cell] + depths[next] < (best?.length ?? Infinity) &&
        islandOf(cell) !== islandOf(next)
      )
        best = [...toShore(cell), ...toShore(next)];
    });
  }
  return best ?? [];
}

function plainLength(map: Cells, habits: Habits): number {
  const land = plain.cellsWith(map, 1);
  const owners = new Map<number, number>();
  const islands: number[][] = [];
  plain.recording()?.chapter({ en: "finding the islands", ko: "섬 찾기" }, { numbering: "group" });
  for (const first of land) {
    if (owners.has(first)) continue;
    const { order } = plain.search({
      from: [first],
      next: (at, visit) => plain.around(map, at, habits, (cell) => map.values[cell] && visit(cell)),
    });
    for (const cell of order) owners.set(cell, islands.length);
    islands.push(order);
  }
  if (habits.stopsAtFirstMeeting) return firstMeeting(map, land, owners, habits);
  const lengths = islands.slice(0, habits.firstIslandOnly ? 1 : undefined).map((from, island) => {
    plain
      .recording()
      ?.chapter({ en: `from island ${island + 1}`, ko: `${island + 1}번 섬에서 출발` });
    const { steps = Infinity } = plain.search({
      from,
      next: (at, visit) => plain.around(map, at, habits, visit),
      isGoal: (cell) => (owners.get(cell) ?? island) !== island,
    });
    return steps - (habits.countsMoves ? 0 : 1);
  });
  return Math.min(...lengths);
}

function firstMeeting(
  map: Cells,
  land: number[],
  owners: Map<number, number>,
  habits: Habits,
): number {
  const depths = new Map(land.map((cell) => [cell, 0]));
  let length: number | undefined;
  for (const [at, depth] of depths) {
    plain.around(map, at, habits, (cell) => {
      if (!depths.has(cell)) {
        depths.set(cell, depth + 1);
        owners.set(cell, owners.get(at) ?? 0);
      } else if (owners.get(cell) !== owners.get(at)) length ??= depth + (depths.get(cell) ?? 0);
    });
  }
  return length ?? Infinity;
}

/** A map, with an island cut off in one corner and land in the other if it has fewer than two. */
const coast =
  (isLand: (random: Random, row: number, col: number, side: number) => boolean) =>
  (random: Random, size: number): Cells => {
    const map = gridOf(square(size), (row, col) => +isLand(random, row, col, size));
    if (patchesOf(map).count < 2)
      map.values
        .fill(1, 0, 1)
        .fill(0, 1, 2)
        .fill(0, size, size + 1)
        .fill(1, -1);
    return map;
  };

export const shortestBridge = defineExercise({
  id: "2146",
  name: "shortest-bridge",
  title: { en: "The shortest bridge", ko: "가장 짧은 다리" },
  statement: {
    task: {
      en: "Land cells that share a side are on one island. A bridge is a chain of sea cells, joined by their sides, that links two different islands. Find the fewest cells in a bridge.",
      ko: "변을 맞댄 땅은 하나의 섬입니다. 다리는 서로 다른 두 섬을 잇도록 상하좌우로 이어진 바다 칸들입니다. 가장 짧은 다리의 칸 수를 구하세요.",
    },
    input: {
      en: "The side N. Then N lines of N numbers: 1 is land and 0 is sea.",
      ko: "첫 줄에 한 변의 길이 N이 주어집니다. 이어서 N개의 줄에 N개의 수가 주어집니다. 1은 땅, 0은 바다입니다.",
    },
    output: { en: "Print the bridge's length.", ko: "다리의 길이를 출력합니다." },
  },
  limits: { seconds: 2, megabytes: 192 },
  input: record(line(side("N", 2, 100)), numberGrid(0, 1)).where(
    { en: "There are at least two islands.", ko: "섬은 두 개 이상입니다." },
    (map) => patchesOf(map).count > 1,
  ),
  samples: [
    "10\n1 1 1 0 0 0 0 1 1 1\n1 1 1 1 0 0 0 0 1 1\n1 0 1 1 0 0 0 0 1 1\n0 0 1 1 1 0 0 0 0 1\n0 0 0 1 0 0 0 0 0 1\n0 0 0 0 0 0 0 0 0 1\n0 0 0 0 0 0 0 0 0 0\n0 0 0 0 1 1 0 0 0 0\n0 0 0 0 1 1 1 0 0 0\n0 0 0 0 0 0 0 0 0 0\n",
  ],
  corners: ["2\n1 0\n0 1\n"],
  answer: (map) => bridgeOf(map).length,
  plain: plainLength,
  size: { unit: "side", least: 2, most: 100 },
  shapes: {
    islets: coast((random, _, __, size) => random.chance(4 / size ** 2)),
    scattered: coast((random, _, __, size) => random.chance(1.2 / size)),
    shores: coast(
      (random, row, _, size) => Math.abs(row - size / 2) > size / 10 + random.int(0, 1),
    ),
    corners: coast(() => false),
    continent: coast(() => true),
    chequered: coast((_, row, col) => (row + col) % 2 === 0),
    // The most islands that one sea can wash.
    archipelago: coast((_, row, col) => row % 2 === 0 && col % 2 === 0),
  },
  largest: [
    ["corners", 100],
    ["continent", 100],
    ["islets", 100],
    ["scattered", 100],
    ["chequered", 100],
    ["archipelago", 100],
  ],
  // Each island has a search, which may cross the whole sea. No sea washes more than a quarter
  // as many islands as there are cells.
  work: (map) =>
    4 * Math.min(patchesOf(map).count, map.values.length / 4) * plain.cellsWith(map, 0).length,
  mistakes: [
    {
      id: "stops-at-first-meeting",
      message: {
        en: "It grows all the islands at once and stops where two first meet, which can be 1 too long. Go on, and take the least over all meetings.",
        ko: "모든 섬을 동시에 넓히다가 처음 만나는 곳에서 멈추는데, 그 다리는 1만큼 길 수 있습니다. 끝까지 진행해 만나는 모든 곳 중 최솟값을 구하세요.",
      },
      habits: plain.inEveryOrder([{ stopsAtFirstMeeting: true }]),
    },
    {
      id: "first-island-only",
      message: {
        en: "Only bridges from the first island count. Search from every island, with new visited marks for each.",
        ko: "첫 번째 섬에서 놓는 다리만 반영됩니다. 섬마다 방문 배열을 새로 만들어 모든 섬에서 탐색하세요.",
      },
      habits: [{ firstIslandOnly: true }],
    },
    {
      id: "moves-for-cells",
      message: {
        en: "It counts moves, which is one too many. The answer counts only the sea cells.",
        ko: "이동 횟수를 세어서 답보다 1 큽니다. 바다 칸만 세세요.",
      },
      habits: [{ countsMoves: true }],
    },
    plain.DIAGONAL_MOVES,
    plain.NEGATIVE_INDEX,
    {
      id: "search-for-each-cell",
      message: {
        en: "It slows down with the amount of land, as when it searches from every land cell or compares every pair. Search once for each island, from all its cells together.",
        ko: "땅이 많을수록 느려집니다. 땅 칸마다 탐색하거나 모든 칸의 쌍을 비교하면 이렇게 됩니다. 섬의 칸을 한꺼번에 큐에 넣어 섬마다 한 번만 탐색하세요.",
      },
      slow: { on: ["shores", 100], notOn: ["corners", 100] },
    },
  ],
  traits: [
    {
      id: "several-islands",
      when: { en: "there are three islands or more", ko: "섬이 세 개 이상일 때" },
      advice: {
        en: "Check that each island's search starts with new visited marks.",
        ko: "섬마다 방문 배열을 초기화하고 탐색하는지 확인하세요.",
      },
      holds: (map) => patchesOf(map).count > 2,
    },
  ],
  board: (grid) => ({
    grid,
    groundAt: wallsAt(grid, 1),
    solid: LAND[1],
  }),
  draw(map) {
    const bridge = bridgeOf(map);
    return drawGrid(
      map,
      (cell) => (bridge.includes(cell) ? ["*", "route"] : map.values[cell] ? WALL : OPEN),
      [["*", { en: "bridge", ko: "다리" }], LAND],
    );
  },
});
