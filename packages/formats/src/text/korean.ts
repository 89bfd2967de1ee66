import type { ErrorCode, GridwaveError } from "@gridwave/core";
import { InputError, lineOf, type Message, type Remedy } from "./message";

const figure = (count: number): string => count.toLocaleString("ko");

const UNITS = {
  number: "수",
  cell: "칸",
  row: "행",
  value: "값",
  case: "테스트 케이스",
  edge: "간선",
};

/** What the numbers on a line of judge text stand for. */
const NUMBERS: Record<string, string | undefined> = {
  vertices: "정점의 수",
  edges: "간선의 수",
  start: "시작 정점",
  cases: "테스트 케이스의 수",
  side: "한 변의 길이",
  "start row": "출발 행",
  "goal row": "도착 행",
  column: "열",
  height: "높이",
  width: "너비",
};

const DOUBTS = {
  header: "첫 줄이 머리글인지 값인지 알 수 없습니다.",
  names: "첫 열이 행 이름인지 값인지 알 수 없습니다.",
  decimal: "소수점이 점인지 쉼표인지 알 수 없습니다.",
  empty: "빈 줄이 값이 없는 행인지 여백인지 알 수 없습니다.",
  totals: "마지막 행이나 열이 나머지의 합과 같아, 합계인지 값인지 알 수 없습니다.",
  points: "각 줄이 한 점의 X, Y, Z인지 높이의 한 행인지 알 수 없습니다.",
  depth: "깊이에 양수와 음수가 섞여 있어, 어느 쪽이 아래인지 알 수 없습니다.",
};

const DROPPED = {
  title: "제목은",
  header: "머리글은",
  total: "합계는",
  names: "행 이름은",
  "empty-rows": "빈 행은",
  "empty-columns": "빈 열은",
};

const NEEDLESS: Record<Remedy["option"], string> = {
  format: "형식은",
  noData: "값 없음을 뜻하는 수는",
  heightRange: "검은색과 흰색의 높이는",
  heightUnit: "높이 단위는",
  band: "밴드는",
  crs: "좌표계는",
  cellSize: "칸 크기는",
};

const BY_CODE: Record<ErrorCode, string> = {
  "bad-grid": "격자의 모양이나 값이 올바르지 않습니다.",
  "bad-graph": "그래프의 정점이나 간선이 올바르지 않습니다.",
  "bad-option": "여기에서 쓸 수 없는 형식이나 설정입니다.",
  "bad-input": "내용이 형식에 맞지 않습니다.",
  "header-mismatch": "첫 줄에 적힌 크기와 내용이 맞지 않습니다.",
  "ambiguous-input": "여러 가지로 읽을 수 있는 입력입니다. 형식을 정해 주세요.",
  "out-of-range": "범위를 벗어난 값이 있습니다.",
  "too-large": "입력이 너무 큽니다.",
};

/** A reader's note or refusal, or any error of the library. It names no app's flag or field. */
export function inKorean(said: Message | GridwaveError): string {
  if (said instanceof InputError) return inKorean(said.detail);
  const line = lineOf(said);
  const place = line ? `${line}번째 줄: ` : "";
  if ("id" in said) return place + factInKorean(said);
  const { code, message } = said;
  const [, option, other] = /^(\w+) cannot be used with (\w+)$/.exec(message) ?? [];
  if (option) return `${option} 설정은 ${other} 설정과 함께 쓸 수 없습니다.`;
  const limit = /limit of (\d+)/.exec(message)?.[1];
  if (limit) return `${BY_CODE[code]} 한도는 ${figure(Number(limit))}입니다.`;
  // A field of a saved scene is named as the file spells it.
  return (place || (/^[\w.[\]]+: /.exec(message)?.[0] ?? "")) + BY_CODE[code];
}

