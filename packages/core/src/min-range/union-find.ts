/** Disjoint sets of the numbers from 0, by size and with path halving. */
export class UnionFind {
  /** A member's parent or, at a root, minus the size of its set. */
  private readonly links: Int32Array;

  constructor(capacity: number) {
    this.links = new Int32Array(capacity).fill(-1);
  }

  /** Puts each number from `from` up to `to` in a set of its own. */
  reset(from: number, to: number): void {
    for (let member = from; member < to; member++) this.links[member] = -1;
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

  /** Returns false if the two were in one set already. */
  join(a: number, b: number): boolean {
    const { links } = this;
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    const larger = links[rootA] <= links[rootB] ? rootA : rootB;
    const smaller = rootA + rootB - larger;
    links[larger] += links[smaller];
    links[smaller] = larger;
    return true;
  }
}
