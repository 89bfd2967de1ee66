import { localised } from "../../state/preferences";
import type { Introduction } from "../../words/en";
import { grouped, many } from "../../words/numbers";
import type { End } from "../grid/grid-editor";
import { GROUNDS } from "./grounds";
import type { presets } from "./presets";

const { open, grass, mud, water } = GROUNDS;

const introduction: Introduction<keyof typeof presets> = {
  title: "The cheapest route",
  statement:
    "A step costs as much as the cell that it enters, times √2 on a diagonal. Three searches race from S to G on the one map. Paint it, or drop a Moving AI map or a heightmap here.",
  presets: {
    swamp: [
      "Swamp",
      "BFS counts steps, so it wades straight through. Dijkstra always takes the cheapest cell so far, and goes round.",
    ],
    field: [
      "Open field",
      "With equal costs, BFS is right and Dijkstra spreads just as it does. A* knows where G is, and walks straight there.",
    ],
    cup: [
      "Dead end",
      "The estimate knows nothing of walls. A* fills the dead end before it backs out, but its route is still the cheapest.",
    ],
    road: [
      "Ring road",
      "The cheapest route begins by going away from G. The estimate must assume the cheapest ground, so beside a lake it saves little.",
    ],
    hexagons: [
      "Hexagons",
      "A hexagon has six neighbours, all one step away, so there are no diagonals to rule on. The searches are the same.",
    ],
    gates: [
      "Large unit",
      "A unit of 2 × 2 cannot pass the near gate, and goes round by the wide one. Set its size to 1, and then to 3.",
    ],
    stairs: [
      "Turn cost",
      "Each turn costs 3, so the winding road is dearer than cutting across the grass. Set the turn cost to 0, and the road wins.",
    ],
    cracks: [
      "One corner",
      "A diagonal step may brush one wall, but not slip between two. Try the other rules for diagonal steps.",
    ],
    rocks: [
      "Straight line",
      "A route on a grid has only eight directions. Straight lines between its cells are shorter, and still touch no wall.",
    ],
    million: [
      "1000²",
      "A million cells. BFS grows as a diamond, Dijkstra flows along cheap ground, and A* leans towards G.",
    ],
  },
};

const en = {
  introduction,
  strategies: { bfs: "BFS", dijkstra: "Dijkstra", "a-star": "A*" },
  cost: (cost: number) => `Cost ${cost}`,
  cheapest: (steps: number) => `The cheapest route takes ${many(steps, "step")}.`,
  bfsPaysMore: (cost: number) => `BFS takes the fewest steps, and pays ${cost}.`,
  bfsPaysSame: "Here the route that BFS finds costs no more.",
  visits: (aStar: number, dijkstra: number) =>
    `A* visits ${many(aStar, "cell")} to find the cheapest, and Dijkstra ${grouped(dijkstra)}.`,
  turns: (turns: number, cost: number) =>
    turns ? `That includes ${cost} for ${many(turns, "turn")}.` : "The route makes no turn.",
  lengths: (straight: number, route: number) =>
    `The straight line is ${grouped(straight)} cells long, and the route ${grouped(route)}.`,
  walledIn: "Walls keep S from G.",
  noGap: (size: number) => `No way from S to G is wide enough for a unit of ${size} × ${size}.`,
  doesNotFit: (size: number, end: End, cell: string) =>
    `A unit of ${size} × ${size} does not fit at the ${end === "from" ? "start" : "goal"}, ${cell}.`,
  fitsNowhere: (size: number) => `A unit of ${size} × ${size} does not fit anywhere on this map.`,
  trips: "The scenario’s trips",
  goToTrip: "Trip",
  onlyTrip: "A link or a saved scene holds these ends, and not the list of trips.",
  tripIs: (number: number, length: number) => `Trip ${number} has a published length of ${length}.`,
  xFirst: "The file gives x,y, which is the column and then the row.",
  tally: (visited: number, cost?: number) =>
    `${grouped(visited)} visited${cost === undefined ? "" : `, cost ${cost}`}`,
  took: (cell: string, cost: number, added: number, improved: number) =>
    `Took ${cell} (cost ${cost}) from the queue and added ${added ? many(added, "new cell") : "nothing"}.${improved ? ` It is a cheaper way to ${many(improved, "cell")} already there.` : ""}`,
  tookFirst: (cell: string, cost: number, added: number, improved: number) =>
    `Took ${cell} (cost ${cost}) for the first time. Before the next such visit, it added ${added ? many(added, "new cell") : "nothing"}${improved ? ` and found ${many(improved, "cheaper way")} to cells already there` : ""}.`,
  arrived: (steps: number, cost: number) =>
    `Took the goal from the queue: ${many(steps, "step")}, cost ${cost}.`,
  queueKeys:
    "Each queue is ordered by the number in brackets: steps for BFS, cost for Dijkstra, and cost plus estimate for A*.",
  headings:
    "With a turn cost, Dijkstra and A* may visit a cell once for each heading. Only its first visit is shown and counted, and the route may use a later one.",
  comparison: "When each has finished",
  columns: ["Search", "Cells visited", "Steps", "Route cost", "Turns"],
  estimate:
    "A*’s estimate is what the rest of the way would cost with no walls or turns, on the map’s cheapest ground. It is never too high, so A* misses no cheaper route.",
  ground: "Ground",
  grounds: {
    wall: "Wall",
    open: `Open ×${open}`,
    grass: `Grass ×${grass}`,
    mud: `Mud ×${mud}`,
    water: `Water ×${water}`,
  },
  priced: (cost: number): string => (cost >= 0 ? `cost ${cost}` : "wall"),
  dear: "dearer ground",
  swept: "swept by the unit",
  straight: "straight line",
  labels: "×5 is what a cell costs; a plain number is the cost from S.",
  placing: "The unit is placed by its top-left cell, and pays for the dearest that it covers.",
  cells: "Cells",
  shapes: {
    square: "Squares",
    "odd-r": "Hexagons, odd rows shifted",
    "even-r": "Hexagons, even rows shifted",
    "odd-q": "Hexagons, odd columns shifted",
    "even-q": "Hexagons, even columns shifted",
  },
  turnCost: "Turn cost",
  size: "Unit size",
  oneCorner: "Past one open corner",
  straighten: "Draw the straight line",
  needsSquares: "Diagonal steps, a large unit and the straight line need squares.",
  needsOneCell: "The straight line needs a unit of one cell.",
};

