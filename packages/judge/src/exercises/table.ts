import type { Exercise } from "../engine/exercise";
import type { Wording } from "../wording";
import { bfsOrder } from "./bfs-order";
import { cabbagePatches } from "./cabbage-patches";
import { components } from "./components";
import { depths } from "./depths";
import { dfsAndBfs } from "./dfs-and-bfs";
import { hideAndSeek } from "./hide-and-seek";
import { hideAndSeekFreeDoubling } from "./hide-and-seek-free-doubling";
import { hideAndSeekRoute } from "./hide-and-seek-route";
import { knight } from "./knight";
import { lift } from "./lift";
import { minRange } from "./min-range";
import { ripening } from "./ripening";
import { virus } from "./virus";
import { wallBreak } from "./wall-break";
import { wallBreakK } from "./wall-break-k";

/** The exercises by topic, in an order in which to learn them. */
export const COURSE: readonly { topic: Wording; exercises: readonly Exercise[] }[] = [
  {
    topic: { en: "Floods and regions", ko: "영역 채우기" },
    exercises: [cabbagePatches],
  },
  {
    topic: { en: "Shortest routes", ko: "최단 경로" },
    exercises: [knight],
  },
  {
    topic: { en: "Many starts at once", ko: "시작점이 여러 개인 탐색" },
    exercises: [ripening],
  },
  {
    topic: { en: "On a number line", ko: "수직선 위의 탐색" },
    exercises: [hideAndSeek, lift, hideAndSeekRoute],
  },
  {
    topic: { en: "Graphs", ko: "그래프" },
    exercises: [virus, components, dfsAndBfs, bfsOrder, depths],
  },
  {
    topic: { en: "More than a position", ko: "상태를 더한 탐색" },
    exercises: [wallBreak, wallBreakK],
  },
  {
    topic: { en: "Free moves", ko: "비용이 0인 이동" },
    exercises: [hideAndSeekFreeDoubling],
  },
  {
    topic: { en: "Searching for a range", ko: "구간을 정해 탐색하기" },
    exercises: [minRange],
  },
];

export const EXERCISES: readonly Exercise[] = COURSE.flatMap(({ exercises }) => exercises);
