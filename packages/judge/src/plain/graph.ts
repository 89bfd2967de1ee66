import type { Edge } from "../input";
import { type Searched, type SearchHabits, search } from "./search";

export interface Graph {
  readonly vertexCount: number;
  readonly edges: readonly Edge[];
}

export const verticesOf = ({ vertexCount }: Graph): number[] =>
  Array.from({ length: vertexCount }, (_, vertex) => vertex);

const SORTINGS = {
  none: () => 0,
  up: (a: number, b: number) => a - b,
  down: (a: number, b: number) => b - a,
  text: (a: number, b: number) => (`${a + 1}` < `${b + 1}` ? -1 : 1),
};

export interface GraphHabits {
  /** Stores an edge only from its first end to its second. */
  isOneWay?: boolean;
  /** Gives every vertex the same list, by copying a reference to it. */
  sharesList?: boolean;
  /** How it sorts a vertex's neighbours, in place of smallest first. */
  sorting?: keyof typeof SORTINGS;
  /** Searches from the first vertex, whatever start is given. */
  startsAtOne?: boolean;
}

/** Each vertex's neighbours. With no habit switched, smallest first. */
export function neighbourLists(
  { vertexCount, edges }: Graph,
  { isOneWay, sharesList, sorting = "up" }: GraphHabits = {},
): number[][] {
  const shared: number[] = [];
  const lists = Array.from({ length: vertexCount }, () => (sharesList ? shared : []));
  for (const [u, v] of edges) {
    lists[u].push(v);
    if (!isOneWay) lists[v].push(u);
  }
  for (const list of sharesList ? [shared] : lists) list.sort(SORTINGS[sorting]);
  return lists;
}

/** With no habit switched, a BFS that takes neighbours smallest first. */
export function searchGraph(
  graph: Graph,
  start: number,
  habits: GraphHabits & SearchHabits,
): Searched {
  const lists = neighbourLists(graph, habits);
  return search(
    { from: [habits.startsAtOne ? 0 : start], next: (u, visit) => lists[u].forEach(visit) },
    habits,
  );
}
