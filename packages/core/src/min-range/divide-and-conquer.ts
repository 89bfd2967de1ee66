import type { Band } from "../grid/band";
import { table } from "../memory";
import type { Budget } from "../search/budget";
import { type Bounds, beats, innerBand } from "./bounds";
import type { Query } from "./query";
import { type Part, type RankedGraph, rankGrid } from "./ranked-graph";
import type { Scratch } from "./sort-cells";
import { UnionFind } from "./union-find";

/**
 * Finishes the search from any bounds in O(n log n), whatever the grid and the moves.
 *
 * The least `high` that joins the ends never falls as `low` rises. So finding it for the middle
 * `low` splits the highs between the lows below and the lows above. Each half merges the cells
 * that are in all its bands and drops those in none, which leaves every cell in at most one
 * half of each level.
 */
export function divideAndConquer(query: Query, bounds: Bounds, budget: Budget): Band {
  const { values } = query.moves;
  const inner = innerBand(bounds);
  budget.spend(values.length);
  const slots = (): Int32Array => table(Int32Array, values.length + 1);
  const scratch: Scratch = [slots(), slots(), slots()];
  const { graph, whole } = rankGrid(query, inner, bounds.best, scratch);
  const valueAt = (rank: number): number => (rank === 0 ? inner.low : values[graph.cells[rank]]);
  const search = new Halving(graph, valueAt, scratch, bounds.best, budget);
  search.solve(whole, inner.high);
  return search.best;
}

/** The vertices from `from` up to, but not including, `to`. */
interface Span {
  readonly from: number;
  readonly to: number;
}

// What a vertex becomes in a half, when that is not a vertex.
const DROPPED = -2;
const UNNUMBERED = -1;

class Halving {
  /** The regions with the first half of the lows; with the highs that those need; with both. */
  private readonly withLows: UnionFind;
  private readonly withHighs: UnionFind;
  private readonly withBoth: UnionFind;

  constructor(
    private readonly graph: RankedGraph,
    private readonly valueAt: (rank: number) => number,
    scratch: Scratch,
    public best: Band,
    private readonly budget: Budget,
  ) {
    [this.withLows, this.withHighs, this.withBoth] = scratch.map((links) => new UnionFind(links));
  }

  /** Tries each of the part's lows as a band's `low`. No such band ends below `floor`. */
  solve(part: Part, floor: number): void {
    const { lowRank, lows, highRank, highs } = part;
    const middle = (lows + 1) >> 1;
    const needed = this.highsNeeded(part, middle);
    const isJoined = needed <= highs;
    const high = isJoined && needed > 0 ? this.valueAt(highRank + needed - 1) : floor;
    const band = { low: this.valueAt(lowRank + middle - 1), high };
    if (isJoined && beats(band, this.best)) this.best = band;

    // A lower low is of use only with a lower high. Both halves are made before the sets are reused.
    const lower =
      middle < lows && needed > 0 && this.isPromising(lowRank + middle, floor)
        ? this.half(part, this.withLows, { from: middle, to: lows }, { from: 0, to: needed - 1 })
        : undefined;
    const upper =
      middle > 1 && isJoined && this.isPromising(lowRank, high)
        ? this.half(part, this.withHighs, { from: 0, to: middle - 1 }, { from: needed, to: highs })
        : undefined;
    if (lower) this.solve(lower, floor);
    if (upper && this.isPromising(lowRank, high)) this.solve(upper, high);
  }

  private isPromising(lowRank: number, high: number): boolean {
    return beats({ low: this.valueAt(lowRank), high }, this.best);
  }

  /** The fewest highs that join the ends, given `middle` lows. One more than all, if none do. */
  private highsNeeded(part: Part, middle: number): number {
    const { lowRank, lows, highRank, highs, size, start, goal } = part;
    const { withLows, withHighs, withBoth } = this;
    this.budget.spend(size);
    withLows.reset(size);
    for (let low = 0; low < middle; low++) {
      this.add(withLows, low, lowRank + low, lows, lows + highs);
    }
    withHighs.reset(size);
    withBoth.copy(withLows, size);
    let count = 0;
    for (; withBoth.find(start) !== withBoth.find(goal); count++) {
      if (count === highs) return highs + 1;
      this.add(withHighs, lows + count, highRank + count, 0, lows);
      this.add(withBoth, lows + count, highRank + count, middle, lows);
    }
    return count;
  }

  /**
   * Joins a vertex to its neighbours, other than those from `absent` up to `absentEnd`. An edge
   * that joins nothing new is struck out: the half that this vertex goes to has all that is in
   * `sets` wherever it has the vertex.
   */
  private add(
    sets: UnionFind,
    vertex: number,
    rank: number,
    absent: number,
    absentEnd: number,
  ): void {
    const { firsts, degrees, neighbors } = this.graph;
    const first = firsts[rank];
    let root = vertex;
    let kept = first;
    for (let at = first, end = first + degrees[rank]; at < end; at++) {
      const other = neighbors[at];
      if ((other - absent) >>> 0 >= absentEnd - absent) {
        const otherRoot = sets.find(other);
        if (otherRoot === root) continue;
        root = sets.link(root, otherRoot);
      }
      neighbors[kept++] = other;
    }
    degrees[rank] = kept - first;
  }

  /** The part that keeps those lows and highs, merges those before them and drops those after. */
  private half(part: Part, merged: UnionFind, keptLows: Span, keptHighs: Span): Part {
    const { firsts, degrees, neighbors } = this.graph;
    const numbers = this.withBoth.links;
    const lows = keptLows.to - keptLows.from;
    const highs = keptHighs.to - keptHighs.from;
    const lowRank = part.lowRank + keptLows.from;
    const highRank = part.highRank + keptHighs.from;

    let size = 0;
    let vertex = 0;
    while (vertex < keptLows.from) numbers[vertex++] = UNNUMBERED;
    while (vertex < keptLows.to) numbers[vertex++] = size++;
    while (vertex < part.lows) numbers[vertex++] = DROPPED;
    while (vertex < part.lows + keptHighs.from) numbers[vertex++] = UNNUMBERED;
    while (vertex < part.lows + keptHighs.to) numbers[vertex++] = size++;
    while (vertex < part.lows + part.highs) numbers[vertex++] = DROPPED;
    while (vertex < part.size) numbers[vertex++] = UNNUMBERED;

    // Regions are numbered as they are met, so those that nothing touches are left behind.
    const renumber = (old: number): number => {
      const root = merged.find(old);
      if (numbers[root] === UNNUMBERED) numbers[root] = size++;
      return numbers[root];
    };
    for (vertex = 0; vertex < lows + highs; vertex++) {
      const rank = vertex < lows ? lowRank + vertex : highRank + vertex - lows;
      const first = firsts[rank];
      let kept = first;
      for (let at = first, end = first + degrees[rank]; at < end; at++) {
        const other = renumber(neighbors[at]);
        neighbors[kept] = other;
        kept += +(other !== DROPPED);
      }
      degrees[rank] = kept - first;
    }
    const start = renumber(part.start);
    const goal = renumber(part.goal);
    return { lowRank, lows, highRank, highs, size, start, goal };
  }
}
