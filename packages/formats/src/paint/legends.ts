import { counted } from "../text/numbers";
import type { Language } from "../text/wording";

const ENGLISH = {
  start: "start",
  goal: "goal",
  route: "route",
  wall: "wall",
  brokenWall: "broken wall",
  inside: "in the window",
  above: "above it",
  below: "below it",
  noRoute: "no route",
  notReached: "not reached",
  window: (low: string, high: string, range: number): string =>
    `window ${low} to ${high}, range ${range}`,
  least: (range: number): string => `the least is ${range}`,
  profile: (steps: number, climb: number, steepest: number): string =>
    `length ${counted(steps, "step")}, total climb ${climb}, steepest step ${steepest}`,
  breaks: (cells: number, walls: number): string =>
    `${counted(cells, "cell")}, ${counted(walls, "wall")} broken`,
  moves: (count: number): string => counted(count, "move"),
  case: (number: number): string => `case ${number}`,
  moreCases: (count: number): string => `… and ${counted(count, "more case")}`,
  depth: (depth: number): string => `depth ${depth}`,
  deeper: (depth: number): string => `… and so on to depth ${depth}`,
  more: (count: number): string => `… ${count} more`,
  shrunk: (size: string, block: string): string =>
    `${size} shrunk to fit: a character is ${block} cells`,
};

export type Legend = typeof ENGLISH;

/** The words under a drawing. */
export const legends: Record<Language, Legend> = {
  en: ENGLISH,
  ko: {
    start: "출발",
    goal: "도착",
    route: "경로",
    wall: "벽",
    brokenWall: "부순 벽",
    inside: "구간 안",
    above: "구간보다 큼",
    below: "구간보다 작음",
    noRoute: "경로 없음",
    notReached: "방문하지 못함",
    window: (low, high, range) => `구간 ${low}~${high}, 차이 ${range}`,
    least: (range) => `최솟값은 ${range}`,
    profile: (steps, climb, steepest) =>
      `이동 ${steps}번, 오른 높이의 합 ${climb}, 한 번에 생긴 가장 큰 차이 ${steepest}`,
    breaks: (cells, walls) => `${cells}칸, 부순 벽 ${walls}개`,
    moves: (count) => `이동 ${count}번`,
    case: (number) => `케이스 ${number}`,
    moreCases: (count) => `… 케이스 ${count}개 더`,
    depth: (depth) => `깊이 ${depth}`,
    deeper: (depth) => `… 깊이 ${depth}까지 이어짐`,
    more: (count) => `… ${count}개 더`,
    shrunk: (size, block) => `${size} 격자를 축소함: 한 글자가 ${block}칸`,
  },
};
