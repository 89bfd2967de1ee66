import type { TrailFound } from "@gridwave/core";
import { localised } from "../../state/preferences";
import type { Introduction } from "../../words/en";
import { endName } from "../../words/ko";
import { grouped } from "../../words/numbers";
import type { Pin } from "../grid/grid-editor";
import type { presets } from "./presets";

type Measures = Omit<TrailFound, "status" | "steps" | "path">;

const metres = (length: number): string =>
  `${grouped(Number(length.toFixed(Math.abs(length) < 10 ? 1 : 0)))}\u00a0m`;

const distance = (length: number): string =>
  length < 1000 ? metres(length) : `${(length / 1000).toFixed(2)}\u00a0km`;

const percent = (grade: number): string => `${grouped(Number(grade.toFixed(1)))}%`;

/** Tobler's time grows without bound on a cliff, and then only its size means anything. */
function duration(minutes: number, hour: string, minute: string): string {
  const whole = Math.round(minutes);
  if (whole >= 600_000) return `> 10,000${hour}`;
  if (whole >= 60) return `${grouped(Math.floor(whole / 60))}${hour} ${whole % 60}${minute}`;
  return `${minutes < 10 ? Number(minutes.toFixed(1)) : whole}${minute}`;
}

const pinName = (pin: Pin): string =>
  typeof pin === "number" ? `Stop ${pin + 1}` : { from: "The start", to: "The goal" }[pin];

const koreanPinName = (pin: Pin): string =>
  typeof pin === "number" ? `${pin + 1}번 경유 칸` : endName(pin);

const introduction: Introduction<keyof typeof presets> = {
  title: "Plan a trail",
  statement:
    "Drop a heightmap here, and place S and G. Walking time follows Tobler’s rule, by which a gentle way down is quickest. It keeps off steep ground and wide water, but knows nothing of paths, rivers or scrub.",
  presets: {
    summit: [
      "Switchbacks",
      "No leg may be steeper than 15%, so the trail has to wind. Clear the limit, and it heads up far more directly.",
    ],
    around: [
      "Over or round",
      "The quickest way skirts the mountain. Ask for the least length, and it goes over.",
    ],
    pass: [
      "The pass",
      "The lowest highest point is the pass in the north, however far off it lies.",
    ],
    trip: [
      "A day out",
      "Two stops make three stages. The tinted ground is within an hour of S, and ends sooner uphill.",
    ],
    million: ["1000²", "A million cells: thirty kilometres each way."],
  },
};

const en = {
  introduction,
  time: (minutes: number) => duration(minutes, " h", " min"),
  best: {
    time: "The quickest trail:",
    length: "The shortest trail:",
    climb: "The trail that climbs least:",
    peak: "The trail over the lowest pass:",
  },
  measures: ({ length, climb, descent, steepest }: Measures) =>
    `${distance(length)}, up ${metres(climb)}, down ${metres(descent)}, steepest ${percent(steepest)}.`,
  highest: ({ length, high }: Measures) =>
    `Over ${distance(length)}, the highest point is ${metres(high)}.`,
  needsPlace: "GPX and GeoJSON need a file that says where it lies, such as a GeoTIFF or an .hgt.",
  noGround: (from: string, to: string) => `Cells with no data keep ${from} from ${to}.`,
  noStage: (stage: number, from: string, to: string) =>
    `Stage ${stage + 1} (${from} → ${to}) has no trail.`,
  onNoData: (pin: Pin, cell: string) =>
    `${pinName(pin)}, ${cell}, is on a cell that cannot be entered.`,
  waiting: "The trail needs an answer first.",
  onSlope: (pin: Pin, cell: string, slope: number, limit: number) =>
    `${pinName(pin)}, ${cell}, is on a slope of ${slope}%, and the limit is ${limit}%.`,
  inWater: (pin: Pin, cell: string) =>
    `${pinName(pin)}, ${cell}, is in a level area of 1 km² or more, taken as water.`,
  waterBars: "A level area of 1 km² or more, taken as water, bars the way.",
  gradeBars: (limit: number) => `Every trail has a leg steeper than ${limit}%.`,
  slopeBars: (limit: number) => `Ground steeper than ${limit}% bars the way.`,
  allowGrade: (least: number) => `Allow a grade of ${least}%`,
  allowSlope: (least: number) => `Allow a slope of ${least}%`,
  trail: "The trail",
  minimize: "Least",
  measureNames: { time: "Time", length: "Length", climb: "Climb", peak: "Highest point" },
  largeMap: "This map is large, so place S and G first.",
  searchAnyway: "Search as they are",
  maxGrade: "Grade limit, %",
  maxSlope: "Slope limit, %",
  crossWater: "Cross water",
  moves: "Directions",
  fromFile: "from the file",
  turnCost: "Turn cost, min",
  reach: "Show the ground within an hour of S",
  stops: "Stops",
  stages: "Stages",
  addStop: "Add a stop",
  whereAdded: "At the selected cell, or else on the way to G.",
  stopCell: (stop: number) => `Stop ${stop + 1} row, column`,
  remove: "Remove",
  removeStop: (stop: number) => `Remove stop ${stop + 1}`,
  stopKeys: "V adds a stop, which can be dragged too, and Delete removes the selected one.",
};