function factInKorean(fact: Message): string {
  switch (fact.id) {
    case "empty":
      return "입력이 비어 있습니다.";
    case "not-a-number":
      return `${fact.column ? `${fact.column}번째 열에 ` : ""}수가 와야 하는데 다른 것(${fact.found})이 있습니다.`;
    case "wrong-count":
      return `${UNITS[fact.unit]} ${figure(fact.expected)}개${fact.names ? `(${fact.names.map((name) => NUMBERS[name] ?? name).join(", ")})` : ""}가 필요한데 ${fact.found === "more" ? "그보다 많습니다" : `${figure(fact.found)}개가 있습니다`}.`;
    case "out-of-range":
      return `${fact.least} 이상${fact.most < Infinity ? ` ${fact.most} 이하여야` : "이어야"} 하는 값이 ${fact.found}입니다.`;
    case "unexpected": {
      const found = /found (".*")/.exec(fact.text)?.[1];
      return found
        ? `이 자리에 올 수 없는 것(${found})이 있습니다.`
        : "내용이 빠졌거나 형식에 맞지 않습니다.";
    }
    case "open-quote":
      return "따옴표가 닫히지 않았습니다.";
    case "no-numbers":
      return "수를 찾지 못했습니다.";
    case "doubt":
      return DOUBTS[fact.about];
    case "colour":
      return fact.wanted === "heights"
        ? "컬러 그림이라, 색이 높이를 어떻게 나타내는지 알 수 없습니다."
        : "컬러 그림입니다. 벽은 흑백 그림에서만 읽습니다.";
    case "unsupported":
      return `읽을 수 없는 형식입니다(${fact.kind}).${fact.command ? ` 다음 명령으로 변환하세요: ${fact.command}` : ""}`;
    case "damaged":
      return fact.kind === "link"
        ? "링크가 잘렸거나 손상되었습니다."
        : `${fact.kind} 파일이 잘렸거나 손상되었습니다.`;
    case "dropped":
      return `${DROPPED[fact.what]} 빼고 읽었습니다.`;
    case "filler":
      return `값 없음을 뜻할 수도 있는 수(${fact.value})가 있는데, 파일에는 그렇다고 적혀 있지 않습니다.`;
    case "no-height-range":
      return "이 그림에는 밝기만 있고, 그 밝기가 어느 높이인지는 적혀 있지 않습니다.";
    case "bands":
      return `이 GeoTIFF에는 밴드가 ${fact.count}개 있습니다.`;
    case "mixed-units":
      return "열마다 단위가 다릅니다.";
    case "needless-option":
      return `${NEEDLESS[fact.option]} 이 입력에 쓸 수 없는 설정입니다.`;
    case "depth-column":
    case "depths":
      return "값이 깊이라서, 0보다 그만큼 낮은 높이로 읽었습니다.";
    case "scaled":
      return `파일에 적힌 배율(${fact.scale})과 오프셋(${fact.offset})을 적용했습니다.`;
    case "points":
      return "각 줄을 한 점의 X, Y, Z로 읽었습니다.";
    case "height-unit":
      return `이 파일의 높이 단위는 ${fact.unit}입니다.`;
    case "unknown-height-unit":
      return "파일에 적힌 값의 단위가 gridwave가 아는 높이 단위가 아닙니다.";
    case "no-height-unit":
      return "지도의 좌표가 미터 단위가 아닌데, 높이의 단위는 적혀 있지 않습니다.";
    case "no-place":
      return "이 입력에는 위치 정보가 없습니다.";
    case "no-crs":
      return "파일에 좌표계가 적혀 있지 않고, 함께 연 .prj 파일도 없습니다.";
    case "bad-crs":
      return "좌표계를 알 수 없거나 이 파일에 맞지 않습니다.";
    case "prj-ignored":
      return "GeoTIFF에 좌표계가 적혀 있어 .prj 파일은 읽지 않았습니다.";
    case "unknown-datum":
      return "이 지도의 측지 기준계를 WGS 84로 바꾸는 값을 몰라, 경도와 위도가 수백 미터 어긋날 수 있습니다.";
    case "not-on-earth":
      return "이 지도의 좌표는 현장 좌표이거나 다른 행성의 것이라, 지구의 경도와 위도로 바꿀 수 없습니다.";
    case "no-cell-size":
      return "이 입력에는 칸의 크기를 알려 줄 위치 정보가 없습니다.";
    case "no-cell-unit":
      return `파일에 좌표계가 적혀 있지 않아, 칸 크기(${fact.size})의 단위를 알 수 없습니다.`;
    case "cell-size-differs":
      return `파일에 적힌 칸 크기(${fact.width} × ${fact.height}) 대신 입력한 ${fact.given} m를 썼습니다.`;
    case "uneven-cells":
      return `이 투영법에서는 칸이 고르지 않아 거리와 경사도가 ${fact.percent}%까지 어긋납니다. gdalwarp -t_srs EPSG:4326 명령으로 다시 투영하거나, 모든 칸을 같은 정사각형으로 볼 수 있습니다.`;
    case "off-map":
      return `이 위치는 지도(경도 ${fact.west} ~ ${fact.east}, 위도 ${fact.south} ~ ${fact.north}) 밖입니다.${fact.isSwapped ? " 두 수가 뒤바뀐 것 같습니다. 경도가 먼저입니다." : ""}`;
    case "misfit-tile":
      return `타일(${fact.tile})이 다른 타일과 같은 격자 위에 있지 않습니다.`;
    case "tile-unit":
      return `다른 타일의 높이는 미터 단위가 아닌데, 이 타일(${fact.tile})에는 단위가 적혀 있지 않습니다.`;
    case "misfit-friction":
      return "마찰 계수 파일의 격자가 높이의 격자와 다릅니다.";
    case "swapped-area":
      return `피할 구역(${fact.area})의 경도와 위도가 뒤바뀐 것 같습니다.`;
  }
}
