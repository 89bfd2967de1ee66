import { DEFAULT_MAX_SLOPE } from "@gridwave/core/checks";
import type { NoTrail } from "@gridwave/formats/problems";
import type { Wording } from "@gridwave/formats/text";
import { allOf, covers, intoWindow, type Land, type Landscape } from "@gridwave/formats/windows";
import { warn } from "../io/output";
import { NO_DATA_CELL, spellBlockedEnd } from "./blocked-end";
import type { Flags } from "./solve-command";

const WATER = {
  en: "a level area of 1 km² or more, taken as water",
  ko: "물로 간주한 1 km² 이상의 평평한 구역",
};
const CROSS_WATER = {
  en: "to walk on it, use --cross-water",
  ko: "그 위를 걸으려면 --cross-water 옵션을 쓰세요",
};

/** Tells what was done to the land that was walked on. */
export function noteLand({ heights }: Landscape, land: Land, isFound: boolean): void {
  const isWhole = covers(land.window, allOf(heights.grid));
  for (const file of land.areas?.idle ?? []) {
    warn({
      en: `no area in ${file} touches ${isWhole ? "the grid" : "the part that was read"}`,
      ko: `${file} 파일에는 ${isWhole ? "격자" : "지도의 읽은 부분"}에 닿는 구역이 없습니다`,
    });
  }
  if (isFound && land.footing.water?.wasMet) {
    warn({
      en: `kept off ${WATER.en}; ${CROSS_WATER.en}`,
      ko: `${WATER.ko}을 피했습니다. ${CROSS_WATER.ko}`,
    });
  }
}

export async function explainNoTrail(
  { why, isPartial }: { why: NoTrail; isPartial?: boolean | undefined },
  land: Land,
  flags: Flags<"trail">,
): Promise<void> {
  if (isPartial) {
    const { top, left, rows, cols } = land.inner;
    const [bottom, right] = [top + rows - 1, left + cols - 1];
    warn({
      en: `searched only rows ${top} to ${bottom} and columns ${left} to ${right}, so what is least or nearest below is so among those`,
      ko: `${top}~${bottom}행, ${left}~${right}열만 찾았으므로, 아래의 최솟값과 가장 가까운 칸은 그 범위 안에서의 값입니다`,
    });
  }
  const [first = cutOff(why, land, flags), ...rest] = await obstacles(why, land, flags);
  warn(why.stage === undefined ? first : inStage(why.stage, flags, first));
  for (const line of rest) warn(line);
}

/** The start, a stop or the goal, by its place among them all. */
function stopName(at: number, { via = [] }: Flags<"trail">): Wording {
  if (at === 0) return { en: "the start", ko: "출발점" };
  if (at > via.length) return { en: "the goal", ko: "도착점" };
  return { en: `stop ${at}`, ko: `${at}번째 경유지` };
}

function inStage(stage: number, flags: Flags<"trail">, { en, ko }: Wording): Wording {
  const [from, to] = [stopName(stage, flags), stopName(stage + 1, flags)];
  return {
    en: `stage ${stage + 1}, from ${from.en} to ${to.en}: ${en}`,
    ko: `${stage + 1}번째 구간(${from.ko}에서 ${to.ko}까지): ${ko}`,
  };
}

/** A line for each obstacle that a flag would remove. */
async function obstacles(
  { stage = 0, blocked, leastGrade, leastSlope, isWater }: NoTrail,
  land: Land,
  { maxGrade, maxSlope = DEFAULT_MAX_SLOPE, via = [], friction }: Flags<"trail">,
): Promise<Wording[]> {
  const lines: Wording[] = [];
  if (blocked) {
    const area = land.areas?.areaAt(intoWindow(land.window, blocked.cell));
    const cause = {
      "no-data": NO_DATA_CELL,
      friction: { en: `no-data in ${friction}`, ko: `${friction} 파일에서 값이 없는 칸` },
      avoided: {
        en: `in or at the edge of an avoided area, ${area}`,
        ko: `피할 구역(${area && (await import("../translate")).areaInKorean(area)})의 안이나 가장자리`,
      },
      water: {
        en: `in ${WATER.en} (--cross-water opens it)`,
        ko: `${WATER.ko}(--cross-water 옵션을 쓰면 열림)`,
      },
      slope: {
        en: `on a slope of ${blocked.slope}%, and --max-slope is ${maxSlope}`,
        ko: `--max-slope ${maxSlope}보다 가파른 ${blocked.slope}% 비탈`,
      },
    }[blocked.obstacle];
    const at = stage + Number(blocked.end === "to");
    lines.push(spellBlockedEnd(blocked, cause, at > 0 && at <= via.length ? at : undefined));
  } else if (isWater) {
    lines.push({
      en: `${WATER.en}, bars the way; ${CROSS_WATER.en}`,
      ko: `${WATER.ko}이 길을 막습니다. ${CROSS_WATER.ko}`,
    });
  }
  if (leastGrade !== undefined) {
    lines.push({
      en: `no trail keeps to ${maxGrade}%; the least grade that gives one is ${leastGrade}% (--max-grade ${leastGrade})`,
      ko: `경사도 ${maxGrade}% 이내인 경로가 없습니다. 경로가 생기는 가장 작은 경사도는 ${leastGrade}%입니다 (--max-grade ${leastGrade})`,
    });
  }
  if (leastSlope !== undefined) {
    lines.push({
      en: `ground steeper than ${maxSlope}% bars the way; the least slope that opens it is ${leastSlope}% (--max-slope ${leastSlope})`,
      ko: `${maxSlope}%보다 가파른 비탈이 길을 막습니다. 길이 열리는 가장 작은 값은 ${leastSlope}%입니다 (--max-slope ${leastSlope})`,
    });
  }
  return lines;
}

function cutOff({ stage = 0 }: NoTrail, { areas }: Land, flags: Flags<"trail">): Wording {
  const barriers = [
    ...(areas ? [{ en: "an avoided area", ko: "피할 구역" }] : []),
    ...(flags.bbox ? [{ en: "the edge of --bbox", ko: "--bbox 범위의 경계" }] : []),
    NO_DATA_CELL,
  ];
  const [from, to] = [stopName(stage, flags), stopName(stage + 1, flags)];
  return {
    en: `${barriers.map(({ en }) => en).join(" or ")} cuts ${to.en} off from ${from.en}`,
    ko: `${barriers.map(({ ko }) => ko).join(" 또는 ")}에 막혀 ${from.ko}에서 ${to.ko}까지 갈 수 없습니다`,
  };
}
