import { graphDepths } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { count, edges, line, record, size, vertex } from "../input";
import * as plain from "../plain";
import { drawDepths } from "../report/pictures";
import { graphShapes, type RootedGraph } from "../shapes";
import { found } from "./found";

interface Habits extends plain.SearchHabits, plain.GraphHabits {
  startsAtOne?: boolean;
  countsFromOne?: boolean;
  unreached?: number;
  /** Prints the order of visits, counted from this, in place of the depth. */
  firstVisit?: number;
  /** Adds one to the depth for each vertex that it takes from the queue. */
  countsPops?: boolean;
  /** Prints vertex 0 too, or leaves out vertex N. */
  prints?: "from-zero" | "short" | "shifted";
}

const MAX_VERTICES = 100_000;
const MAX_EDGES = 200_000;

const depthsOf = (graph: RootedGraph): number[] => [...found(graphDepths(graph)).depths];

function plainDepths(graph: RootedGraph, habits: Habits): number[] {
  const { unreached = -1, firstVisit, prints } = habits;
  const lists = plain.neighbourLists(graph, habits);
  const { order, depths, parents } = plain.search(
    { from: [habits.startsAtOne ? 0 : graph.from], next: (u, visit) => lists[u].forEach(visit) },
    habits,
  );
  const printed = lists.map((_, u) => {
    const depth = depths.get(u);
    if (depth === undefined) return unreached;
    if (firstVisit !== undefined) return firstVisit + order.indexOf(u);
    if (habits.countsPops) return order.indexOf(parents.get(u) ?? -1) + 1;
    return depth + (habits.countsFromOne ? 1 : 0);
  });
  if (prints === "from-zero" || prints === "shifted") printed.unshift(unreached);
  return prints === "short" || prints === "shifted" ? printed.slice(0, -1) : printed;
}

const inEveryOrder = (...variants: Habits[]): Habits[] =>
  variants.flatMap((habits) =>
    (["none", "up", "down"] as const).map((sorting) => ({ ...habits, sorting })),
  );

const { crowded: _, ...shapes } = graphShapes(MAX_EDGES, true);

export const depths = defineExercise({
  id: "24446",
  name: "depths",
  solver: "depths",
  title: { en: "Depths in a BFS", ko: "BFS 트리의 깊이" },
  statement: {
    task: {
      en: "Run BFS on an undirected graph from the vertex R, and find the depth of every vertex. R has depth 0.",
      ko: "무방향 그래프의 정점 R에서 너비 우선 탐색을 할 때, 각 정점의 깊이를 구하세요. R의 깊이는 0입니다.",
    },
    input: {
      en: "The vertices N, the edges M, and R. Then M lines, each with the two ends u and v of an edge.",
      ko: "첫 줄에 정점의 수 N, 간선의 수 M, 시작 정점 R이 주어집니다. 이어서 M개의 줄에 간선의 양 끝 u와 v가 주어집니다.",
    },
    output: {
      en: "Print N lines. Line i has the depth of vertex i, or -1 if it is not reached.",
      ko: "N개의 줄을 출력합니다. i번째 줄에는 정점 i의 깊이를, 방문할 수 없으면 -1을 출력합니다.",
    },
  },
  limits: { seconds: 1, megabytes: 512 },
  input: record(
    line(
      size("vertexCount", "N", 5, MAX_VERTICES),
      count("edges", "M", 1, MAX_EDGES),
      vertex("from", "R"),
    ),
    edges(["u", "v"], "ascending"),
  ),
  samples: ["5 5 1\n1 4\n1 2\n2 3\n2 4\n3 4\n"],
  corners: ["5 1 1\n1 2\n", "5 1 1\n2 3\n", "5 4 1\n1 2\n2 3\n3 4\n4 5\n"],
  answer: depthsOf,
  plain: plainDepths,
  size: { unit: "vertex count", least: 5, most: MAX_VERTICES },
  shapes,
  largest: [
    ["sparse", MAX_VERTICES],
    ["path", MAX_VERTICES],
    ["star", MAX_VERTICES],
    ["dense", MAX_VERTICES],
  ],
  mistakes: [
    {
      ...plain.DEPTH_FIRST,
      habits: inEveryOrder(
        { discipline: "stack" },
        { discipline: "stack", marks: "on-pop-once" },
        { discipline: "recursion" },
      ),
    },
    {
      id: "visit-order-for-depth",
      message: {
        en: "It prints the order of visits. A vertex's depth is one more than that of the vertex it was reached from.",
        ko: "방문 순서를 출력합니다. 정점의 깊이는 직전 정점의 깊이에 1을 더한 값입니다.",
      },
      habits: inEveryOrder({ firstVisit: 0 }, { firstVisit: 1 }),
    },
    {
      id: "depth-per-pop",
      message: {
        en: "Its depth goes up for each vertex that leaves the queue, not for each layer. Set depth[next] = depth[current] + 1.",
        ko: "층이 바뀔 때가 아니라 큐에서 정점을 꺼낼 때마다 깊이를 늘립니다. depth[다음] = depth[현재] + 1로 계산하세요.",
      },
      habits: inEveryOrder({ countsPops: true }),
    },
    plain.ONE_WAY_EDGES,
    {
      ...plain.MARKS_ON_POP,
      habits: inEveryOrder(...(plain.MARKS_ON_POP_OVERWRITES.habits ?? [])),
    },
    plain.START_UNMARKED,
    plain.STARTS_AT_ONE,
    plain.ONE_TOO_MANY,
    {
      id: "zero-for-unreached",
      message: {
        en: "It prints 0 for a vertex that is not reached. Only the start has depth 0; the others get -1.",
        ko: "방문하지 못한 정점에 0을 출력합니다. 깊이가 0인 것은 시작 정점뿐이고, 방문하지 못한 정점은 -1입니다.",
      },
      habits: [{ unreached: 0 }],
    },
    {
      id: "wrong-vertices-printed",
      message: {
        en: "It prints a line for a vertex 0, or none for vertex N. The vertices are 1 to N.",
        ko: "없는 0번 정점의 줄을 출력하거나 N번 정점의 줄을 빠뜨립니다. 정점은 1번부터 N번까지입니다.",
      },
      habits: [{ prints: "from-zero" }, { prints: "short" }, { prints: "shifted" }],
    },
    plain.LIST_AS_MARKS,
    plain.LIST_AS_QUEUE,
  ],
  traits: [
    {
      id: "unreached-vertex",
      when: { en: "some vertex is not reached", ko: "방문할 수 없는 정점이 있을 때" },
      holds: (_, expected) => expected.includes("-1"),
    },
    {
      id: "other-start",
      when: { en: "the start is not vertex 1", ko: "시작 정점이 1이 아닐 때" },
      holds: ({ from }) => from !== 0,
    },
  ],
  draw: (graph) => drawDepths(depthsOf(graph)),
});
