// A reader's facts are worded from their fields. The library's errors, and the facts whose details
// stand only in their text, are translated clause by clause from the catalogue.

import type { ErrorCode, GridwaveError } from "@gridwave/core";
import { CLAUSES, PHRASES } from "./korean-catalogue";
import { InputError, lineOf, type Message } from "./message";

/** A reader's note or refusal, or any error of the library. It adds no app's flag or field. */
export function inKorean(said: Message | GridwaveError): string {
  if (said instanceof InputError) return messageInKorean(said.detail, said.code);
  return "id" in said ? messageInKorean(said, "bad-input") : translated(said.message, said.code);
}

/** A part of a message, such as a remedy's `when`. What the catalogue lacks is left as it is. */
export function phraseInKorean(english: string): string {
  templates ??= Object.entries({ ...CLAUSES, ...PHRASES })
    .map(templateOf)
    .sort((a, b) => b.fixedLength - a.fixedLength);
  for (const { pattern, korean } of templates) {
    const slots = pattern.exec(english);
    if (slots)
      return withParticles(korean.replace(/\$(\d)/g, (_, at) => phraseInKorean(slots[at])));
  }
  return english;
}

function messageInKorean(message: Message, code: ErrorCode): string {
  const fact = factInKorean(message);
  if (!fact) return translated(message.text, code);
  // Of several files, the one at fault is named first.
  const file = /^(?!line \d).+?: /.exec(message.text)?.[0] ?? "";
  const line = lineOf(message);
  return `${file}${line ? `${line}번째 줄: ` : ""}${fact}`;
}

/** Nothing if its text says more than its fields do. */
function factInKorean(fact: Message): string | undefined {
  switch (fact.id) {
    case "empty":
      return "입력이 비어 있습니다.";
    case "not-a-number":
      return `${fact.column ? `${fact.column}번째 열에 ` : ""}${fact.text.includes("a finite") ? "유한한 " : ""}수가 와야 하는데 다른 것(${fact.found})이 있습니다.`;
    case "wrong-count":
      return countInKorean(fact);
    case "open-quote":
      return "따옴표가 닫히지 않았습니다.";
    case "bands":
      return `이 GeoTIFF에는 밴드가 ${fact.count}개 있습니다.`;
    case "depth-column":
    case "depths":
      return "값이 깊이라서, 0보다 그만큼 낮은 높이로 읽었습니다.";
    case "scaled":
      return `파일에 적힌 배율(${fact.scale})과 오프셋(${fact.offset})을 적용했습니다.`;
    case "points":
      return "각 줄을 한 점의 X, Y, Z로 읽었습니다.";
    case "height-unit":
      return `이 파일의 높이 단위는 ${fact.unit}입니다.`;
    case "no-place":
      return "경도와 위도를 쓰려면 위치 정보가 필요한데, 이 입력에는 없습니다. GeoTIFF, ESRI ASCII, XYZ, 월드 파일이 딸린 그림, N57E011 같은 이름의 .hgt 파일에는 위치 정보가 있습니다.";
    case "no-crs":
      return "파일에 좌표계가 적혀 있지 않고, 딸린 .prj 파일도 없습니다.";
    case "unknown-datum":
      return `이 지도의 측지 기준계(${phraseInKorean(fact.datum)})를 WGS 84로 바꾸는 값을 몰라, 경도와 위도가 수백 미터 어긋날 수 있습니다.`;
    case "no-cell-size":
      return "이 입력에는 칸의 크기를 알려 줄 위치 정보가 없습니다.";
    case "no-cell-unit":
      return `파일에 좌표계가 적혀 있지 않아, 칸 크기(${fact.size})의 단위를 알 수 없습니다.`;
    case "cell-size-differs":
      return `파일에 적힌 칸 크기(${fact.width} × ${fact.height}) 대신 입력한 ${fact.given} m를 썼습니다.`;
    case "uneven-cells":
      return `이 투영법에서는 칸이 고르지 않아 거리와 경사도가 ${fact.percent}%까지 어긋납니다. gdalwarp -t_srs EPSG:4326 명령으로 다시 투영하세요.`;
    default:
      return undefined;
  }
}

function countInKorean(fact: Extract<Message, { id: "wrong-count" }>): string {
  const { unit, expected, found, names, text } = fact;
  const header = /line (\d+) declares/.exec(text)?.[1];
  const why = header ? `${header}번째 줄에 적힌 대로라면 ` : "";
  const parts =
    names?.map((name) => NUMBERS[name] ?? name).join(", ") ??
    /\(([^()]+)\), found/.exec(text)?.[1].replace(/(\d+) rows? of (\d+)/, "$1행 $2열");
  const actual = found === "more" ? "그보다 많습니다" : `${found}개가 있습니다`;
  return `${why}${UNITS[unit]} ${expected}개${parts ? `(${parts})` : ""}가 필요한데 ${actual}.`;
}

/** Up to a colon or a semicolon, outside quotes and braces, and that mark. */
const CLAUSE = /((?:"(?:\\.|[^"\\])*"|\{[^{}]*\}|.)+?)(: |; |$)/gs;
const SENTENCE = /(?:니다|세요)(?=[.:]|$)/;

/** Names of files and fields, a command to run and another library's complaint stay as they are. */
function translated(english: string, code: ErrorCode): string {
  const [prose, command] = english.split(/(?<= with): (?=gdal)/);
  const korean = prose.replace(
    CLAUSE,
    (_, clause, mark) => phraseInKorean(clause) + (mark === "; " ? ". " : mark),
  );
  if (!SENTENCE.test(korean)) return `${BY_CODE[code]} (${english})`;
  return command ? `${korean}: ${command}` : korean.replace(/(?:니다|세요)$/, "$&.");
}

interface Template {
  readonly pattern: RegExp;
  readonly korean: string;
  /** Of two that match, the one with more words of its own is the one that was meant. */
  readonly fixedLength: number;
}

let templates: Template[] | undefined;

function templateOf([english, korean]: [string, string]): Template {
  const source = english
    .replace(/[.()]|\{ | \}/g, (mark) => mark.replace(/\S/, "\\$&"))
    .replaceAll("{#}", "([-+.e\\d]+)")
    .replaceAll("{}", "(.+?)");
  const fixedLength = english.replace(/\{#?\}/g, "").length;
  return { pattern: new RegExp(`^${source}$`, "s"), korean, fixedLength };
}

/** The last consonant of each digit's name, as Unicode numbers them: 영, 일, 이, 삼 and so on. */
const DIGIT_FINALS = [21, 8, 0, 16, 0, 0, 1, 8, 8, 0];
const RIEUL = 8;
const PARTICLE = /([가-힣\d])(\([^()]*\))?(이\(가\)|은\(는\)|을\(를\)|\(으\)로)/g;

/** Chooses each particle, such as 이(가), by the sound before it. After a Latin letter both stay. */
function withParticles(text: string): string {
  return text.replace(PARTICLE, (_, last, aside = "", pair) => {
    const final = DIGIT_FINALS[last] ?? (last.charCodeAt(0) - 0xac00) % 28;
    if (pair === "(으)로") return last + aside + (final === 0 || final === RIEUL ? "로" : "으로");
    return last + aside + (final === 0 ? pair[2] : pair[0]);
  });
}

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

/** What is said of an error that the catalogue lacks, before its English. */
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
