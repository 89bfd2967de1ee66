import { localised } from "../../state/preferences";
import type { Introduction } from "../../words/en";
import { grouped, many } from "../../words/numbers";
import type { presets } from "./presets";

const introduction: Introduction<keyof typeof presets> = {
  title: "Through the wall",
  statement:
    "Get from S to G in the fewest cells, ends included, breaking at most K walls. A state is a cell together with the number of walls broken, so the search runs in layers.",
  presets: {
    trap: [
      "Visited trap",
      "Breaking the first wall reaches cell 0,2 sooner, but the break is needed later. A single visited array then shuts out the slower route that still has it, and answers −1.",
    ],
    sample: ["Sample", "One wall must go. Watch the wave drop into the second layer as it does."],
    rooms: ["Three breaks", "Lower K, and see how much longer the walk gets."],
    sealed: ["Sealed", "This wall is two cells thick. Raise K to 2."],
    million: ["1000²", "Two layers of a million cells each."],
  },
};

const en = {
  introduction,
  cells: (count: number) => many(count, "cell"),
  cellsMean: (steps: number, broken: number) =>
    `The shortest route takes ${many(steps, "step")} and breaks ${many(broken, "wall")}. Its cells count both ends.`,
  tooManyWalls: (allowed: number) =>
    `No way from S to G breaks as few as ${many(allowed, "wall")}.`,
  statesRead: "A state reads row,column/walls broken.",
  layer: (broken: number) => (broken ? `${many(broken, "wall")} broken` : "No wall broken"),
  moreLayers: (shown: number) => `Only the first ${shown} layers are drawn.`,
  maxBreaks: "Walls to break, K",
};

const ko: typeof en = {
  introduction: {
    title: "벽을 뚫고 가는 길",
    statement:
      "벽을 최대 K개 부수면서 S에서 G까지 갑니다. 양 끝을 포함해 최소 몇 칸을 지날까요? 상태는 칸과 부순 벽의 수로 정해지므로 탐색은 여러 층에서 진행됩니다.",
    presets: {
      trap: [
        "방문 배열의 함정",
        "첫 벽을 부수면 0,2 칸에 먼저 도착하지만, 부술 기회는 나중에 필요합니다. 방문 배열이 하나뿐이면 기회를 남겨 둔 느린 경로가 막혀서 −1이 나옵니다.",
      ],
      sample: ["예제", "벽 하나를 꼭 부숴야 합니다. 그 순간 탐색이 둘째 층으로 넘어갑니다."],
      rooms: ["세 번 부수기", "K를 줄이면 경로가 얼마나 길어지는지 보세요."],
      sealed: ["막힌 길", "벽의 두께가 두 칸입니다. K를 2로 올려 보세요."],
      million: ["1000²", "백만 칸짜리 층이 둘입니다."],
    },
  },
  cells: (count) => `${grouped(count)}칸`,
  cellsMean: (steps, broken) =>
    `최단 경로는 ${grouped(steps)}번 이동하고 벽을 ${grouped(broken)}개 부숩니다. 칸 수에는 양 끝이 포함됩니다.`,
  tooManyWalls: (allowed) => `벽을 ${grouped(allowed)}개까지 부숴서는 S에서 G로 갈 수 없습니다.`,
  statesRead: "상태는 행,열/부순 벽의 수로 적습니다.",
  layer: (broken) => (broken ? `벽 ${broken}개 부숨` : "벽을 부수지 않음"),
  moreLayers: (shown) => `처음 ${shown}개 층만 그립니다.`,
  maxBreaks: "부술 수 있는 벽 K",
};

export const viewWords = localised({ en, ko });