const ko: typeof en = {
  introduction: {
    title: "산길 계획하기",
    statement:
      "고도 파일을 끌어다 놓고 S와 G를 정하세요. 걷는 시간은 완만한 내리막이 가장 빠른 토블러 함수를 따릅니다. 가파른 땅과 넓은 수면은 피하지만 길, 강, 덤불은 고려하지 않습니다.",
    presets: {
      summit: [
        "지그재그",
        "경사도가 15%를 넘을 수 없어서 길이 굽이칩니다. 제한을 지우면 훨씬 곧게 오릅니다.",
      ],
      around: ["넘을까 돌까", "가장 빠른 길은 산을 돌아갑니다. 거리를 최소로 하면 산을 넘습니다."],
      pass: ["고개", "최고점이 가장 낮은 길은 아무리 멀어도 북쪽 고개를 지납니다."],
      trip: [
        "하루 산행",
        "경유지가 둘이면 구간은 셋입니다. 보라색은 S에서 한 시간 안에 닿는 땅이며, 오르막 쪽으로는 덜 뻗습니다.",
      ],
      million: ["1000²", "백만 칸, 가로세로 30 km입니다."],
    },
  },
  time: (minutes) => duration(minutes, "시간", "분"),
  best: {
    time: "가장 빠른 길:",
    length: "가장 짧은 길:",
    climb: "오르막이 가장 적은 길:",
    peak: "가장 낮은 고개를 넘는 길:",
  },
  measures: ({ length, climb, descent, steepest }) =>
    `${distance(length)}, 오르막 ${metres(climb)}, 내리막 ${metres(descent)}, 최대 경사도 ${percent(steepest)}.`,
  highest: ({ length, high }) => `전체 ${distance(length)} 중 최고점은 ${metres(high)}입니다.`,
  needsPlace: "GPX와 GeoJSON으로 저장하려면 GeoTIFF나 .hgt처럼 위치 정보가 있는 파일이 필요합니다.",
  noGround: (from, to) => `값이 없는 칸에 막혀 ${from}에서 ${to}까지 갈 수 없습니다.`,
  noStage: (stage, from, to) => `${stage + 1}구간(${from} → ${to})에 길이 없습니다.`,
  onNoData: (pin, cell) => `${koreanPinName(pin)}(${cell})이 들어갈 수 없는 칸입니다.`,
  waiting: "길을 찾으려면 먼저 답이 필요합니다.",
  onSlope: (pin, cell, slope, limit) =>
    `${koreanPinName(pin)}(${cell})이 ${slope}% 비탈에 있습니다. 제한은 ${limit}%입니다.`,
  inWater: (pin, cell) =>
    `${koreanPinName(pin)}(${cell})이 물로 보는 1 km² 이상의 평평한 곳에 있습니다.`,
  waterBars: "물로 보는 1 km² 이상의 평평한 곳이 길을 막습니다.",
  gradeBars: (limit) => `모든 길에 경사도 ${limit}%를 넘는 곳이 있습니다.`,
  slopeBars: (limit) => `${limit}%보다 가파른 비탈이 길을 막습니다.`,
  allowGrade: (least) => `경사도 ${least}%까지 허용하기`,
  allowSlope: (least) => `비탈 ${least}%까지 허용하기`,
  trail: "산길",
  minimize: "최소로 할 것",
  measureNames: { time: "시간", length: "거리", climb: "오르막", peak: "최고점" },
  largeMap: "지도가 크니 S와 G를 먼저 놓으세요.",
  searchAnyway: "지금 위치 그대로 찾기",
  maxGrade: "경사도 제한(%)",
  maxSlope: "비탈 제한(%)",
  crossWater: "물 건너기",
  moves: "방향 수",
  fromFile: "파일에서",
  turnCost: "회전 비용(분)",
  reach: "S에서 한 시간 안에 닿는 땅 보기",
  stops: "경유지",
  stages: "구간",
  addStop: "경유지 추가",
  whereAdded: "고른 칸에, 없으면 G로 가는 길 위에 놓습니다.",
  stopCell: (stop) => `경유지 ${stop + 1} 행, 열`,
  remove: "삭제",
  removeStop: (stop) => `경유지 ${stop + 1} 삭제`,
  stopKeys: "V로 경유지를 추가하고 Delete로 고른 경유지를 지웁니다. 경유지도 끌 수 있습니다.",
};

export const viewWords = localised({ en, ko });
