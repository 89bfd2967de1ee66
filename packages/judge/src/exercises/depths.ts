import { graphDepths } from "@gridwave/core";
import { defineExercise } from "../engine/exercise";
import * as plain from "../plain";
import { drawDepths } from "../report/pictures";
import type { RootedGraph } from "../shapes";
import { found } from "./found";
import {
  GRAPH_INPUT,
  LARGE_GRAPH,
  type PrintHabits,
  printedFor,
  WRONG_VERTICES,
} from "./large-graph";

interface Habits extends plain.SearchHabits, plain.GraphHabits, PrintHabits {
  countsFromOne?: boolean;
  unreached?: number;
  /** Prints the order of visits, counted from this, in place of the depth. */
  firstVisit?: number;
  /** Adds one to the depth for each vertex that it takes from the queue. */
  countsPops?: boolean;
}

const depthsOf = (graph: RootedGraph): number[] => [...found(graphDepths(graph)).depths];

function plainDepths(graph: RootedGraph, habits: Habits): number[] {
  const { unreached = -1, firstVisit } = habits;
  const { order, depths, parents } = plain.searchGraph(graph, graph.from, habits);
  const printed = plain.verticesOf(graph).map((u) => {
    const depth = depths.get(u);
    if (depth === undefined) return unreached;
    if (firstVisit !== undefined) return firstVisit + order.indexOf(u);
    if (habits.countsPops) return order.indexOf(parents.get(u) ?? -1) + 1;
    return depth + (habits.countsFromOne ? 1 : 0);
  });
  return printedFor(printed, unreached, habits);
}

const inEverySorting = (...variants: Habits[]): Habits[] =>
  variants.flatMap((habits) =>
    (["none", "up", "down"] as const).map((sorting) => ({ ...habits, sorting })),
  );

export const depths = defineExercise({
  ...LARGE_GRAPH,
  id: "24446",
  name: "depths",
  solver: "depths",
  title: { en: "Depths in a BFS", ko: "BFS 트리의 깊이" },
  statement: {
    task: {
      en: "Run BFS on an undirected graph from the vertex R, and find the depth of every vertex. R has depth 0.",
      ko: "무방향 그래프의 정점 R에서 너비 우선 탐색을 할 때, 각 정점의 깊이를 구하세요. R의 깊이는 0입니다.",
    },
    input: GRAPH_INPUT,
    output: {
      en: "Print N lines. Line i has the depth of vertex i, or -1 if it is not reached.",
      ko: "N개의 줄을 출력합니다. i번째 줄에는 정점 i의 깊이를, 방문할 수 없으면 -1을 출력합니다.",
    },
  },
  answer: depthsOf,
  plain: plainDepths,
  mistakes: [
    {
      ...plain.DEPTH_FIRST,
      habits: inEverySorting(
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
      habits: inEverySorting({ firstVisit: 0 }, { firstVisit: 1 }),
    },
    {
      id: "depth-per-pop",
      message: {
        en: "Its depth goes up for each vertex that leaves the queue, not for each layer. Set depth[next] = depth[current] + 1.",
        ko: "층이 바뀔 때가 아니라 큐에서 정점을 꺼낼 때마다 깊이를 늘립니다. depth[다음] = depth[현재] + 1로 계산하세요.",
      },
      habits: inEverySorting({ countsPops: true }),
    },
    plain.ONE_WAY_EDGES,
    plain.SHARED_LIST,
    {
      ...plain.MARKS_ON_POP,
      habits: inEverySorting(...(plain.MARKS_ON_POP_OVERWRITES.habits ?? [])),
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
    WRONG_VERTICES,
  ],
  board: (graph) => ({ graph }),
  draw: (graph) => drawDepths(depthsOf(graph)),
});
