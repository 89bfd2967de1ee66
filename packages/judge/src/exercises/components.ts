import { bfsLayers } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import { count, edges, line, record, size } from "../input";
import * as plain from "../plain";
import { drawNotes, listedVertices } from "../report/pictures";
import { graphShapes } from "../shapes";
import { COMPARES_PARENTS, type UnionHabits, unionParents } from "./union-find";

interface Habits extends plain.FloodHabits, plain.GraphHabits, UnionHabits {
  skipsLone?: boolean;
  /** Starts searches from a vertex 0 too, or not from vertex N. */
  countsVertexZero?: boolean;
  skipsLast?: boolean;
}

const MAX_VERTICES = 1000;
const MAX_EDGES = 499_500;

/** The vertices of each component. */
function componentsOf(graph: plain.Graph): number[][] {
  const lists = plain.neighbourLists(graph, { sorting: "none" });
  const unmet = new Set(lists.keys());
  return Array.from(unmet, (first) => {
    const component = [...bfsLayers({ from: [first], neighbors: (u) => lists[u] })].flat();
    for (const u of component) unmet.delete(u);
    return component;
  });
}

function plainCount(graph: plain.Graph, habits: Habits): number {
  if (habits.comparesParents) return new Set(unionParents(graph, habits)).size;
  const lists = plain.neighbourLists(graph, habits);
  const linked = new Set(graph.edges.flat());
  const sizes = plain.floods(
    {
      count: graph.vertexCount - (habits.skipsLast ? 1 : 0),
      belongs: (u) => !habits.skipsLone || linked.has(u),
      next: (u, visit) => lists[u].forEach(visit),
    },
    habits,
  );
  return sizes.length + (habits.countsVertexZero ? 1 : 0);
}

export const components = defineExercise({
  id: "11724",
  name: "components",
  title: { en: "Connected components", ko: "연결 요소 세기" },
  statement: {
    task: {
      en: "Count the connected components of an undirected graph. A vertex with no edge is one by itself.",
      ko: "무방향 그래프의 연결 요소가 몇 개인지 구하세요. 간선이 없는 정점도 하나의 연결 요소입니다.",
    },
    input: {
      en: "The vertices N and the edges M. Then M lines, each with the two ends u and v of an edge.",
      ko: "첫 줄에 정점의 수 N과 간선의 수 M이 주어집니다. 이어서 M개의 줄에 간선의 양 끝 u와 v가 주어집니다.",
    },
    output: { en: "Print the count.", ko: "연결 요소의 개수를 출력합니다." },
  },
  limits: { seconds: 3, megabytes: 512 },
  input: record(
    line(size("vertexCount", "N", 1, MAX_VERTICES), count("edges", "M", 0, MAX_EDGES)),
    edges(["u", "v"], "simple"),
  ),
  samples: ["6 5\n1 2\n2 5\n5 1\n3 4\n4 6\n", "6 8\n1 2\n2 5\n5 1\n3 4\n4 6\n5 4\n2 4\n2 3\n"],
  corners: ["1 0\n", "2 0\n", "2 1\n1 2\n"],
  answer: (graph) => componentsOf(graph).length,
  plain: plainCount,
  size: { unit: "vertex count", least: 1, most: MAX_VERTICES },
  shapes: {
    ...graphShapes(MAX_EDGES, false),
    empty: (_, vertexCount) => ({ vertexCount, edges: [] }),
  },
  largest: [
    ["empty", MAX_VERTICES],
    ["sparse", MAX_VERTICES],
    ["path", MAX_VERTICES],
    ["crowded", MAX_VERTICES],
  ],
  mistakes: [
    plain.ONE_WAY_EDGES,
    COMPARES_PARENTS,
    {
      id: "skips-lone-vertices",
      message: {
        en: "It does not count a vertex that has no edge. Each of those is a component.",
        ko: "간선이 없는 정점을 세지 않습니다. 그런 정점도 각각 하나의 연결 요소입니다.",
      },
      habits: [{ skipsLone: true }],
    },
    {
      id: "wrong-vertices-counted",
      message: {
        en: "It counts a vertex 0, or never starts from vertex N. The vertices are 1 to N.",
        ko: "없는 0번 정점을 세거나 N번 정점에서는 탐색을 시작하지 않습니다. 정점은 1번부터 N번까지입니다.",
      },
      habits: [
        { countsVertexZero: true },
        { skipsLast: true },
        { countsVertexZero: true, skipsLast: true },
      ],
    },
    {
      id: "slow-reading",
      message: {
        en: "It reads with input(), which is slow over half a million lines. Use sys.stdin.readline.",
        ko: "input()으로 읽는데, 50만 줄을 읽기에는 느립니다. sys.stdin.readline을 쓰세요.",
      },
      slow: { clue: /^(?!.*stdin).*\binput\(\)/s },
    },
  ],
  traits: [
    {
      id: "no-edges",
      when: { en: "there is no edge", ko: "간선이 하나도 없을 때" },
      holds: (graph) => graph.edges.length === 0,
    },
    {
      id: "lone-vertex",
      when: { en: "some vertex has no edge", ko: "간선이 없는 정점이 있을 때" },
      holds: (graph) => new Set(graph.edges.flat()).size < graph.vertexCount,
    },
  ],
  board: (graph) => ({ graph }),
  draw: (graph) =>
    drawNotes(
      componentsOf(graph).map((component, at) =>
        listedVertices({ en: `component ${at + 1}`, ko: `연결 요소 ${at + 1}` }, component),
      ),
    ),
});
