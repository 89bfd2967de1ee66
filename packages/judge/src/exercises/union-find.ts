// The union-find that learners write in place of a search, for the exercises that invite it.
import type { Mistake } from "../engine/exercise";
import { type Graph, verticesOf } from "../plain";

export interface UnionHabits {
  /** Reads the parents as they lie, without finding each root. The value is the root that it keeps. */
  comparesParents?: "lower" | "first" | "second";
}

/** The parent of each vertex after every union, with paths compressed on the way. */
export function unionParents(graph: Graph, { comparesParents }: UnionHabits): number[] {
  const parents = verticesOf(graph);
  const rootOf = (u: number): number => {
    if (parents[u] !== u) parents[u] = rootOf(parents[u]);
    return parents[u];
  };
  for (const [u, v] of graph.edges) {
    const [a, b] = [rootOf(u), rootOf(v)];
    if (comparesParents === "lower" ? a < b : comparesParents === "first") parents[b] = a;
    else parents[a] = b;
  }
  return parents;
}

export const COMPARES_PARENTS: Mistake<UnionHabits> = {
  id: "parents-for-roots",
  message: {
    en: "It compares parents in a union-find, but two vertices of one set may have different parents. Call find on each and compare the roots.",
    ko: "유니온 파인드에서 부모 배열의 값을 그대로 비교합니다. 같은 집합이어도 부모는 다를 수 있으니, 정점마다 find를 호출해 루트를 비교하세요.",
  },
  habits: (["lower", "first", "second"] as const).map((comparesParents) => ({ comparesParents })),
};
