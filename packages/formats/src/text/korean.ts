// A reader's facts are worded from their fields. The library's errors, and the facts whose details
// stand only in their text, are translated clause by clause from the catalogue at the end.
import type { ErrorCode, GridwaveError } from "@gridwave/core";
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

/** In the English, `{}` is any text and `{#}` a number. In the Korean, `$1` is the first, translated. */
const CLAUSES: Record<string, string> = {
  // Values and limits
  "expected {}, found {}": "$1이(가) 필요한데, 실제로는 $2입니다",
  "expected {}, found none": "$1이(가) 필요한데 없습니다",
  "expected {}, found the end of the input": "$1이(가) 필요한데 입력이 끝났습니다",
  "expected {} from {#} to {#}, found {}": "$1은(는) $2 이상 $3 이하여야 하는데 $4입니다",
  "expected {} of at least {#}, found {}": "$2 이상인 $1이(가) 필요한데, 실제로는 $3입니다",
  "expected one of {}, found {}": "$1 중 하나여야 하는데 $2입니다",
  "expected one of the map's steps, such as {}, found {}":
    "$1처럼 이 지도에서 갈 수 있는 한 걸음이어야 하는데 $2입니다",
  "expected any of {}, found {}": "$1 중에서 골라야 하는데 $2입니다",
  "expected nothing, found {}": "아무것도 올 수 없는데 $1입니다",
  "expected {}": "$1이(가) 필요합니다",
  "{#} {} is past the limit of {#}": "$2 $1개는 한도인 $3개를 넘습니다",
  "{#} bytes is past the limit of {#}": "$1바이트는 한도인 $2바이트를 넘습니다",
  "{#} values is past the limit of {#}": "값 $1개는 한도인 $2개를 넘습니다",
  "{} overflows": "$1이(가) 너무 큽니다",
  "it is past {#}": "$1을(를) 넘습니다",
  "{} cannot be used with {}": "$1 설정은 $2 설정과 함께 쓸 수 없습니다",
  "{} cannot be used without {}": "$1 설정은 $2 설정 없이 쓸 수 없습니다",
  "{#},{#} is outside the grid, which runs from 0,0 to {}":
    "$1,$2 칸은 격자(0,0부터 $3까지) 밖입니다",
  "its row and column look swapped": "행과 열이 뒤바뀐 것 같습니다",
  "its two cells do not share a side": "두 칸이 변을 맞대고 있지 않습니다",
  "the spread of the values, {} to {}, is not finite":
    "값의 범위($1 ~ $2)가 너무 넓어 계산할 수 없습니다",
  "not valid JSON": "올바른 JSON이 아닙니다",

  // Tables and lists of points
  "line {#} could be column labels or data": "$1번째 줄이 머리글인지 값인지 알 수 없습니다",
  "line {#} counts up, so it could be column numbers or data":
    "$1번째 줄의 수가 차례로 커져서, 열 번호인지 값인지 알 수 없습니다",
  "line {#} is empty, so it could be no-data or spacing":
    "$1번째 줄이 비어 있어, 값이 없는 행인지 여백인지 알 수 없습니다",
  "the first column could be row labels or data": "첫 열이 행 이름인지 값인지 알 수 없습니다",
  '"{}" could be {#} or {#}': '"$1" 값이 $2인지 $3인지 알 수 없습니다',
  "the last {} could be totals or data, being the sum of the others":
    "마지막 $1이(가) 나머지의 합과 같아, 합계인지 값인지 알 수 없습니다",
  "each line could be the X, Y and Z of a point, or a row of heights":
    "각 줄이 한 점의 X, Y, Z인지 높이의 한 행인지 알 수 없습니다",
  "the depths have both signs, so they could count down or up":
    "깊이에 양수와 음수가 섞여 있어, 어느 쪽이 아래인지 알 수 없습니다",
  "dropped {}": "$1은(는) 빼고 읽었습니다",
  "dropped {} as {}": "$1은(는) $2(으)로 보아 읽지 않았습니다",
  "some columns are in {} and some in {}": "어떤 열은 $1 단위이고 어떤 열은 $2 단위입니다",
  "convert them to one unit": "한 단위로 맞추세요",
  "expected points with one column of heights, named such as z or elevation":
    "z나 elevation 같은 이름의 높이 열이 하나만 있어야 합니다",
  "these X Y Z points do not lie on a regular grid": "X Y Z 점들이 일정한 격자 위에 있지 않습니다",
  "too few cells have one": "점이 있는 칸이 너무 적습니다",
  "{#},{#} has two values": "$1,$2 위치에 값이 두 개입니다",
  "{} takes too many values": "$1 좌표의 가짓수가 너무 많습니다",
  "{} = {#} is out of step": "$1 = $2 값이 간격에 맞지 않습니다",
  "make one from them first, as gdal_grid does": "gdal_grid 같은 도구로 먼저 격자를 만드세요",

  // Formats of files
  "{} is an unsupported format": "$1 형식은 읽을 수 없습니다",
  "save the grid as one of {}": "격자를 $1 중 하나로 저장하세요",
  "this file is {}, not {}": "이 파일은 $2 형식이 아니라 $1 형식입니다",
  "this was saved in format {}, and this copy of gridwave reads formats 1 to {#}":
    "형식 $1(으)로 저장된 파일인데, 이 gridwave는 형식 1부터 $2까지만 읽습니다",
  "this {} uses {}, which is not supported": "이 $1 파일에는 지원하지 않는 방식($2)이 쓰였습니다",
  "convert it with": "다음 명령으로 변환하세요",
  "save it without interlacing": "인터레이스 없이 저장하세요",
  "save it with another compression": "다른 압축 방식으로 저장하세요",
  "cannot read this {}, which may be cut short or damaged":
    "이 $1 파일을 읽을 수 없습니다. 잘렸거나 손상된 것 같습니다",
  "this {} is cut short": "이 $1 파일은 뒷부분이 잘렸습니다",
  "it may be cut short": "파일이 잘린 것 같습니다",
  "the link is cut short or damaged": "링크가 잘렸거나 손상되었습니다",
  "its compressed data ends early": "압축된 데이터가 도중에 끝납니다",
  "its compressed data is invalid": "압축된 데이터가 올바르지 않습니다",
  '"{}" ends early': '"$1" 파일이 도중에 끝납니다',
  '"{}" is longer than it declares': '"$1" 파일이 기록된 크기보다 깁니다',
  "this archive unpacks to more than the limit of {#} bytes":
    "압축을 풀면 한도인 $1바이트를 넘습니다",
  "this archive unpacks to more than the limit of {#} bytes for an SRTM tile":
    "압축을 풀면 SRTM 타일의 한도인 $1바이트를 넘습니다",
  "this zip is encrypted or not packed with Deflate":
    "이 zip 파일은 암호가 걸려 있거나 Deflate 방식이 아닙니다",
  "unpack it first": "먼저 압축을 푸세요",
  "unpack it and give one file": "압축을 풀고 파일 하나만 주세요",
  "expected a PNG, but the file does not begin as one":
    "PNG 파일이어야 하는데, 시작 부분이 PNG가 아닙니다",
  "it has no whole header": "헤더가 온전하지 않습니다",
  "its last chunk is missing": "마지막 청크가 없습니다",
  "it has too few pixels": "픽셀이 모자랍니다",
  "it has more data than pixels": "픽셀 수보다 데이터가 많습니다",
  "this {} is in colour":
    "이 $1 파일은 컬러 그림이라, 색이 높이를 어떻게 나타내는지 알 수 없습니다",
  "this picture has grey levels from 0 to {#}, and does not say what heights they are":
    "이 그림에는 0부터 $1까지의 밝기만 있고, 그 밝기가 어느 높이인지는 적혀 있지 않습니다",
  "this input is no grey picture": "이 입력은 회색조 그림이 아닙니다",
  "only a GeoTIFF has bands to choose from": "밴드는 GeoTIFF에서만 고를 수 있습니다",
  "these heights are in three bands together": "이 높이는 밴드 세 개에 나뉘어 담겨 있습니다",
  "tiles of {} are far too large for a grid of {}": "$1 타일은 $2 격자에 비해 너무 큽니다",
  "it lists {#} of its {#} blocks": "블록 $2개 중 $1개만 적혀 있습니다",
  "it has {#} bytes, and needs at least {#}": "$2바이트 이상이어야 하는데 $1바이트입니다",
  "a block has too few samples": "샘플이 모자란 블록이 있습니다",
  "a LERC block does not match its tile": "LERC 블록이 타일과 맞지 않습니다",
  "{#} stands far from the other heights, so it could mean no-data":
    "$1은(는) 다른 높이와 동떨어져 있어, 값 없음을 뜻할 수도 있습니다",
  "this sparse file omits tiles, which could be no-data or 0":
    "이 파일에는 생략된 타일이 있는데, 값 없음인지 0인지 알 수 없습니다",

  // Tiles and friction
  "{} does not line up with {}": "$1 타일이 $2에 맞지 않습니다",
  "{} has no georeference, so it cannot be joined to other tiles":
    "$1 타일에는 위치 정보가 없어 다른 타일과 이을 수 없습니다",
  "{} has its heights in {}, and {} does not say":
    "$1 타일의 높이 단위는 $2인데, $3 타일에는 단위가 적혀 있지 않습니다",
  "it is not on the grid of the heights": "높이의 격자와 맞지 않습니다",
  "it is in another coordinate system": "좌표계가 다릅니다",
  "it has {} cells, not {}": "$2칸이어야 하는데 $1칸입니다",
  "it covers other ground": "다른 지역을 담고 있습니다",
  "its cells are {}, not {}": "칸 크기가 $2이어야 하는데 $1입니다",
  "its cells are of another size": "칸 크기가 다릅니다",
  "it is shifted by {#} of a cell": "$1칸만큼 어긋나 있습니다",
  "it is shifted by part of a cell": "한 칸의 일부만큼 어긋나 있습니다",
  "fit it with": "다음 명령으로 맞추세요",
  "resample them into one file with": "다음 명령으로 한 파일로 합치세요",
  "resample the tiles into one file with gdalwarp": "gdalwarp 명령으로 타일을 한 파일로 합치세요",
  "this VRT does more than place local files": "이 VRT는 로컬 파일을 배치하는 것 외의 일도 합니다",
  "it has {}": "$1이(가) 있습니다",
  "a source names no file": "파일 이름이 없는 소스가 있습니다",
  "it names no files": "파일이 하나도 적혀 있지 않습니다",
  "it has no VRTDataset": "VRTDataset 요소가 없습니다",
  "its GeoTransform is not six numbers": "GeoTransform 요소가 수 여섯 개가 아닙니다",
  "a {} is not four numbers": "$1 요소가 수 네 개가 아닙니다",
  "{} has only one of SrcRect and DstRect": "$1 항목에 SrcRect와 DstRect 중 하나만 있습니다",
  "the friction at {} is {#}": "$1 칸의 마찰 계수가 $2입니다",
  "expected a number above 0, or no-data to close the cell":
    "0보다 큰 수여야 하고, 칸을 막으려면 값 없음으로 두세요",
  "{}, {#}×{#} cells would have to be read, which is past the limit of {#}":
    "$1 $2×$3칸을 읽어야 하는데, 한도인 $4칸을 넘습니다",
  "keep to a part of the map with {}": "$1 설정으로 지도의 일부만 쓰세요",

  // Places on Earth
  "this input has no georeference": "이 입력에는 위치 정보가 없습니다",
  "the map's coordinates are in {}, and the file does not say what its heights are in":
    "지도의 좌표는 $1 단위인데, 높이의 단위는 적혀 있지 않습니다",
  "the file gives its values in {}, which is no unit of height that gridwave knows":
    "파일에 적힌 값의 단위($1)는 gridwave가 아는 높이 단위가 아닙니다",
  "kept the file's own coordinate system, and did not read {}":
    "파일에 적힌 좌표계를 쓰고, $1 파일은 읽지 않았습니다",
  "the coordinate system {} is not one that gridwave knows":
    "$1 좌표계는 gridwave가 모르는 좌표계입니다",
  "the coordinate system uses the projection {}, which is not supported":
    "좌표계에 지원하지 않는 투영법($1)이 쓰였습니다",
  "the coordinate system in the .prj cannot be read": ".prj 파일의 좌표계를 읽을 수 없습니다",
  "the coordinate system in the .prj, {}, is not well-known text of a map":
    ".prj 파일의 좌표계($1)는 지도의 WKT가 아닙니다",
  "the coordinate system in the .prj uses {}, which is not supported":
    ".prj 파일의 좌표계에 지원하지 않는 항목($1)이 쓰였습니다",
  "the coordinate system {} is not in degrees": "$1 좌표계가 도 단위가 아닙니다",
  "the coordinate system in this ArcInfo .prj is not plain UTM or degrees on a known datum":
    "이 ArcInfo .prj 파일의 좌표계는 알려진 측지 기준계의 UTM이나 경위도가 아닙니다",
  "the coordinate system that this GeoTIFF defines uses a projection or an ellipsoid that is not supported":
    "이 GeoTIFF의 좌표계에 지원하지 않는 투영법이나 타원체가 쓰였습니다",
  "the coordinate system is a Gusterberg or St. Stephen grid that does not say which way its axes point":
    "좌표계가 Gusterberg 또는 St. Stephen 격자인데, 축의 방향이 적혀 있지 않습니다",
  "the coordinate system has too long a text for a GeoTIFF":
    "좌표계의 설명이 너무 길어 GeoTIFF에 쓸 수 없습니다",
  "the coordinate system cannot be written in a GeoTIFF, which takes an EPSG code or well-known text":
    "GeoTIFF에는 EPSG 코드나 WKT만 쓸 수 있어, 이 좌표계는 저장할 수 없습니다",
  "the coordinate system does not fit this file": "좌표계가 이 파일에 맞지 않습니다",
  "cell {} would lie at longitude {}, latitude {}": "$1 칸이 경도 $2, 위도 $3에 놓이게 됩니다",
  "this file's coordinates are on a local grid, which has no longitudes and latitudes":
    "이 파일의 좌표는 현장 좌표라서 경도와 위도가 없습니다",
  "this map is not of the Earth, and GPX and GeoJSON are":
    "GPX와 GeoJSON은 지구의 좌표만 담는데, 이 지도는 지구의 것이 아닙니다",
  "save the route as .csv": "경로를 .csv 파일로 저장하세요",
  "save the times as .tif": "시간을 .tif 파일로 저장하세요",
  "{} is outside the grid, which spans {}": "$1 위치는 지도($2) 밖입니다",
  "{} holds no cell of the grid, which spans {}": "$1 범위에는 지도($2)의 칸이 하나도 없습니다",
  "the two look swapped, and longitude comes first":
    "두 수가 뒤바뀐 것 같습니다. 경도가 먼저입니다",
  "expected west below east and south below north, found {}":
    "서쪽이 동쪽보다, 남쪽이 북쪽보다 작아야 하는데 $1입니다",
  "expected the lower first, found {}": "낮은 값이 먼저 와야 하는데 $1입니다",
  "its axes look swapped, since {#} is no latitude":
    "$1은(는) 위도일 수 없으니, 경도와 위도가 뒤바뀐 것 같습니다",
  "its axes look swapped, since it touches the grid only the other way round":
    "순서를 바꿔야만 격자에 닿으니, 경도와 위도가 뒤바뀐 것 같습니다",
  "GeoJSON has a longitude and then a latitude": "GeoJSON에는 경도를 먼저 적습니다",
};

