import type { Band } from "../grid/band";
import type { Budget } from "../search/budget";
import type { Bounds } from "./branch-and-bound";
import { beats, type Crossing } from "./crossing";
import { type RankedGraph, rankGrid } from "./ranked-graph";
import { UnionFind } from "./union-find";

/** The vertices from `first` to `last`, both included. */
type Span = readonly [first: number, last: number];

/**
 * Finishes the search from any bounds in O(n log n), whatever the grid and the moves.
 *
 * The least `high` that joins the ends never falls as `low` rises. So finding it for the middle
 * `low` splits the highs between the lows below and the lows above. Each half merges the cells
 * that are in all its windows and drops those in none, which leaves every cell in at most one
 * half of each level.
 */
export function divideAndConquer(crossing: Crossing, bounds: Bounds, budget: Budget): Band {
  const inner = bounds.candidates.reduce((a, b) => ({
    low: Math.max(a.low, b.low),
    high: Math.min(a.high, b.high),
  }));
  const { graph, sorted } = rankGrid(crossing, inner, outerWindow(bounds), budget);
  const { values } = crossing.moves;
  const search = new Halving(graph.size, (rank) => values[sorted[rank]], bounds.best, budget);
  search.solve(graph, inner, 0);
  return search.best;
}

/** A window that contains all those that could beat the best. */
function outerWindow({ best, candidates }: Bounds): Band {
  // Generous by more than subtraction can round away, so that no tie is lost.
  const reach = (best.high - best.low) * (1 + 2 ** -50);
  let low = Infinity;
  let high = -Infinity;
  for (const candidate of candidates) {
    low = Math.min(low, candidate.high - reach);
    high = Math.max(high, candidate.low + reach);
  }
  return { low, high };
}

class Halving {
  private readonly sets: UnionFind;
  private readonly regionOf: Int32Array;
  /** One edge buffer for each level of recursion, shared by the graphs on that level. */
  private readonly buffers: Int32Array[] = [];

  constructor(
    size: number,
    private readonly valueAt: (rank: number) => number,
    public best: Band,
    private readonly budget: Budget,
  ) {
    this.sets = new UnionFind(size);
    this.regionOf = new Int32Array(size);
  }

  solve(graph: RankedGraph, inner: Band, level: number): void {
    const { lowEnd, highStart, size } = graph;
    const windowOf = ([first, last]: Span): Band => ({
      low: first < lowEnd ? this.valueAt(graph.lowRank + first) : inner.low,
      high: last < highStart ? inner.high : this.valueAt(graph.highRank + last - highStart),
    });
    const solveBetween = (merged: Span, kept: Span): void => {
      const window = windowOf(merged);
      if (!beats(window, this.best)) return;
      this.solve(this.contract(graph, merged, kept, level), window, level + 1);
    };

    const middle = lowEnd >> 1;
    const top = this.leastTop(graph, middle);
    if (top < size) {
      const window = windowOf([middle, top]);
      if (beats(window, this.best)) this.best = window;
    }
    // A lower low is of use only with a lower high.
    if (middle > 0 && top >= highStart) solveBetween([middle - 1, highStart - 1], [0, top - 1]);
    if (middle < lowEnd && top < size) solveBetween([lowEnd, top], [middle + 1, size - 1]);
  }

  /** The least last vertex that joins the ends in a span from `first`, or `size` if none does. */
  private leastTop(graph: RankedGraph, first: number): number {
    const { edges, edgesEnd, start, goal, highStart, size } = graph;
    const { sets } = this;
    this.budget.spend(size);
    if (start === goal) return highStart - 1;
    sets.reset(first, size);
    for (let at = 0; at < edgesEnd; at += 2) {
      if (edges[at] < first || !sets.join(edges[at], edges[at + 1])) continue;
      if (sets.find(start) === sets.find(goal)) return Math.max(edges[at + 1], highStart - 1);
    }
    return size;
  }

  /** The graph of the `kept` vertices, with each connected region of `merged` made one. */
  private contract(graph: RankedGraph, merged: Span, kept: Span, level: number): RankedGraph {
    const { edges, edgesEnd } = graph;
    const { sets, regionOf } = this;
    const [mergedFirst, mergedLast] = merged;
    const [first, last] = kept;

    sets.reset(mergedFirst, mergedLast + 1);
    let length = 0;
    for (let at = 0; at < edgesEnd && edges[at + 1] <= last; at += 2) {
      const u = edges[at];
      const v = edges[at + 1];
      if (u >= mergedFirst && v <= mergedLast) sets.join(u, v);
      else if (u >= first) length += 2;
    }
    if (!(this.buffers[level]?.length >= length)) this.buffers[level] = new Int32Array(length);
    const out = this.buffers[level];

    // Regions are numbered as edges meet them, so those that nothing touches are dropped.
    const lowEnd = mergedFirst - first;
    let highStart = lowEnd;
    for (let vertex = mergedFirst; vertex <= mergedLast; vertex++) regionOf[vertex] = -1;
    const renumber = (vertex: number): number => {
      if (vertex < mergedFirst) return vertex - first;
      // Where the high run starts is not known yet, so it is counted down from −1 for now.
      if (vertex > mergedLast) return mergedLast - vertex;
      const root = sets.find(vertex);
      if (regionOf[root] < 0) regionOf[root] = highStart++;
      return regionOf[root];
    };
    const start = renumber(graph.start);
    const goal = renumber(graph.goal);
    for (let at = 0, to = 0; to < length; at += 2) {
      const u = edges[at];
      const v = edges[at + 1];
      if (u < first || (u >= mergedFirst && v <= mergedLast)) continue;
      out[to++] = renumber(u);
      out[to++] = renumber(v);
    }
    for (let at = 0; at < length; at++) if (out[at] < 0) out[at] = highStart - 1 - out[at];

    return {
      lowEnd,
      highStart,
      size: highStart + last - mergedLast,
      lowRank: graph.lowRank + first,
      highRank: graph.highRank + mergedLast + 1 - graph.highStart,
      edges: out,
      edgesEnd: length,
      start,
      goal,
    };
  }
}
