import { COL_STEP, EAST, ROW_STEP } from "../moves/steps";
import { IntList } from "../search/int-list";
import { canStep, fanOf } from "./bends";
import { BitGrid, following, preceding } from "./bit-grid";
import type { Terrain } from "./terrain";

/** More steps than any grid has room for. */
const FAR = 2 ** 29;

/** The open cells that touch the tip of a wall, numbered in reading order, and their links. */
export class Corners {
  readonly count: number;
  readonly rows: Int32Array;
  readonly cols: Int32Array;
  /** Corner c is linked to `links[firsts[c]]` up to `links[firsts[c + 1]]`. */
  readonly firsts: Int32Array;
  readonly links: Int32Array;
  /** The number of each row's first corner. */
  private readonly rowFirsts: Int32Array;
  /** The grid with its corners closed, so that a scan stops at a wall or a corner. */
  private readonly stops: BitGrid;

  constructor(
    private readonly terrain: Terrain,
    private readonly bits: BitGrid,
  ) {
    const [rows, cols] = [new IntList(), new IntList()];
    this.stops = new BitGrid(terrain);
    this.rowFirsts = new Int32Array(terrain.rows + 1);
    for (let row = 0; row < terrain.rows; row++) {
      for (let col = 0; col < terrain.cols; col += 32) {
        let found = cornersIn(bits, bits.bitOf(row, col, EAST) >> 5);
        while (found !== 0) {
          const bit = Math.clz32(found);
          found ^= 0x80000000 >>> bit;
          rows.push(row);
          cols.push(col + bit);
          this.stops.set(row * terrain.cols + col + bit, false);
        }
      }
      this.rowFirsts[row + 1] = rows.length;
    }
    this.count = rows.length;
    this.rows = rows.toArray();
    this.cols = cols.toArray();
    const links = new IntList();
    this.firsts = new Int32Array(this.count + 1);
    for (let corner = 0; corner < this.count; corner++) {
      this.link(this.rows[corner], this.cols[corner], links);
      this.firsts[corner + 1] = links.length;
    }
    this.links = links.toArray();
  }

  /**
   * Adds to `links` the corners in plain reach of a cell: those to which every route that would be
   * shortest over open ground is open, and passes no other corner.
   */
  link(row: number, col: number, links: IntList): void {
    const fan = fanOf(this.terrain);
    // Each straight run serves the sweep before it and the sweep after it.
    const first = this.run(row, col, EAST, FAR, links);
    let before = first;
    for (let direction = fan; direction < 8; direction += 2 * fan) {
      const after = direction + fan < 8 ? this.run(row, col, direction + fan, FAR, links) : first;
      if (fan === 2) this.sweepRows(row, col, direction, before, after, links);
      else this.sweep(row, col, direction, before, after, links);
      before = after;
    }
  }

  /** No run to one side may go farther than the last did, or it would pass behind what that met. */
  private sweep(
    fromRow: number,
    fromCol: number,
    direction: number,
    leftRoom: number,
    rightRoom: number,
    links: IntList,
  ): void {
    const { bits, terrain } = this;
    let row = fromRow;
    let col = fromCol;
    let left = leftRoom;
    let right = rightRoom;
    while (canStep(bits, row, col, direction, terrain.corners)) {
      row += ROW_STEP[direction];
      col += COL_STEP[direction];
      if (!this.stops.isOpen(row, col)) {
        links.push(this.numberOf(row, col));
        return;
      }
      if (left > 0) left = this.run(row, col, direction - 1, left, links);
      if (right > 0) right = this.run(row, col, (direction + 1) & 7, right, links);
    }
  }

  /** The same up or down. Past the first row, no wall comes nearer but for a corner before it. */
  private sweepRows(
    fromRow: number,
    col: number,
    direction: number,
    leftRoom: number,
    rightRoom: number,
    links: IntList,
  ): void {
    const { rowFirsts } = this;
    const length = this.run(fromRow, col, direction, FAR, links);
    const down = ROW_STEP[direction];
    let left = leftRoom;
    let right = rightRoom;
    for (
      let step = 1, row = fromRow + down;
      step <= length && left + right > 0;
      step++, row += down
    ) {
      if (step > 1 && rowFirsts[row] === rowFirsts[row + 1]) continue;
      if (left > 0) left = this.run(row, col, direction - 2, left, links);
      if (right > 0) right = this.run(row, col, (direction + 2) & 7, right, links);
    }
  }

  /** Links the corner that ends a straight run within `room` steps. Returns the room before it. */
  private run(row: number, col: number, direction: number, room: number, links: IntList): number {
    const steps = this.stops.clearance(row, col, direction, room);
    if (steps > room) return room;
    const toRow = row + steps * ROW_STEP[direction];
    const toCol = col + steps * COL_STEP[direction];
    if (this.bits.isOpen(toRow, toCol)) links.push(this.numberOf(toRow, toCol));
    return steps - 1;
  }

  private numberOf(row: number, col: number): number {
    let low = this.rowFirsts[row];
    for (let high = this.rowFirsts[row + 1] - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.cols[middle] < col) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The corners among the 32 cells of a word: a wall on a diagonal, with both cells beside it open. */
function cornersIn({ words, width }: BitGrid, at: number): number {
  const west = preceding(words[at], words[at - 1]);
  const east = following(words[at], words[at + 1]);
  let corners = 0;
  for (let side = -1; side <= 1; side += 2) {
    const near = at + side * (width >> 5);
    const tips =
      (west & ~preceding(words[near], words[near - 1])) |
      (east & ~following(words[near], words[near + 1]));
    corners |= words[at] & words[near] & tips;
  }
  return corners;
}