const PHRASES: Record<string, string> = {
  // Places in an input
  "line {#}": "$1번째 줄",
  "line {#}, column {#}": "$1번째 줄, $2번째 열",
  "pixel {#},{#}": "$1,$2 픽셀",
  input: "입력",
  link: "링크",
  "a block": "블록",
  "the band": "밴드",
  "the range of heights": "높이 범위",
  "the input format for {}": "$1의 입력 형식",
  "after {}:": "$1 형식의 설정",
  "the route's file": "경로 파일",
  "the file of times": "시간 파일",
  "the world file {}": "월드 파일 $1",
  "the areas to avoid": "피할 구역",
  "the areas to avoid, {}": "피할 구역($1)",
  "the polygon": "다각형",
  "the line": "선",
  "feature {#}": "$1번째 피처",

  // What was expected, or found
  "a number": "수",
  "a whole number": "정수",
  "a finite number": "유한한 수",
  "a number or null": "수 또는 null",
  "a low number and a high one": "작은 수와 큰 수",
  "a number of metres above 0": "0보다 큰 미터 값",
  "a percentage": "백분율",
  "a name": "이름",
  text: "텍스트",
  "true or false": "true 또는 false 값",
  "an array": "배열",
  "an array of rows": "행의 배열",
  "an array of numbers": "수의 배열",
  "an array of cells": "칸의 배열",
  "an array of rows or { width, height, values }": "행의 배열 또는 { width, height, values }",
  "an object": "객체",
  "{#} numbers": "수 $1개",
  "{#} numbers ({#} rows of {#})": "수 $1개($2행 $3열)",
  "{#} values ({#} rows of {#})": "값 $1개($2행 $3열)",
  "six numbers": "수 여섯 개",
  "rows of numbers": "수로 된 행",
  "rows of numbers under the header": "머리글 아래에 수로 된 행",
  "lines of X, Y and Z": "X, Y, Z로 된 줄",
  "a digit, . or #": "숫자, . 또는 # 기호",
  "0 or 1 (or . or #)": "0이나 1(또는 .이나 #) 기호",
  "a row": "행",
  "a column": "열",
  "a vertex": "정점",
  "a start vertex": "시작 정점",
  "a vertex count": "정점의 수",
  "an edge count": "간선의 수",
  "a case count": "테스트 케이스의 수",
  "a side": "한 변의 길이",
  "a size or a band": "크기나 밴드",
  "the start square": "출발 칸",
  "the goal square": "도착 칸",
  "a value for {}": "$1 값",
  "ncols and nrows": "ncols와 nrows 항목",
  "height and width": "height와 width 항목",
  "type, height, width or map": "type, height, width, map 중 하나",
  "a name that ends in {}": "$1 중 하나로 끝나는 이름",
  "a zip that holds one grid": "격자 파일이 하나만 든 zip 파일",
  "an SRTM tile of {#} bytes ({}) or {#} ({})": "$1바이트($2) 또는 $3바이트($4)인 SRTM 타일",
  "a mask of {} cells": "$1칸짜리 마스크",
  "an 8-bit colour {}": "8비트 컬러 $1 파일",
  "{#}-bit grey": "$1비트 회색조",
  "{#}-bit colour": "$1비트 컬러",
  "1 band of {#} bits": "$1비트 밴드 1개",
  "{#} bands of {#} bits": "$2비트 밴드 $1개",
  "black for a wall or white for a floor": "검은색(벽)이나 흰색(바닥) 픽셀",
  "a grey": "회색",
  "a colour": "다른 색",
  "binary data, or UTF-16 with no byte-order mark": "이진 데이터이거나 BOM이 없는 UTF-16",
  "a longitude and then a latitude": "경도, 위도 순서의 좌표",
  "longitudes and latitudes on WGS 84": "WGS 84 경도와 위도",
  "longitudes {#} to {#} and latitudes {#} to {#}": "경도 $1 ~ $2, 위도 $3 ~ $4",
  "a Polygon, LineString, MultiPolygon or MultiLineString":
    "Polygon, LineString, MultiPolygon, MultiLineString 중 하나",
  "{#} by {#}": "$1 × $2",
  "{#} by {#} and turned": "$1 × $2(회전됨)",

  // What is counted, or dropped
  cells: "칸",
  squares: "칸",
  vertices: "정점",
  edges: "간선",
  cases: "테스트 케이스",
  lines: "줄",
  keys: "키",
  samples: "샘플",
  characters: "문자",
  "cells on a line": "한 줄의 칸",
  "characters in a cell": "한 칸의 문자",
  "arrays and objects": "배열과 객체",
  "places of the unit": "유닛의 위치",
  "a cell's cost": "한 칸까지의 비용",
  "the route's cost": "경로의 비용",
  "the time to a cell": "한 칸까지의 시간",
  "the sum of the trail's {}": "경로의 $1 합계",
  row: "행",
  column: "열",
  "row and column": "행과 열",
  "the last {}": "마지막 $1",
  "the first column": "첫 열",
  "a title": "제목",
  "a header row": "머리글",
  "a total": "합계",
  totals: "합계",
  "row names": "행 이름",
  "the totals at the end of each row": "각 행 끝의 합계",
  "the empty rows": "빈 행",
  "the empty columns at the edge": "가장자리의 빈 열",

  // What a file has
  metres: "미터",
  feet: "피트",
  "US survey feet": "미국 측량 피트",
  "ESRI grid": "ESRI 격자",
  "type {#}": "유형 $1",
  "{} compression": "$1 압축",
  "complex numbers": "복소수",
  "64-bit integers": "64비트 정수",
  "{#}-bit samples": "$1비트 샘플",
  "predictor 2 on 64-bit values": "64비트 값에 예측기 2",
  "a predictor in big-endian order": "빅 엔디언 순서의 예측기",
  "a colour palette": "색상 팔레트",
  "blocks of {} cells": "$1칸짜리 블록",
  "LERC with an alpha band": "알파 밴드가 있는 LERC",
  "interlacing under 8 bits": "8비트 미만의 인터레이스",
  "the VRT's grid": "VRT의 격자",
  "the class {}": "$1 클래스",
  "the element {}": "$1 요소",
  "the source {}": "$1 소스",
  "the VRT {} within it": "안에 든 VRT $1 파일",
  "a mask of its own": "자체 마스크",
  "a change of data type": "자료형 변환",
  "the .prj": ".prj 파일",
  "this GeoTIFF": "이 GeoTIFF",
  "in the .prj": ".prj 파일의",
  "that this GeoTIFF defines": "이 GeoTIFF의",
  "a smaller {}": "더 작은 $1",

  // Why a map is read, and when a remedy applies
  "to tell whether a level area is water": "평평한 구역이 물인지 가리려면",
  "to hold this walk": "이 경로를 담으려면",
  "to hold a walk of {#} minutes": "$1분 동안 걷는 범위를 담으려면",
  "to find the least {}": "$1 값이 가장 작은 경로를 찾으려면",
  "to prove that no other trail is better": "더 나은 경로가 없는지 확인하려면",
  "no trail keeps near the stops, and to look further":
    "지점들 근처에는 경로가 없어, 더 멀리 찾으려면",
  "if the first line is data": "첫 줄도 값이라면",
  "if the file's name does not give its format": "파일 이름으로 형식을 알 수 없다면",
  "if its name does not say which": "파일 이름으로 형식을 알 수 없다면",
  "for JSON": "JSON이라면",
  "for a spreadsheet": "스프레드시트라면",
  "if each column is heights": "모든 열이 높이라면",
  "if one band holds them": "한 밴드에 높이가 들어 있다면",
  "to say how it encodes heights": "높이를 담은 방식을 알려 주려면",
  "to give the heights of black and white": "검은색과 흰색의 높이를 정하려면",
  "if each level is one unit of height": "밝기 한 단계가 높이 한 단위라면",
  "if all the tiles are alike": "모든 타일의 단위가 같다면",
  "to name its system": "좌표계를 지정하려면",
  "to name another": "다른 좌표계를 지정하려면",
  "if it is a known system": "알려진 좌표계라면",
  "if it is in degrees on WGS 84": "WGS 84의 도 단위라면",
  "or if it is of the Earth": "지구의 지도가 맞다면",
  "or to take them all as squares": "모든 칸을 같은 정사각형으로 보려면",
};
