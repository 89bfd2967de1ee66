import type { Scenes } from "@gridwave/formats/scenes";

type Graph = Scenes["depths"];

function edgesWhere(edges: Int32Array, isKept: (u: number, v: number) => boolean): Int32Array {
  return edges.filter((_, at) => isKept(edges[at & ~1], edges[at | 1]));
}

/** The edges without u–v if they have it, and with it if they do not. */
export function toggledEdge({ edges, directed }: Graph, u: number, v: number): Int32Array {
  const others = edgesWhere(
    edges,
    (a, b) => !((a === u && b === v) || (!directed && a === v && b === u)),
  );
  if (others.length < edges.length) return others;
  const more = new Int32Array(edges.length + 2);
  more.set(edges);
  more.set(directed || u < v ? [u, v] : [v, u], edges.length);
  return more;
}

export function withVertexCount(graph: Graph, vertexCount: number): Graph {
  const edges = edgesWhere(graph.edges, (u, v) => u < vertexCount && v < vertexCount);
  return { ...graph, vertexCount, edges, from: Math.min(graph.from, vertexCount - 1) };
}