const ko: typeof en = {
  introduction: {
    title: "가장 싼 경로",
    statement:
      "한 걸음의 비용은 들어가는 칸의 비용이고, 대각선이면 √2배입니다. 세 가지 탐색이 같은 지도에서 S부터 G까지 겨룹니다. 지도를 칠하거나, Moving AI 지도나 고도 파일을 끌어다 놓으세요.",
    presets: {
      swamp: [
        "늪",
        "BFS는 걸음 수만 세므로 늪을 곧장 가로지릅니다. 다익스트라는 지금까지의 비용이 가장 작은 칸부터 꺼내므로 돌아갑니다.",
      ],
      field: [
        "들판",
        "비용이 모두 같으면 BFS도 정답이고, 다익스트라도 똑같이 퍼집니다. A*는 G의 위치를 알기 때문에 곧장 갑니다.",
      ],
      cup: [
        "막다른 길",
        "추정값은 벽을 모릅니다. A*는 막다른 곳을 다 채운 뒤에야 돌아 나오지만, 찾은 경로는 여전히 가장 쌉니다.",
      ],
      road: [
        "순환 도로",
        "가장 싼 경로는 G에서 멀어지면서 시작합니다. 추정값은 가장 싼 땅을 가정해야 하므로 호숫가에서는 별 도움이 되지 않습니다.",
      ],
      hexagons: [
        "육각형",
        "육각형은 이웃 여섯 칸이 모두 한 걸음 거리라서 대각선 규칙이 필요 없습니다. 탐색 방법은 그대로입니다.",
      ],
      gates: [
        "큰 유닛",
        "2 × 2 유닛은 가까운 문을 지나지 못해 넓은 문으로 돌아갑니다. 유닛 크기를 1로, 또 3으로 바꿔 보세요.",
      ],
      stairs: [
        "회전 비용",
        "방향을 바꿀 때마다 3이 들어서, 굽은 길보다 풀밭을 가로지르는 편이 쌉니다. 회전 비용을 0으로 하면 길을 따라갑니다.",
      ],
      cracks: [
        "한쪽 모서리",
        "대각선으로 갈 때 벽 하나는 스칠 수 있지만, 두 벽 사이로는 빠져나갈 수 없습니다. 다른 대각선 규칙도 골라 보세요.",
      ],
      rocks: [
        "직선 경로",
        "격자 위의 경로에는 방향이 여덟 가지뿐입니다. 경로의 칸들을 직선으로 이으면 벽에 닿지 않고도 더 짧아집니다.",
      ],
      million: [
        "1000²",
        "백만 칸입니다. BFS는 마름모로 퍼지고, 다익스트라는 싼 땅을 따라 흐르고, A*는 G 쪽으로 기웁니다.",
      ],
    },
  },
  strategies: { bfs: "BFS", dijkstra: "다익스트라", "a-star": "A*" },
  cost: (cost) => `비용 ${cost}`,
  cheapest: (steps) => `가장 싼 경로는 ${grouped(steps)}번 이동합니다.`,
  bfsPaysMore: (cost) => `BFS의 경로는 걸음 수가 가장 적지만 비용은 ${cost}입니다.`,
  bfsPaysSame: "여기서는 BFS가 찾은 경로도 비용이 같습니다.",
  visits: (aStar, dijkstra) =>
    `가장 싼 경로를 찾기까지 A*는 ${grouped(aStar)}칸, 다익스트라는 ${grouped(dijkstra)}칸을 방문합니다.`,
  turns: (turns, cost) =>
    turns
      ? `회전 ${grouped(turns)}번에 드는 비용 ${cost}도 포함합니다.`
      : "한 번도 회전하지 않습니다.",
  lengths: (straight, route) =>
    `직선의 길이는 ${grouped(straight)}칸, 경로의 길이는 ${grouped(route)}칸입니다.`,
  walledIn: "벽에 막혀 S에서 G로 갈 수 없습니다.",
  noGap: (size) => `S에서 G까지 ${size} × ${size} 유닛이 지날 만큼 넓은 길이 없습니다.`,
  doesNotFit: (size, end, cell) =>
    `${end === "from" ? "출발" : "도착"} 칸(${cell})에 ${size} × ${size} 유닛이 들어가지 않습니다.`,
  fitsNowhere: (size) => `이 지도에는 ${size} × ${size} 유닛이 들어갈 자리가 없습니다.`,
  trips: "시나리오의 경로 목록",
  goToTrip: "번호",
  onlyTrip: "링크나 저장한 장면에는 지금의 출발점과 도착점만 담기고, 경로 목록은 빠집니다.",
  tripIs: (number, length) => `${number}번 경로의 공개된 길이는 ${length}입니다.`,
  xFirst: "파일의 좌표는 x,y, 곧 열과 행의 순서입니다.",
  tally: (visited, cost) =>
    `${grouped(visited)}칸 방문${cost === undefined ? "" : `, 비용 ${cost}`}`,
  took: (cell, cost, added, improved) =>
    `큐에서 ${cell} 칸(비용 ${cost})을 꺼냈습니다. ${added ? `${added}칸을 새로 넣었습니다.` : "새로 넣을 칸이 없습니다."}${improved ? ` 큐에 있던 ${improved}칸의 비용을 낮췄습니다.` : ""}`,
  tookFirst: (cell, cost, added, improved) =>
    `${cell} 칸(비용 ${cost})을 처음 꺼냈습니다. 다음 새 칸을 꺼내기까지 ${added ? `${added}칸을 새로 넣었습니다.` : "새로 넣은 칸은 없습니다."}${improved ? ` 큐에 있던 칸의 비용을 ${improved}번 낮췄습니다.` : ""}`,
  arrived: (steps, cost) => `큐에서 도착 칸을 꺼냈습니다. ${grouped(steps)}번 이동, 비용 ${cost}.`,
  queueKeys:
    "큐는 괄호 안의 수가 작은 순서입니다. BFS는 걸음 수, 다익스트라는 비용, A*는 비용과 추정값의 합입니다.",
  headings:
    "회전 비용이 있으면 다익스트라와 A*는 한 칸을 방향마다 한 번씩 방문할 수 있습니다. 첫 방문만 보여 주고 세며, 경로는 나중의 방문을 거칠 수도 있습니다.",
  comparison: "탐색이 끝났을 때",
  columns: ["탐색", "방문한 칸", "걸음 수", "경로 비용", "회전"],
  estimate:
    "A*의 추정값은 벽도 회전도 없고 모두 가장 싼 땅일 때 남은 길의 비용입니다. 실제보다 클 수 없으므로 더 싼 경로를 놓치지 않습니다.",
  ground: "땅",
  grounds: {
    wall: "벽",
    open: `빈칸 ×${open}`,
    grass: `풀밭 ×${grass}`,
    mud: `진흙 ×${mud}`,
    water: `물 ×${water}`,
  },
  priced: (cost) => (cost >= 0 ? `비용 ${cost}` : "벽"),
  dear: "비싼 땅",
  swept: "유닛이 지나간 땅",
  straight: "직선",
  labels: "×5는 그 칸의 비용이고, 그냥 적힌 수는 S부터의 비용입니다.",
  placing: "유닛의 위치는 왼쪽 위 칸이고, 비용은 덮은 칸 가운데 가장 비싼 칸을 따릅니다.",
  cells: "칸 모양",
  shapes: {
    square: "정사각형",
    "odd-r": "육각형, 홀수 행 어긋남",
    "even-r": "육각형, 짝수 행 어긋남",
    "odd-q": "육각형, 홀수 열 어긋남",
    "even-q": "육각형, 짝수 열 어긋남",
  },
  turnCost: "회전 비용",
  size: "유닛 크기",
  oneCorner: "한쪽 옆이라도 열렸을 때",
  straighten: "직선으로 펴서 그리기",
  needsSquares: "대각선 이동, 큰 유닛, 직선은 정사각형 칸에서만 쓸 수 있습니다.",
  needsOneCell: "직선은 유닛이 한 칸일 때만 그릴 수 있습니다.",
};

export const viewWords = localised({ en, ko });
