import { localised } from "../../state/preferences";
import type { Introduction } from "../../words/en";
import { endName } from "../../words/ko";
import { grouped, many } from "../../words/numbers";
import type { presets } from "./presets";

const introduction: Introduction<keyof typeof presets> = {
  title: "The flattest route",
  statement:
    "Walk from S to G, a cell at a time. A route’s range is its highest number minus its lowest, ends included. How small can the range be?",
  presets: {
    hillside: [
      "Hillside",
      "The flattest route follows a contour. Narrow the window to see what stops a flatter one.",
    ],
    sample: [
      "Sample",
      "The bisection asks about ranges 4, 1 and 2. Press play to watch each search.",
    ],
    trap: [
      "Greedy trap",
      "At the 5 in the bottom row, the way over the top looks better: range 2 against 3. But the goal is 8, so keeping only the best range for each cell answers 5.",
    ],
    hills: ["Hills", "6,000 cells. Forbid steep steps, or allow some slack for a shorter walk."],
    million: ["1000²", "A million cells. Zoom in far enough and the numbers appear."],
  },
};

const en = {
  introduction,
  range: (range: number) => `Range ${range}`,
  rangeMeans: (low: number, high: number, steps: number) =>
    `This route of ${many(steps, "step")} stays between ${low} and ${high}.`,
  nothingNarrower: "No route keeps to a narrower band.",
  leastWithoutSlack: (range: number) => `Without slack, the least range is ${range}.`,
  noWindow: "Even with every height allowed, nothing leads from S to G.",
  method: "Can it be done within a range of…",
  rangeAsked: "Range",
  yes: "yes",
  no: "no",
  turnsOnce:
    "A wider window loses no route, so the answer turns from no to yes just once. That is what lets bisection find it.",
  undecided: (lower: number, upper: number) => `undecided: ${lower} to ${upper}`,
  rangesTried: "Ranges tried",
  windowsTried: (range: number) => `Windows of range ${range}`,
  searches: (taken: number, all: number) =>
    `Bisection took ${many(taken, "search", "searches")}. Trying every window would take ${grouped(all)}.`,
  notNarrated:
    "Bisection is shown for whole numbers, on grids small enough to watch. This answer is exact all the same.",
  window: "Try a window",
  low: "Lowest",
  high: "Highest",
  inWindow: (low: number, high: number) => `Window ${low} to ${high}.`,
  joins: (steps: number) => `It joins S and G in ${many(steps, "step")}.`,
  leavesOut: (end: "from" | "to", value: number) =>
    `It leaves out the ${end === "from" ? "start" : "goal"} itself, which is ${value}.`,
  fenced: (cells: number, ways: string[]) =>
    `The wave stops after ${many(cells, "cell")}. ${ways.length ? `To go on, the window must reach ${ways.join(" or ")}.` : "No wider window would help."}`,
  downTo: (value: number) => `down to ${value}`,
  upTo: (value: number) => `up to ${value}`,
  maxStep: "Steepest step",
  slack: "Slack",
  climb: (climb: number, steepest: number) => `Total climb ${climb}, steepest step ${steepest}.`,
  tooSteep: (limit: number, least: number) =>
    `Every way from S to G has a step of more than ${limit}, the steepest allowed. The least limit that gives a route is ${least}.`,
  allow: (least: number) => `Allow ${least}`,
  searching: "Searching…",
};

const ko: typeof en = {
  introduction: {
    title: "가장 평탄한 경로",
    statement:
      "S에서 G까지 한 칸씩 이동합니다. 경로의 범위는 양 끝을 포함해 지나간 수의 최댓값에서 최솟값을 뺀 값입니다. 범위를 얼마까지 줄일 수 있을까요?",
    presets: {
      hillside: [
        "산비탈",
        "가장 평탄한 경로는 등고선을 따라갑니다. 구간을 좁혀서 무엇이 길을 막는지 보세요.",
      ],
      sample: [
        "예제",
        "이분 탐색이 범위 4, 1, 2를 차례로 확인합니다. 재생을 눌러 각 탐색을 지켜보세요.",
      ],
      trap: [
        "그리디의 함정",
        "맨 아랫줄의 5까지는 위로 가는 길이 더 좋아 보입니다(범위 2 대 3). 하지만 도착 칸이 8이므로, 칸마다 가장 좋은 범위 하나만 저장하면 5라는 오답이 나옵니다.",
      ],
      hills: ["언덕", "6,000칸입니다. 가파른 이동을 금지하거나, 여유를 주어 경로를 줄여 보세요."],
      million: ["1000²", "백만 칸입니다. 충분히 확대하면 숫자가 나타납니다."],
    },
  },
  range: (range) => `범위 ${range}`,
  rangeMeans: (low, high, steps) =>
    `이 경로는 ${grouped(steps)}번 이동하며 ${low} 이상 ${high} 이하만 지납니다.`,
  nothingNarrower: "이보다 좁은 구간으로는 갈 수 없습니다.",
  leastWithoutSlack: (range) => `여유가 없을 때의 최소 범위는 ${range}입니다.`,
  noWindow: "모든 높이를 허용해도 S에서 G로 갈 수 없습니다.",
  method: "이 범위 안에서 갈 수 있을까?",
  rangeAsked: "범위",
  yes: "가능",
  no: "불가",
  turnsOnce:
    "구간을 넓혀도 있던 경로는 사라지지 않으므로, 답은 불가에서 가능으로 딱 한 번 바뀝니다. 그래서 이분 탐색을 쓸 수 있습니다.",
  undecided: (lower, upper) => `남은 후보: ${lower}~${upper}`,
  rangesTried: "확인한 범위",
  windowsTried: (range) => `범위 ${range}의 구간`,
  searches: (taken, all) =>
    `이분 탐색은 BFS를 ${grouped(taken)}번 했습니다. 모든 구간을 확인하면 ${grouped(all)}번입니다.`,
  notNarrated:
    "이분 탐색 과정은 값이 정수이고 격자가 작을 때만 보여 줍니다. 답은 언제나 정확합니다.",
  window: "구간을 직접 정해 보기",
  low: "최솟값",
  high: "최댓값",
  inWindow: (low, high) => `구간 ${low}~${high}.`,
  joins: (steps) => `${grouped(steps)}번 이동으로 S와 G가 이어집니다.`,
  leavesOut: (end, value) => `${endName(end)}의 값(${value})부터 구간 밖입니다.`,
  fenced: (cells, ways) =>
    `${grouped(cells)}칸을 방문하고 멈춥니다. ${ways.length ? `더 가려면 구간을 ${ways.join(" 또는 ")} 넓혀야 합니다.` : "구간을 넓혀도 소용없습니다."}`,
  downTo: (value) => `아래로 ${value}까지`,
  upTo: (value) => `위로 ${value}까지`,
  maxStep: "한 걸음의 최대 차이",
  slack: "여유",
  climb: (climb, steepest) => `총 오르막 ${climb}, 가장 가파른 한 걸음 ${steepest}.`,
  tooSteep: (limit, least) =>
    `S에서 G로 가는 모든 길에 한 걸음의 최대 차이(${limit})를 넘는 곳이 있습니다. 경로가 생기는 가장 작은 값은 ${least}입니다.`,
  allow: (least) => `${least}까지 허용하기`,
  searching: "탐색 중…",
};

export const viewWords = localised({ en, ko });
