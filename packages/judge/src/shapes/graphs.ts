import { type Edge, edgeKey } from "../input";
import type { Graph } from "../plain/graph";
import type { Random } from "../random";

export interface RootedGraph extends Graph {
  readonly from: number;
}

type GraphShape = (random: Random, vertexCount: number) => RootedGraph;

/**
 * The usual kinds of graph, with vertices named and edges listed at random. None has a loop or a
 * repeated edge, and each with two vertices has an edge.
 *
 * @param isAscending Whether each edge gives its smaller end first.
 */
export function graphShapes(
  maxEdges: number,
  isAscending: boolean,
): Record<"sparse" | "dense" | "tree" | "path" | "cycle" | "star" | "crowded", GraphShape> {
  /** Vertex 0 of `edgeAt` becomes the start. */
  function graphOf(
    random: Random,
    vertexCount: number,
    wanted: number,
    edgeAt: (index: number) => Edge,
  ): RootedGraph {
    const names = random.shuffle(Array.from({ length: vertexCount }, (_, vertex) => vertex));
    const count = vertexCount > 1 ? Math.min(maxEdges, wanted) : 0;
    const edges = new Map<number, Edge>();
    for (let index = 0; edges.size < count && (edges.size === 0 || index < count * 1.01); index++) {
      const [u, v] = edgeAt(index % count).map((vertex) => names[vertex]);
      if (u !== v) edges.set(edgeKey([u, v]), isAscending && u > v ? [v, u] : [u, v]);
    }
    return { vertexCount, edges: random.shuffle([...edges.values()]), from: names[0] };
  }

  const scatter =
    (perVertex: number): GraphShape =>
    (random, size) =>
      graphOf(random, size, Math.ceil(size * perVertex), () => [
        random.int(0, size - 1),
        random.int(0, size - 1),
      ]);

  return {
    sparse: scatter(0.7),
    dense: scatter(2),
    tree: (random, size) => graphOf(random, size, size - 1, (at) => [random.int(0, at), at + 1]),
    path: (random, size) => graphOf(random, size, size - 1, (at) => [at, at + 1]),
    cycle: (random, size) => graphOf(random, size, size, (at) => [at, (at + 1) % size]),
    star: (random, size) => graphOf(random, size, size - 1, (at) => [1, at === 0 ? 0 : at + 1]),
    // As many edges as are allowed: each vertex is joined to the next, the next but one, and so on.
    crowded: (random, size) =>
      graphOf(random, size, (size * (size - 1)) / 2, (at) => [
        at % size,
        (at + 1 + Math.floor(at / size)) % size,
      ]),
  };
}
