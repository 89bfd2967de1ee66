import { type Band, isInside } from "../grid/band";
import type { GridMoves } from "../grid/grid-moves";
import { table } from "../memory";
import { isUndecided } from "./bounds";
import type { Query } from "./query";
import { type Scratch, sortCells } from "./sort-cells";
import { UnionFind } from "./union-find";

/**
 * What is left of a grid for the bands that contain some inner band. Its vertices come in three
 * runs: the lows, which are the cells below that band, highest first; the highs, lowest first; and
 * the regions inside it, each merged to one vertex. So a band is a count of lows and one of highs.
 */
export interface Part {
  /** The rank of the first low. The other lows follow it. */
  readonly lowRank: number;
  readonly lows: number;
  readonly highRank: number;
  readonly highs: number;
  /** The count of all vertices, regions included. */
  readonly size: number;
  readonly start: number;
  readonly goal: number;
}

/**
 * The lows and highs of every part, by rank. Each lists its neighbours among the vertices of the
 * one part that holds it, leaving out those later in its own run: they list it.
 */
export interface RankedGraph {
  readonly cells: Int32Array;
  /** Where each list begins in `neighbors`. */
  readonly firsts: Int32Array;
  /** How long each list is. Lists only ever get shorter. */
  readonly degrees: Uint8Array;
  readonly neighbors: Int32Array;
}

const NO_VERTEX = -1;

/**
 * Builds the graph for the bands that contain `inner` and beat `best`, as one part. Rank 0 is a
 * low with no cell and no neighbours, which stands for `inner.low` itself.
 */
export function rankGrid(
  { moves, start, goal }: Query,
  inner: Band,
  best: Band,
  scratch: Scratch,
): { graph: RankedGraph; whole: Part } {
  const { values } = moves;
  const [vertices, links] = scratch;
  let count = 1;
  let lows = 1;
  for (let cell = 0; cell < values.length; cell++) {
    if (!isUndecided(values[cell], inner, best)) continue;
    vertices[count++] = cell;
    lows += +(values[cell] < inner.low);
  }
  const cells = vertices.slice(0, count);
  sortCells(cells.subarray(1), values, scratch);
  cells.subarray(1, lows).reverse();

  vertices.fill(NO_VERTEX);
  const size = numberRegions(moves, inner, new UnionFind(links), vertices, count);
  for (let rank = 1; rank < count; rank++) vertices[cells[rank]] = rank;
  const whole = {
    lowRank: 0,
    lows,
    highRank: lows,
    highs: count - lows,
    size,
    start: vertices[start],
    goal: vertices[goal],
  };
  return { graph: listNeighbors(moves, cells, vertices, lows, links), whole };
}

/** Gives each connected region of `band` a vertex, counting from `first`. Returns the next. */
function numberRegions(
  moves: GridMoves,
  band: Band,
  sets: UnionFind,
  vertices: Int32Array,
  first: number,
): number {
  const { rows, cols, values } = moves;
  const backward = moves.directions.filter((direction) => direction >= 4);
  sets.reset(values.length);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (!isInside(band, values[cell])) continue;
      let root = cell;
      for (let at = 0; at < backward.length; at++) {
        const next = moves.beside(row, col, backward[at]);
        if (next < 0 || !isInside(band, values[next])) continue;
        const other = sets.find(next);
        if (other !== root && moves.allows(cell, next, backward[at])) root = sets.link(root, other);
      }
    }
  }
  let size = first;
  for (let cell = 0; cell < values.length; cell++) {
    if (!isInside(band, values[cell])) continue;
    const root = sets.find(cell);
    if (vertices[root] === NO_VERTEX) vertices[root] = size++;
    vertices[cell] = vertices[root];
  }
  return size;
}

/** Both passes read the grid in its own order: by rank, each cell would miss the cache thrice. */
function listNeighbors(
  moves: GridMoves,
  cells: Int32Array,
  vertices: Int32Array,
  lows: number,
  masks: Int32Array,
): RankedGraph {
  const { rows, cols, offsets } = moves;
  const count = cells.length;
  const degrees = new Uint8Array(count);
  const turn = moves.hasDiagonals ? 1 : 2;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const vertex = vertices[cell];
      masks[cell] = 0;
      if (vertex === NO_VERTEX || vertex >= count) continue;
      const runEnd = vertex < lows ? lows : count;
      const ways = moves.waysFrom(row, col);
      let mask = 0;
      let degree = 0;
      for (let way = 0; way < 8; way += turn) {
        if (((ways >> way) & 1) === 0) continue;
        const next = cell + offsets[way];
        const other = vertices[next];
        const isWanted = +(other !== NO_VERTEX) & (+(other < vertex) | +(other >= runEnd));
        const isListed = moves.admits(isWanted, cell, next, way);
        mask |= isListed << way;
        degree += isListed;
      }
      masks[cell] = mask;
      degrees[vertex] = degree;
    }
  }

  const firsts = table(Int32Array, count + 1);
  for (let rank = 0; rank < count; rank++) firsts[rank + 1] = firsts[rank] + degrees[rank];
  const neighbors = table(Int32Array, firsts[count]);
  for (let cell = 0; cell < rows * cols; cell++) {
    let mask = masks[cell];
    if (mask === 0) continue;
    for (let at = firsts[vertices[cell]]; mask !== 0; at++) {
      const direction = 31 - Math.clz32(mask);
      neighbors[at] = vertices[cell + offsets[direction]];
      mask ^= 1 << direction;
    }
  }
  return { cells, firsts, degrees, neighbors };
}
