import type { Words } from "./en";
import { figure } from "./figure";

const views: Words["views"] = {
  "min-range": {
    name: "최소 범위",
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
  "wall-break": {
    name: "벽 부수기",
    title: "벽을 뚫고 가는 길",
    statement:
      "벽을 최대 K개 부수면서 S에서 G까지 갑니다. 양 끝을 포함해 최소 몇 칸을 지날까요? 상태는 칸과 부순 벽의 수로 정해지므로 탐색은 여러 층에서 진행됩니다.",
    presets: {
      trap: [
        "방문 배열의 함정",
        "첫 벽을 부수면 0,2 칸에 먼저 도착하지만, 부술 기회는 나중에 필요합니다. 방문 배열이 하나뿐이면 기회를 남겨 둔 느린 경로가 막혀서 −1이 나옵니다.",
      ],
      sample: ["예제", "벽 하나를 꼭 부숴야 합니다. 그 순간 탐색이 둘째 층으로 넘어갑니다."],
      rooms: ["세 번 부수기", "K를 줄이면 경로가 얼마나 길어지는지 보세요."],
      sealed: ["막힌 길", "벽의 두께가 두 칸입니다. K를 2로 올려 보세요."],
      million: ["1000²", "백만 칸짜리 층이 둘입니다."],
    },
  },
  knight: {
    name: "나이트",
    title: "나이트의 여행",
    statement:
      "나이트는 한 방향으로 두 칸, 옆으로 한 칸 뜁니다. S에서 G까지 최소 몇 번 움직여야 할까요? 막힌 칸은 뛰어넘을 수 있지만 그 위에 설 수는 없습니다.",
    presets: {
      sample: ["체스판", "움직일 때마다 칸의 색이 바뀌므로 홀수와 짝수가 번갈아 놓입니다."],
      corner: ["가깝고도 먼 칸", "구석에서는 대각선 바로 옆 칸까지 네 번 움직여야 합니다."],
      fence: [
        "울타리",
        "두께가 두 칸인 울타리는 나이트도 넘지 못합니다. 여기에는 얇은 곳이 하나 있습니다.",
      ],
      island: ["외딴 칸", "3 × 3 판의 가운데에는 어떻게 해도 갈 수 없습니다."],
      wide: ["300²", "멀리서 보면 탐색이 팔각형으로 퍼집니다."],
    },
  },
  depths: {
    name: "깊이",
    title: "각 정점의 깊이는?",
    statement:
      "정점의 깊이는 시작 정점 S에서 그 정점까지 가는 데 필요한 최소 간선 수이고, 갈 수 없으면 −1입니다. BFS는 한 층씩 모든 깊이를 구합니다.",
    presets: {
      towns: [
        "두 덩어리",
        "깊이를 건너뛰는 간선은 없습니다. 12번을 위쪽 정점과 이으면 그 덩어리가 올라옵니다.",
      ],
      sample: ["예제", "5번 정점에는 간선이 없으므로 깊이는 0이 아니라 −1입니다."],
      ring: ["고리", "DFS는 고리를 한 바퀴 돌아 7번 정점의 깊이를 6으로 구합니다."],
      oneWay: [
        "일방통행",
        "같은 고리를 단방향으로 바꾸고 3번에서 시작합니다. 1번과 2번으로는 돌아갈 수 없습니다.",
      ],
    },
  },
};

const endName = (end: "from" | "to"): string => (end === "from" ? "시작 칸" : "도착 칸");

export const ko: Words = {
  views,
  tagline: "눈으로 보는 탐색",
  problems: "문제",
  otherLanguage: "English",
  darkTheme: "어두운 테마",
  examples: "예시",
  settings: "설정",
  solving: "푸는 중…",

  noRoute: "경로 없음",
  unknown: "알 수 없음",
  gaveUp: "답을 알기 전에 작업량 한도에 도달했습니다.",
  blocked: (end, cell) => `${endName(end)}(${cell})이 들어갈 수 없는 칸입니다.`,
  moveTo: (cell) => `${cell} 칸으로 옮기기`,
  range: (range) => `범위 ${range}`,
  rangeMeans: (low, high, steps) =>
    `이 경로는 ${figure(steps)}번 이동하며 ${low} 이상 ${high} 이하만 지납니다.`,
  nothingNarrower: "이보다 좁은 구간으로는 갈 수 없습니다.",
  leastWithoutSlack: (range) => `여유가 없을 때의 최소 범위는 ${range}입니다.`,
  noWindow: "모든 높이를 허용해도 S에서 G로 갈 수 없습니다.",
  cells: (count) => `${figure(count)}칸`,
  cellsMean: (steps, broken) =>
    `최단 경로는 ${figure(steps)}번 이동하고 벽을 ${figure(broken)}개 부숩니다. 칸 수에는 양 끝이 포함됩니다.`,
  tooManyWalls: (allowed) => `벽을 ${figure(allowed)}개까지 부숴서는 S에서 G로 갈 수 없습니다.`,
  moves: (count) => `${figure(count)}번 이동`,
  movesMean:
    "이보다 적게 움직여서는 S에서 G로 갈 수 없습니다. 각 숫자는 그 칸까지의 이동 횟수입니다.",
  noJumps: "나이트가 어떻게 움직여도 S에서 G로 갈 수 없습니다.",
  deepest: (depth) => `최대 깊이 ${figure(depth)}`,
  depthsMean: (start, reached, rest) =>
    `${start}번 정점에서 시작한 BFS는 정점 ${figure(reached)}개에 도달합니다.${rest ? ` 나머지 ${figure(rest)}개는 경로가 없어 깊이가 −1입니다.` : ""}`,

  board: "판",
  tools: "도구",
  move: "이동",
  paint: "칠하기",
  brush: "칠할 값",
  valueAt: (cell) => `${cell} 칸의 값`,
  cellIs: (cell, value) => `${cell} 칸: ${value}`,
  vertexIs: (vertex, depth) => `${vertex}번 정점: 깊이 ${depth}`,
  undo: "실행 취소",
  redo: "다시 실행",
  randomise: "무작위",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "화면에 맞추기",
  heightKeys:
    "S나 G를 끌거나, 칸을 고르고 값을 입력하세요. 키보드: 방향키로 선택, S와 G로 양 끝 놓기, Space로 칠하기.",
  wallKeys:
    "S나 G를 끌거나 칸을 칠하세요. 키보드: 방향키로 선택, S와 G로 양 끝 놓기, Space로 칸 바꾸기.",
  graphKeys:
    "두 정점을 골라 간선을 넣거나 빼고, S를 끌어 옮기세요. 키보드: 방향키로 선택, Space로 고르기, S로 시작 정점 놓기.",
  statesRead: "상태는 행,열/부순 벽의 수로 적습니다.",
  layer: (broken) => (broken ? `벽 ${broken}개 부숨` : "벽을 부수지 않음"),
  moreLayers: (shown) => `처음 ${shown}개 층만 그립니다.`,
  moreEdges: (shown) => `간선은 한 번에 ${shown}개까지 그립니다. 나머지는 확대하면 보입니다.`,
  depth: (depth) => `깊이 ${depth}`,
  legend: {
    route: "경로",
    queued: "큐에 있음",
    seen: "방문함",
    wall: "벽",
    broken: "✕ 부순 벽",
    floor: "빈칸",
    blocked: "막힌 칸",
    outside: "흐린 칸: 구간 밖",
    fence: "▲▼ 탐색을 막는 칸",
    taken: "BFS가 지난 간선",
    unreached: "도달 못 함",
    noData: "값 없음",
  },

  playback: "재생 제어",
  play: "재생",
  pause: "일시 정지",
  restart: "처음으로",
  back: "한 단계 뒤로",
  forward: "한 단계 앞으로",
  skip: "답으로 건너뛰기",
  step: "단계",
  speed: "속도",
  queue: "큐",
  begins: "시작 상태를 큐에 넣습니다.",
  took: (state, depth, added) =>
    `큐에서 꺼낸 상태는 ${state}(깊이 ${depth})입니다. ${added ? `${added}개를 새로 넣었습니다.` : "새로 넣을 것이 없습니다."}`,
  goalQueued: (depth) => `깊이 ${figure(depth)}에서 도착 상태가 큐에 들어왔습니다.`,
  ranDry: "큐가 비었습니다. 더 갈 곳이 없습니다.",
  neverBegins: "탐색을 시작할 수 없습니다.",
  tooManyStates: "상태가 너무 많아 탐색 과정을 재생할 수 없습니다.",

  profile: "경로의 높이",
  climb: (climb, steepest) => `총 오르막 ${climb}, 가장 가파른 한 걸음 ${steepest}.`,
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
    `이분 탐색은 BFS를 ${figure(taken)}번 했습니다. 모든 구간을 확인하면 ${figure(all)}번입니다.`,
  notNarrated:
    "이분 탐색 과정은 값이 정수이고 격자가 작을 때만 보여 줍니다. 답은 언제나 정확합니다.",
  window: "구간을 직접 정해 보기",
  low: "최솟값",
  high: "최댓값",
  inWindow: (low, high) => `구간 ${low}~${high}.`,
  joins: (steps) => `${figure(steps)}번 이동으로 S와 G가 이어집니다.`,
  leavesOut: (end, value) => `${endName(end)}의 값(${value})부터 구간 밖입니다.`,
  fenced: (cells, ways) =>
    `${figure(cells)}칸을 방문하고 멈춥니다. ${ways.length ? `더 가려면 구간을 ${ways.join(" 또는 ")} 넓혀야 합니다.` : "구간을 넓혀도 소용없습니다."}`,
  downTo: (value) => `아래로 ${value}까지`,
  upTo: (value) => `위로 ${value}까지`,

  rows: "행",
  cols: "열",
  diagonal: "대각선 이동",
  diagonals: { never: "안 함", "open-corners": "양옆이 열렸을 때", always: "항상" },
  maxStep: "한 걸음의 최대 차이",
  slack: "여유",
  none: "없음",
  maxBreaks: "부술 수 있는 벽 K",
  vertices: "정점 수",
  start: "시작 정점",
  directed: "단방향 간선",
  edgeFrom: "간선의 시작",
  edgeTo: "끝",
  toggleEdge: "넣기 또는 빼기",

  inAndOut: "열기와 공유",
  open: "붙여넣기·열기…",
  share: "링크 공유",
  copyText: "채점 입력으로 복사",
  savePicture: "PNG 저장",
  saveScene: "장면 저장",
  saveMap: "경로 지도",
  saveCsv: "경로 CSV",
  dialogTitle: "입력 붙여넣기 또는 열기",
  dialogHelp:
    "채점 입력, 저장한 장면, 또는 CSV, JSON, ESRI ASCII, .hgt, GeoTIFF, PNG, .map 파일을 읽습니다. 페이지 어디에나 붙여넣거나 끌어다 놓아도 됩니다. 브라우저 밖으로는 아무것도 보내지 않습니다.",
  judgeText: "텍스트",
  chooseFile: "파일",
  pastedText: "붙여넣은 텍스트",
  useText: "텍스트로 입력하기",
  format: "형식 (--input-format)",
  noData: "값 없음을 뜻하는 수 (--nodata)",
  automatic: "자동",
  load: "불러오기",
  close: "닫기",
  download: "내려받기",
  badInput: (line) =>
    `${line ? `${line}번째 줄` : "이 입력"}을 읽을 수 없습니다. 하던 작업은 그대로입니다.`,
  badLink: "이 링크를 열 수 없습니다.",
  failed: "작업을 마치지 못했습니다.",
  readWithNotes: "파일이 의도대로 읽혔는지 확인하세요.",
  readAgain: "다른 방식으로 읽기",
  showingCase: (shown, cases) => `테스트 케이스 ${cases}개 중 ${shown}번째입니다.`,
  nextCase: "다음 케이스",
  linkCopied: "링크를 복사했습니다. 지금의 장면과 재생 위치가 담겨 있습니다.",
  copyLink: "이 링크를 복사하세요. 지금의 장면과 재생 위치가 담겨 있습니다.",
  tooBigForLink:
    "장면이 너무 커서 링크에 담을 수 없습니다. 내려받은 파일을 이 페이지에 끌어다 놓으면 열립니다.",
  textCopied: "채점 입력을 복사했습니다.",
  noClipboard: "브라우저가 복사를 허용하지 않았습니다.",
  textLeavesOut:
    "이 형식에는 옮긴 양 끝, 설정, 막힌 칸을 적을 수 없습니다. 링크에는 모두 담깁니다.",
  boardNotSquare: "채점 입력에는 정사각형 판만 적을 수 있습니다. 링크로는 공유할 수 있습니다.",
};
