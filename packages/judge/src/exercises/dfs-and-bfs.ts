import { bfsLayers } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { count, edges, line, record, size, vertex } from "../input";
import * as plain from "../plain";
import type { Random } from "../random";
import { drawNotes, listedVertices } from "../report/pictures";
import { graphShapes, type RootedGraph } from "../shapes";
import { verbatim } from "../wording";

interface Habits extends plain.GraphHabits {
  /** The habits of each of its two searches. */
  dfs?: plain.SearchHabits & { isReversed?: boolean };
  bfs?: plain.SearchHabits;
  keepsMarks?: boolean;
  needsEdge?: boolean;
}

const MAX_VERTICES = 1000;
const MAX_EDGES = 10_000;

const spell = (order: readonly number[]): string => order.map((u) => u + 1).join(" ");

function ordersOf(graph: RootedGraph): string[] {
  const lists = plain.neighbourLists(graph);
  const deep = new Set<number>();
  const descend = (u: number): void => {
    deep.add(u);
    for (const v of lists[u]) if (!deep.has(v)) descend(v);
  };
  descend(graph.from);
  const wide = [...bfsLayers({ from: [graph.from], neighbors: (u) => lists[u] })].flat();
  return [spell([...deep]), spell(wide)];
}

function plainOrders(graph: RootedGraph, habits: Habits): string[] {
  const { dfs = { discipline: "recursion" }, bfs } = habits;
  const lists = plain.neighbourLists(graph, habits);
  const from = [habits.startsAtOne ? 0 : graph.from];
  if (habits.needsEdge && lists[graph.from].length === 0) plain.crash();
  const leftovers = plain.noLeftovers();
  plain.recording()?.chapter(verbatim("DFS"), { numbering: "order" });
  const deep = plain.search(
    {
      from,
      next: (u, visit) => (dfs.isReversed ? lists[u].toReversed() : lists[u]).forEach(visit),
      leftovers,
    },
    dfs,
  );
  plain.recording()?.chapter(verbatim("BFS"), { numbering: "order" });
  const wide = plain.search(
    { from, next: (u, visit) => lists[u].forEach(visit), ...(habits.keepsMarks && { leftovers }) },
    bfs,
  );
  return [spell(deep.order), spell(wide.order)];
}

/** The shape, with some of its edges given twice, and with a loop, as the rules allow. */
const untidy = (random: Random, graph: RootedGraph): RootedGraph => {
  const repeats = graph.edges.filter(() => random.chance(0.3)).map(([u, v]) => [v, u] as const);
  const loop = random.int(0, graph.vertexCount - 1);
  return { ...graph, edges: random.shuffle([...graph.edges, ...repeats, [loop, loop]]) };
};

const shapes = graphShapes(MAX_EDGES, false);

