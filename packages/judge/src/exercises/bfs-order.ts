import { bfsLayers } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import * as plain from "../plain";
import { drawNotes, listedVertices } from "../report/pictures";
import type { RootedGraph } from "../shapes";
import {
  GRAPH_INPUT,
  LARGE_GRAPH,
  type PrintHabits,
  printedFor,
  WRONG_VERTICES,
} from "./large-graph";

interface Habits extends plain.SearchHabits, plain.GraphHabits, PrintHabits {
  sortsLayers?: boolean;
  /** Prints the vertices as visited, padded with zeros or not; or each one's depth. */
  lists?: "order" | "padded-order" | "depths";
}

function orderOf(graph: RootedGraph): number[] {
  const lists = plain.neighbourLists(graph);
  return [...bfsLayers({ from: [graph.from], neighbors: (u) => lists[u] })].flat();
}

function placesIn(order: readonly number[], vertexCount: number): number[] {
  const places = new Array<number>(vertexCount).fill(0);
  for (const [at, u] of order.entries()) places[u] = at + 1;
  return places;
}

function plainPlaces(graph: RootedGraph, habits: Habits): number[] {
  const { order, depths } = plain.searchGraph(graph, graph.from, habits);
  const vertices = plain.verticesOf(graph);
  const depthOf = (u: number): number => depths.get(u) ?? -1;
  if (habits.sortsLayers) order.sort((a, b) => depthOf(a) - depthOf(b) || a - b);
  if (habits.lists === "order") return order.map((u) => u + 1);
  if (habits.lists === "padded-order") return vertices.map((at) => (order[at] ?? -1) + 1);
  if (habits.lists === "depths") return vertices.map((u) => depthOf(u) + 1);
  return printedFor(placesIn(order, graph.vertexCount), 0, habits);
}

export const bfsOrder = defineExercise({
  ...LARGE_GRAPH,
  id: "24444",
  name: "bfs-order",
  title: { en: "The order of a BFS", ko: "BFS의 방문 순서" },
  statement: {
    task: {
      en: "Run BFS on an undirected graph from the vertex R, adding each vertex's unvisited neighbours to the queue smallest first. Find each vertex's place in the order of visits. R's place is 1.",
      ko: "무방향 그래프의 정점 R에서 너비 우선 탐색을 합니다. 아직 방문하지 않은 이웃은 번호가 작은 것부터 큐에 넣습니다. 각 정점을 몇 번째로 방문하는지 구하세요. R은 첫 번째입니다.",
    },
    input: GRAPH_INPUT,
    output: {
      en: "Print N lines. Line i has the place of vertex i, or 0 if it is not reached.",
      ko: "N개의 줄을 출력합니다. i번째 줄에는 정점 i의 방문 순서를, 방문할 수 없으면 0을 출력합니다.",
    },
  },
  answer: (graph) => placesIn(orderOf(graph), graph.vertexCount),
  plain: plainPlaces,
  mistakes: [
    {
      id: "order-for-places",
      message: {
        en: "It prints the vertices in the order visited. Line i must say when vertex i was visited.",
        ko: "방문한 정점을 순서대로 출력합니다. i번째 줄에는 정점 i를 몇 번째로 방문했는지 출력해야 합니다.",
      },
      habits: [{ lists: "order" }, { lists: "padded-order" }],
    },
    {
      id: "depth-for-place",
      message: {
        en: "It gives a whole layer one number. Keep one counter, and add 1 for every vertex visited.",
        ko: "같은 층의 정점에 같은 번호를 줍니다. 카운터를 하나 두고 정점을 방문할 때마다 1씩 늘리세요.",
      },
      habits: [{ lists: "depths" }],
    },
    {
      id: "dfs-for-bfs",
      message: {
        en: "It visits the vertices depth first. Take them from the front of a queue.",
        ko: "정점을 깊이 우선으로 방문합니다. 큐의 맨 앞에서 꺼내세요.",
      },
      habits: [{ discipline: "stack" }, { discipline: "recursion" }],
    },
    {
      id: "sorts-whole-layers",
      message: {
        en: "It sorts a whole layer together. Sort only each vertex's own neighbours: those of an earlier vertex come first, however large.",
        ko: "한 층의 정점을 한꺼번에 정렬합니다. 정점마다 자기 이웃만 정렬하세요. 먼저 꺼낸 정점의 이웃은 번호가 커도 먼저 방문합니다.",
      },
      habits: [{ sortsLayers: true }],
    },
    plain.UNSORTED_NEIGHBOURS,
    plain.SORTED_AS_TEXT,
    plain.ONE_WAY_EDGES,
    plain.MARKS_ON_POP,
    plain.START_UNMARKED,
    plain.STARTS_AT_ONE,
    WRONG_VERTICES,
    {
      id: "adjacency-matrix",
      message: {
        en: "It makes a table of N × N, which is ten billion entries at the largest. Keep a list of neighbours for each vertex.",
        ko: "N × N 크기의 표를 만드는데, N이 가장 클 때는 100억 칸입니다. 정점마다 인접 리스트를 두세요.",
      },
      slow: {
        on: ["sparse", 100_000],
        clue: /\[\s*\[\w+\] *\* *\(?\w+[^\n]* for |new \w+\[\w+ *\+ *1\]\[\w+ *\+ *1\]|=> *(?:new )?Array\(\w+ *\+ *1\)/,
      },
    },
  ],
  board: (graph) => ({ graph, numbering: "order" }),
  draw: (graph) =>
    drawNotes([listedVertices({ en: "the order of visits", ko: "방문 순서" }, orderOf(graph))]),
});
