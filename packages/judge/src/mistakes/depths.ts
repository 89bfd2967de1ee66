import { flatEdges } from "@gridwave/core/checks";
import type { Questions } from "@gridwave/formats/problems";
import type { Mistake } from "../exercise";
import { DEPTH_FIRST, type Discipline, explore, SHARED } from "./searches";

type Graph = Questions["depths"];
type Model = Mistake<Graph>["models"][number];

export type Edge = readonly [u: number, v: number];

export function pairsOf({ edges, vertexCount }: Graph): Edge[] {
  const ends = flatEdges(edges, vertexCount);
  return Array.from({ length: ends.length / 2 }, (_, at) => [ends[2 * at], ends[2 * at + 1]]);
}

interface Habits {
  discipline?: Discipline;
  /** How each vertex's neighbours are sorted: 1 up, −1 down, 0 not at all. */
  sorting?: number;
  isOneWay?: boolean;
  unreached?: number;
  /** Prints the order of visits, counted from this, in place of the depth. */
  firstVisit?: number;
}

function model({ discipline, sorting = 0, isOneWay, unreached = -1, firstVisit }: Habits): Model {
  return (graph) => {
    const lists = Array.from({ length: graph.vertexCount }, (): number[] => []);
    for (const [u, v] of pairsOf(graph)) {
      lists[u].push(v);
      if (!isOneWay) lists[v].push(u);
    }
    const printed = lists.map(() => unreached);
    const seen = explore(
      graph.from ?? 0,
      (vertex) => lists[vertex].sort((a, b) => sorting * (a - b)),
      discipline,
    );
    for (const [visit, [vertex, depth]] of [...seen].entries()) {
      printed[vertex] = firstVisit === undefined ? depth : firstVisit + visit;
    }
    return printed;
  };
}

const inEveryOrder = (habits: Habits): Model[] =>
  [0, 1, -1].map((sorting) => model({ ...habits, sorting }));

export const depthsMistakes: Mistake<Graph>[] = [
  {
    id: "zero-for-unreached",
    message: {
      en: "It prints 0 for a vertex that is not reached. Only the start has depth 0; the others get -1.",
      ko: "방문하지 못한 정점에 0을 출력합니다. 깊이가 0인 것은 시작 정점뿐이고, 방문하지 못한 정점은 -1입니다.",
    },
    models: [model({ unreached: 0 })],
  },
  {
    id: "one-way-edges",
    message: {
      en: "It stores an edge u v only from u to v. The graph is undirected, so store v to u as well.",
      ko: "간선 u v를 u에서 v 방향으로만 저장합니다. 무방향 그래프이므로 v에서 u 방향도 저장하세요.",
    },
    models: [model({ isOneWay: true })],
  },
  {
    id: "visit-order-for-depth",
    message: {
      en: "It prints the order of visits. A vertex's depth is one more than that of the vertex it was reached from.",
      ko: "방문 순서를 출력합니다. 정점의 깊이는 직전 정점의 깊이에 1을 더한 값입니다.",
    },
    models: [
      [0, -1],
      [1, -1],
      [1, 0],
    ].flatMap(([firstVisit, unreached]) => inEveryOrder({ firstVisit, unreached })),
  },
  {
    ...SHARED.depthFirst,
    models: DEPTH_FIRST.flatMap((discipline) => inEveryOrder({ discipline })),
  },
];