export const dfsAndBfs = defineExercise({
  id: "1260",
  name: "dfs-and-bfs",
  title: { en: "DFS and BFS orders", ko: "DFS와 BFS의 방문 순서" },
  statement: {
    task: {
      en: "Give the order in which DFS, and then BFS, visit an undirected graph from the vertex V. Both try a vertex's neighbours smallest first. DFS finishes one neighbour before it tries the next. Leave out vertices that cannot be reached.",
      ko: "무방향 그래프를 정점 V에서 DFS로 탐색한 순서와 BFS로 탐색한 순서를 구하세요. 이웃한 정점은 번호가 작은 것부터 방문합니다. DFS는 한 이웃의 탐색을 모두 마친 뒤 다음 이웃으로 넘어갑니다. 갈 수 없는 정점은 출력하지 않습니다.",
    },
    input: {
      en: "The vertices N, the edges M, and V. Then M lines, each with the two ends a and b of an edge. An edge may be given more than once.",
      ko: "첫 줄에 정점의 수 N, 간선의 수 M, 시작 정점 V가 주어집니다. 이어서 M개의 줄에 간선의 양 끝 a와 b가 주어집니다. 같은 간선이 여러 번 나올 수 있습니다.",
    },
    output: {
      en: "Print the DFS order on the first line and the BFS order on the second, with spaces between the vertices.",
      ko: "첫 줄에 DFS의 방문 순서를, 둘째 줄에 BFS의 방문 순서를 공백으로 구분해 출력합니다.",
    },
  },
  limits: { seconds: 2, megabytes: 128 },
  input: record(
    line(
      size("vertexCount", "N", 1, MAX_VERTICES),
      count("edges", "M", 1, MAX_EDGES),
      vertex("from", "V"),
    ),
    edges(["a", "b"], "any"),
  ),
  samples: [
    "4 5 1\n1 2\n1 3\n1 4\n2 4\n3 4\n",
    "5 5 3\n5 4\n5 2\n1 2\n3 4\n3 1\n",
    "1000 1 1000\n999 1000\n",
  ],
  corners: ["1 1 1\n1 1\n", "2 1 1\n1 2\n", "2 2 1\n1 2\n1 2\n"],
  answer: ordersOf,
  plain: plainOrders,
  size: { unit: "vertex count", least: 2, most: MAX_VERTICES },
  shapes: {
    ...shapes,
    untidy: (random, vertices) => untidy(random, shapes.dense(random, vertices)),
    // One vertex has far more edges than there are vertices.
    repeated(random, vertices) {
      const star = shapes.star(random, vertices);
      const length = Math.min(MAX_EDGES, Math.ceil(vertices ** 1.5));
      return {
        ...star,
        edges: Array.from({ length }, (_, at) => star.edges[at % star.edges.length]),
      };
    },
  },
  largest: [
    ["untidy", MAX_VERTICES],
    ["star", MAX_VERTICES],
    ["path", MAX_VERTICES],
    ["repeated", MAX_VERTICES],
    ["crowded", MAX_VERTICES],
  ],
  mistakes: [
    {
      id: "dfs-marks-on-push",
      message: {
        en: "Its DFS marks a vertex as it pushes it on a stack, which gives another order. Mark it when you pop it, or use recursion.",
        ko: "DFS에서 정점을 스택에 넣을 때 방문 표시를 해서 순서가 달라집니다. 꺼낼 때 표시하거나 재귀로 구현하세요.",
      },
      habits: [true, false].map(
        (isReversed): Habits => ({ dfs: { discipline: "stack", isReversed } }),
      ),
    },
    {
      id: "dfs-largest-first",
      message: {
        en: "Its DFS tries the largest neighbour first. A stack gives back the last that went in, so push the neighbours largest first.",
        ko: "DFS가 번호가 큰 이웃부터 방문합니다. 스택은 나중에 넣은 것이 먼저 나오므로, 큰 번호부터 넣으세요.",
      },
      habits: [{ dfs: { discipline: "recursion", isReversed: true } }],
    },
    plain.UNSORTED_NEIGHBOURS,
    plain.SORTED_AS_TEXT,
    plain.ONE_WAY_EDGES,
    plain.SHARED_LIST,
    {
      id: "marks-kept-between-searches",
      message: {
        en: "The BFS finds the visited marks that the DFS left. Clear them between the two.",
        ko: "DFS가 남긴 방문 표시를 BFS가 그대로 씁니다. 두 탐색 사이에 방문 배열을 초기화하세요.",
      },
      habits: [{ keepsMarks: true }],
    },
    { ...plain.MARKS_ON_POP, habits: [{ bfs: { marks: "on-pop" } }] },
    { ...plain.START_UNMARKED, habits: [{ bfs: { leavesStartUnmarked: true } }] },
    plain.STARTS_AT_ONE,
    {
      id: "start-without-edges",
      message: {
        en: "It crashes when V has no edge. Both orders are then just V, so give every vertex a list, even an empty one.",
        ko: "V에 연결된 간선이 없으면 오류로 멈춥니다. 이때는 두 줄 모두 V만 출력하면 됩니다. 간선이 없는 정점에도 빈 인접 리스트를 만들어 두세요.",
      },
      habits: [{ needsEdge: true }],
    },
  ],
  traits: [
    {
      id: "repeated-edge",
      when: { en: "an edge is given twice", ko: "같은 간선이 두 번 주어질 때" },
      holds: (graph) =>
        plain.neighbourLists(graph).some((list) => new Set(list).size < list.length),
    },
  ],
  board: (graph) => ({ graph }),
  draw: (graph) =>
    drawNotes([
      { en: "each vertex's neighbours, in order", ko: "각 정점의 이웃 (방문 순서대로)" },
      ...plain
        .neighbourLists(graph)
        .flatMap((list, u) =>
          list.length > 0 ? listedVertices(verbatim(`${u + 1}`), [...new Set(list)]) : [],
        ),
    ]),
});
