import { mismatch } from "../error";
import { checkIndex, checkLimit, SIZE_LIMITS } from "../limits";
import type { Neighbors } from "../search/wave";

export type Edges = ReadonlyArray<readonly number[]> | Int32Array | Uint32Array;

/** Checks the edges, and returns their ends as one list: u, v, u, v and so on. */
export function flatEdges(edges: Edges, vertexCount: number): Int32Array | Uint32Array {
  const checkEnd = (vertex: number, edge: number): number => {
    const isValid = typeof vertex === "number" && vertex >>> 0 === vertex && vertex < vertexCount;
    if (!isValid) checkIndex(`edges[${edge}]`, vertex, vertexCount, "vertex");
    return vertex;
  };

  if (ArrayBuffer.isView(edges)) {
    if (edges.length % 2) throw mismatch("bad-graph", "edges", "an even length", edges.length);
    checkLimit("edges", edges.length / 2, SIZE_LIMITS.edges, "edges");
    for (let at = 0; at < edges.length; at++) checkEnd(edges[at], at >> 1);
    return edges;
  }
  if (!Array.isArray(edges)) throw mismatch("bad-graph", "edges", "an array of pairs", edges);
  checkLimit("edges", edges.length, SIZE_LIMITS.edges, "edges");
  const ends = new Int32Array(2 * edges.length);
  for (let at = 0; at < edges.length; at++) {
    const edge = edges[at];
    if (!Array.isArray(edge)) throw mismatch("bad-graph", `edges[${at}]`, "a pair [u, v]", edge);
    if (edge.length !== 2) throw mismatch("bad-graph", `edges[${at}]`, "2 vertices", edge.length);
    ends[2 * at] = checkEnd(edge[0], at);
    ends[2 * at + 1] = checkEnd(edge[1], at);
  }
  return ends;
}

/** Each vertex's neighbours in the order of its edges, packed as compressed sparse rows. */
export function adjacency(
  vertexCount: number,
  ends: Int32Array | Uint32Array,
  directed: boolean,
): Neighbors {
  // Each end of an edge leads to the other, at `at ^ 1`. Directed, only the first does.
  const stride = directed ? 2 : 1;
  const offsets = new Int32Array(vertexCount + 1);
  const targets = new Int32Array(ends.length / stride);
  for (let at = 0; at < ends.length; at += stride) offsets[ends[at]]++;
  for (let vertex = 1; vertex <= vertexCount; vertex++) offsets[vertex] += offsets[vertex - 1];
  for (let at = ends.length - stride; at >= 0; at -= stride) {
    targets[--offsets[ends[at]]] = ends[at ^ 1];
  }
  return (vertex, visit) => {
    for (let at = offsets[vertex], end = offsets[vertex + 1]; at < end; at++) visit(targets[at]);
  };
}
