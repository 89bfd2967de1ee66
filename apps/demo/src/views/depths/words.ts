import { localised } from "../../state/preferences";
import type { Introduction } from "../../words/en";
import { grouped, many } from "../../words/numbers";
import type { presets } from "./presets";

const introduction: Introduction<keyof typeof presets> = {
  title: "How deep is each vertex?",
  statement:
    "A vertex’s depth is the fewest edges between it and the start S, or −1 if nothing leads there. BFS finds every depth, a layer at a time.",
  presets: {
    towns: [
      "Two parts",
      "No edge skips a depth. Join vertex 12 to any vertex above it, and its part moves up.",
    ],
    sample: ["Sample", "Vertex 5 has no edge, so its depth is −1, not 0."],
    ring: ["Ring", "Depth-first search would walk round the ring and put vertex 7 at depth 6."],
    oneWay: [
      "One way",
      "The same ring with one-way edges, from vertex 3. Nothing leads back to 1 and 2.",
    ],
  },
};

const en = {
  introduction,
  deepest: (depth: number) => `${grouped(depth)} deep`,
  depthsMean: (start: number, reached: number, rest: number) =>
    `From vertex ${start}, BFS reaches ${many(reached, "vertex", "vertices")}.${rest ? ` No route leads to the other ${grouped(rest)}.` : ""}`,
  vertexIs: (vertex: number, depth: number) => `Vertex ${vertex}: depth ${depth}`,
  graphKeys:
    "Pick two vertices to add or remove their edge, or drag S. Keys: arrows select, Space picks, S places the start.",
  moreEdges: (shown: number) => `At most ${shown} edges are drawn at a time. Zoom in for the rest.`,
  depth: (depth: number) => `depth ${depth}`,
  vertices: "Vertices",
  start: "Start",
  directed: "One-way edges",
  edgeFrom: "Edge from",
  edgeTo: "to",
  toggleEdge: "Toggle",
  needsTwo: "An edge joins two different vertices.",
  list: "Each vertex’s depth",
  lookUp: "Look up a vertex",
};

const ko: typeof en = {
  introduction: {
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
  deepest: (depth) => `최대 깊이 ${grouped(depth)}`,
  depthsMean: (start, reached, rest) =>
    `${start}번 정점에서 시작한 BFS는 정점 ${grouped(reached)}개에 도달합니다.${rest ? ` 나머지 ${grouped(rest)}개는 경로가 없어 깊이가 −1입니다.` : ""}`,
  vertexIs: (vertex, depth) => `${vertex}번 정점: 깊이 ${depth}`,
  graphKeys:
    "두 정점을 골라 간선을 넣거나 빼고, S를 끌어 옮기세요. 키보드: 방향키로 선택, Space로 고르기, S로 시작 정점 놓기.",
  moreEdges: (shown) => `간선은 한 번에 ${shown}개까지 그립니다. 나머지는 확대하면 보입니다.`,
  depth: (depth) => `깊이 ${depth}`,
  vertices: "정점 수",
  start: "시작 정점",
  directed: "단방향 간선",
  edgeFrom: "간선의 시작",
  edgeTo: "끝",
  toggleEdge: "넣기 또는 빼기",
  needsTwo: "간선은 서로 다른 두 정점을 잇습니다.",
  list: "정점별 깊이",
  lookUp: "정점 찾기",
};

export const viewWords = localised({ en, ko });
