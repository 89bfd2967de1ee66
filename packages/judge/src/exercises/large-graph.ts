// What the exercises that print a line for each vertex of one large graph share.
import { graphDepths } from "@gridwave/core";
import type { Exercise, Mistake } from "../engine/exercise";
import { count, edges, line, record, size, vertex } from "../input";
import { graphShapes, type RootedGraph } from "../shapes";
import { found } from "./found";

const MAX_VERTICES = 100_000;
const MAX_EDGES = 200_000;

export interface PrintHabits {
  /** Prints vertex 0 too, or leaves out vertex N, or both. */
  prints?: "from-zero" | "short" | "shifted";
}

/** The lines that a program prints, given the right line for each vertex. */
export function printedFor(lines: number[], unreached: number, { prints }: PrintHabits): number[] {
  const all = prints === "from-zero" || prints === "shifted" ? [unreached, ...lines] : lines;
  return prints === "short" || prints === "shifted" ? all.slice(0, -1) : all;
}

export const WRONG_VERTICES: Mistake<PrintHabits> = {
  id: "wrong-vertices-printed",
  message: {
    en: "It prints a line for a vertex 0, or none for vertex N. The vertices are 1 to N.",
    ko: "없는 0번 정점의 줄을 출력하거나 N번 정점의 줄을 빠뜨립니다. 정점은 1번부터 N번까지입니다.",
  },
  habits: [{ prints: "from-zero" }, { prints: "short" }, { prints: "shifted" }],
};

export const GRAPH_INPUT = {
  en: "The vertices N, the edges M, and R. Then M lines, each with the two ends u and v of an edge.",
  ko: "첫 줄에 정점의 수 N, 간선의 수 M, 시작 정점 R이 주어집니다. 이어서 M개의 줄에 간선의 양 끝 u와 v가 주어집니다.",
};

const { crowded: _, ...shapes } = graphShapes(MAX_EDGES, true);

export const LARGE_GRAPH = {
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
  size: { unit: "vertex count", least: 5, most: MAX_VERTICES },
  shapes,
  largest: [
    ["sparse", MAX_VERTICES],
    ["path", MAX_VERTICES],
    ["star", MAX_VERTICES],
    ["dense", MAX_VERTICES],
  ],
  traits: [
    {
      id: "unreached-vertex",
      when: { en: "some vertex is not reached", ko: "방문할 수 없는 정점이 있을 때" },
      holds: (graph) => found(graphDepths(graph)).depths.includes(-1),
    },
    {
      id: "other-start",
      when: { en: "the start is not vertex 1", ko: "시작 정점이 1이 아닐 때" },
      holds: ({ from }) => from !== 0,
    },
  ],
} satisfies Partial<Exercise<RootedGraph>>;
