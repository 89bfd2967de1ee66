import { problems, type Questions } from "@gridwave/formats/problems";
import { type Exercise, firstBroken } from "../exercise";
import { depthsMistakes, type Edge, pairsOf } from "../mistakes/depths";
import type { Random } from "../random";
import { afterCut, spans, without } from "./cuts";

const MAX_VERTICES = 100_000;
const MAX_EDGES = 200_000;

const keyOf = ([u, v]: Edge): number => u * MAX_VERTICES + v;

/** Renames the vertices at random, and drops loops and repeats. Vertex 0 becomes the start. */
function graphOf(
  random: Random,
  vertexCount: number,
  count: number,
  edgeAt: (index: number) => Edge,
): Questions["depths"] {
  const names = random.shuffle(Array.from({ length: vertexCount }, (_, vertex) => vertex));
  const edges = new Map<number, Edge>();
  for (let index = 0; edges.size === 0 || (index < count * 1.01 && edges.size < count); index++) {
    const [u, v] = edgeAt(index % count).map((vertex) => names[vertex]);
    const edge: Edge = u < v ? [u, v] : [v, u];
    if (u !== v) edges.set(keyOf(edge), edge);
  }
  return { vertexCount, edges: random.shuffle([...edges.values()]), from: names[0] };
}

const scatter =
  (perVertex: number) =>
  (random: Random, size: number): Questions["depths"] =>
    graphOf(random, size, Math.min(MAX_EDGES, Math.ceil(size * perVertex)), () => [
      random.int(0, size - 1),
      random.int(0, size - 1),
    ]);

export const depthsExercise: Exercise<"depths"> = {
  id: "24446",
  problem: "depths",
  samples: [problems.depths.sample],
  minimal: [
    "5 1 1\n1 2\n",
    "5 1 2\n1 2\n",
    "5 1 1\n2 3\n",
    "5 1 5\n4 5\n",
    "5 2 1\n1 2\n1 3\n",
    "5 2 1\n1 2\n2 3\n",
    "5 3 1\n1 2\n1 3\n2 3\n",
    "5 4 1\n1 2\n2 3\n3 4\n4 5\n",
    "5 5 1\n1 2\n2 3\n3 4\n4 5\n1 5\n",
  ],
  size: { unit: "vertex count", least: 5, most: MAX_VERTICES },
  shapes: {
    sparse: scatter(0.7),
    dense: scatter(2),
    tree: (random, size) =>
      graphOf(random, size, size - 1, (index) => [random.int(0, index), index + 1]),
    path: (random, size) => graphOf(random, size, size - 1, (index) => [index, index + 1]),
    cycle: (random, size) => graphOf(random, size, size, (index) => [index, (index + 1) % size]),
    star: (random, size) =>
      graphOf(random, size, size - 1, (index) => [1, index === 0 ? 0 : index + 1]),
  },
  largest: [
    ["sparse", MAX_VERTICES],
    ["path", MAX_VERTICES],
    ["star", MAX_VERTICES],
    ["dense", MAX_VERTICES],
  ],
  mistakes: depthsMistakes,
  traits: [
    {
      when: { en: "some vertex is not reached", ko: "방문할 수 없는 정점이 있을 때" },
      holds: (_, { depths }) => depths.includes(-1),
    },
    {
      when: { en: "the start is not vertex 1", ko: "시작 정점이 1이 아닐 때" },
      holds: ({ from }) => from !== 0,
    },
  ],

  bulk: ({ vertexCount }) => vertexCount,

  brokenRule(graph) {
    const edges = pairsOf(graph);
    return firstBroken({
      "from 5 to 100000 vertices": graph.vertexCount >= 5 && graph.vertexCount <= MAX_VERTICES,
      "from 1 to 200000 edges": edges.length >= 1 && edges.length <= MAX_EDGES,
      "distinct edges u v with u < v":
        edges.every(([u, v]) => u < v) && new Set(edges.map(keyOf)).size === edges.length,
    });
  },

  *simpler(graph) {
    const { vertexCount, from = 0 } = graph;
    const edges = pairsOf(graph);
    for (const span of spans(vertexCount)) {
      const isKept = (vertex: number): boolean => vertex < span[0] || vertex >= span[1];
      if (!isKept(from)) continue;
      yield {
        vertexCount: vertexCount - (span[1] - span[0]),
        edges: edges
          .filter((edge) => edge.every(isKept))
          .map((edge) => edge.map((vertex) => afterCut(vertex, span))),
        from: afterCut(from, span),
      };
    }
    for (const span of spans(edges.length))
      yield { vertexCount, edges: without(edges, span), from };
  },
};
