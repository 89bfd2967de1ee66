import type { Exercise } from "../engine/exercise";
import type { Wording } from "../wording";
import { cabbagePatches } from "./cabbage-patches";
import { depths } from "./depths";
import { dfsAndBfs } from "./dfs-and-bfs";
import { knight } from "./knight";
import { minRange } from "./min-range";
import { ripening } from "./ripening";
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
    topic: { en: "Graphs", ko: "그래프" },
    exercises: [dfsAndBfs, depths],
  },
  {
    topic: { en: "More than a position", ko: "상태를 더한 탐색" },
    exercises: [wallBreak, wallBreakK],
  },
  {
    topic: { en: "Searching for a range", ko: "구간을 정해 탐색하기" },
    exercises: [minRange],
  },
];

export const EXERCISES: readonly Exercise[] = COURSE.flatMap(({ exercises }) => exercises);
