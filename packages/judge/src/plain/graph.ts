import type { Edge } from "../input";

export interface Graph {
  readonly vertexCount: number;
  readonly edges: readonly Edge[];
}

const SORTINGS = {
  none: () => 0,
  up: (a: number, b: number) => a - b,
  down: (a: number, b: number) => b - a,
  text: (a: number, b: number) => (`${a + 1}` < `${b + 1}` ? -1 : 1),
};

export interface GraphHabits {
  /** Stores an edge only from its first end to its second. */
  isOneWay?: boolean;
  /** How it sorts a vertex's neighbours, in place of smallest first. */
  sorting?: keyof typeof SORTINGS;
}

/** Each vertex's neighbours. With no habit switched, smallest first. */
export function neighbourLists(
  { vertexCount, edges }: Graph,
  { isOneWay, sorting = "up" }: GraphHabits = {},
): number[][] {
  const lists = Array.from({ length: vertexCount }, (): number[] => []);
  for (const [u, v] of edges) {
    lists[u].push(v);
    if (!isOneWay) lists[v].push(u);
  }
  return lists.map((list) => list.sort(SORTINGS[sorting]));
}
