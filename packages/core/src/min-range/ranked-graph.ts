import { type Band, isInside } from "../grid/band";
import type { Budget } from "../search/budget";
import type { Crossing } from "./crossing";
import { sortCells } from "./sort-cells";
import { UnionFind } from "./union-find";

/**
 * What is left of a grid for the windows that contain some inner window. Vertices are numbered
 * in three runs: cells below the inner window in order of value, then the regions inside it,
 * each merged to one vertex, then cells above it in order of value. So a window is a span of
 * vertex numbers, and an edge needs no weight.
 */
export interface RankedGraph {
  /** The first merged region. */
  readonly lowEnd: number;
  /** The first vertex above the inner window. */
  readonly highStart: number;
  readonly size: number;
  /** The rank of vertex 0 among the sorted cells. The rest of its run follows it. */
  readonly lowRank: number;
  /** The rank of vertex `highStart`. */
  readonly highRank: number;
  /** Pairs `u < v`. Those with `v ≥ highStart` come last, in order of `v`. */
  readonly edges: Int32Array;
  /** How much of `edges` is in use. */
  readonly edgesEnd: number;
  readonly start: number;
  readonly goal: number;
}

/** Builds the graph for windows between `inner` and `outer`, and the cells that its ranks name. */
export function rankGrid(
  crossing: Crossing,
  inner: Band,
  outer: Band,
  budget: Budget,
): { graph: RankedGraph; sorted: Int32Array } {
  const { cols, values, directions } = crossing.moves;
  budget.spend(values.length);
  const vertices = new Int32Array(values.length);
  let count = 0;
  let lowEnd = 0;
  for (let cell = 0; cell < values.length; cell++) {
    if (!isInside(outer, values[cell]) || isInside(inner, values[cell])) continue;
    vertices[count++] = cell;
    if (values[cell] < inner.low) lowEnd++;
  }
  const sorted = sortCells(vertices.slice(0, count), values);
  const regions = numberRegions(crossing, inner, vertices.fill(-1), lowEnd);
  const highStart = lowEnd + regions;
  for (let rank = 0; rank < count; rank++) {
    vertices[sorted[rank]] = rank < lowEnd ? rank : rank + regions;
  }

  // Each cell of the two sorted runs lists its edges toward the middle.
  const edges = new Int32Array(directions.length * Math.min(2 * count, values.length));
  let edgesEnd = 0;
  for (const cell of sorted) {
    const vertex = vertices[cell];
    const row = (cell / cols) | 0;
    for (const direction of directions) {
      const next = crossing.moves.step(row, cell - row * cols, direction);
      const other = next < 0 ? -1 : vertices[next];
      if (vertex < lowEnd ? other > vertex && other < highStart : other >= 0 && other < vertex) {
        edges[edgesEnd++] = Math.min(vertex, other);
        edges[edgesEnd++] = Math.max(vertex, other);
      }
    }
  }
  const graph = {
    lowEnd,
    highStart,
    size: count + regions,
    lowRank: 0,
    highRank: lowEnd,
    edges,
    edgesEnd,
    start: vertices[crossing.start],
    goal: vertices[crossing.goal],
  };
  return { graph, sorted };
}

/** Gives each connected region of `window` a vertex, counting from `first`. Returns how many. */
function numberRegions(
  { moves }: Crossing,
  window: Band,
  vertices: Int32Array,
  first: number,
): number {
  const { rows, cols, values } = moves;
  const forward = moves.directions.filter((direction) => direction < 4);
  const sets = new UnionFind(values.length);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (!isInside(window, values[cell])) continue;
      for (const direction of forward) {
        const next = moves.step(row, col, direction);
        if (next >= 0 && isInside(window, values[next])) sets.join(cell, next);
      }
    }
  }
  let regions = 0;
  for (let cell = 0; cell < values.length; cell++) {
    if (!isInside(window, values[cell])) continue;
    const root = sets.find(cell);
    if (vertices[root] < 0) vertices[root] = first + regions++;
    vertices[cell] = vertices[root];
  }
  return regions;
}
