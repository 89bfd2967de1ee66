/** Disjoint sets of the numbers from 0, by size and with path halving. */
export class UnionFind {
  /** @param links Working space: a member's parent or, at a root, minus the size of its set. */
  constructor(readonly links: Int32Array) {}

  /** Puts each number below `size` in a set of its own. */
  reset(size: number): void {
    const { links } = this;
    for (let member = 0; member < size; member++) links[member] = -1;
  }

  /** Takes on the sets that `other` has among the numbers below `size`. */
  copy(other: UnionFind, size: number): void {
    const { links } = this;
    for (let member = 0; member < size; member++) links[member] = other.links[member];
  }

  find(member: number): number {
    const { links } = this;
    let at = member;
    for (let parent = links[at]; parent >= 0; parent = links[at]) {
      const grandparent = links[parent];
      if (grandparent < 0) return parent;
      links[at] = grandparent;
      at = grandparent;
    }
    return at;
  }

  /** Merges two different sets, given by their roots, and returns the new root. */
  link(rootA: number, rootB: number): number {
    const { links } = this;
    const larger = links[rootA] < links[rootB] ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return larger;
  }
}
