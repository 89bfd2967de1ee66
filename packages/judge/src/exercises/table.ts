import type { Exercise } from "../engine/exercise";
import type { Wording } from "../wording";
import { bfsOrder } from "./bfs-order";
import { burningBuildings } from "./burning-buildings";
import { cabbagePatches } from "./cabbage-patches";
import { colourBlind } from "./colour-blind";
import { components } from "./components";
import { depths } from "./depths";
import { dfsAndBfs } from "./dfs-and-bfs";
import { dryRegions } from "./dry-regions";
import { fewestWalls } from "./fewest-walls";
import { fireEscape } from "./fire-escape";
import { hideAndSeek } from "./hide-and-seek";
import { hideAndSeekFreeDoubling } from "./hide-and-seek-free-doubling";
import { hideAndSeekRoute } from "./hide-and-seek-route";
import { housingBlocks } from "./housing-blocks";
import { iceberg } from "./iceberg";
import { knight } from "./knight";
import { knightJumps } from "./knight-jumps";
import { lift } from "./lift";
import { maze } from "./maze";
import { minRange } from "./min-range";
import { pictures } from "./pictures";
import { postman } from "./postman";
import { ripening } from "./ripening";
import { ripening3d } from "./ripening-3d";
import { shortestBridge } from "./shortest-bridge";
import { towerEscape } from "./tower-escape";
import { uncoveredAreas } from "./uncovered-areas";
import { virus } from "./virus";
import { wallBreak } from "./wall-break";
import { wallBreakK } from "./wall-break-k";

/** The exercises by topic, in an order in which to learn them. */
export const COURSE: readonly { topic: Wording; exercises: readonly Exercise[] }[] = [
  {
    topic: { en: "Floods and regions", ko: "영역 채우기" },
    exercises: [
      pictures,
      cabbagePatches,
      housingBlocks,
      uncoveredAreas,
      colourBlind,
      dryRegions,
      iceberg,
    ],
  },
  {
    topic: { en: "Shortest routes", ko: "최단 경로" },
    exercises: [maze, knight, towerEscape],
  },
  {
    topic: { en: "Many starts at once", ko: "시작점이 여러 개인 탐색" },
    exercises: [ripening, ripening3d, fireEscape, burningBuildings, shortestBridge],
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
    exercises: [wallBreak, wallBreakK, knightJumps],
  },
  {
    topic: { en: "Free moves", ko: "비용이 0인 이동" },
    exercises: [hideAndSeekFreeDoubling, fewestWalls],
  },
  {
    topic: { en: "Searching for a range", ko: "구간을 정해 탐색하기" },
    exercises: [minRange, postman],
  },
];

export const EXERCISES: readonly Exercise[] = COURSE.flatMap(({ exercises }) => exercises);
