import type { Cell } from "../grid/grid";
import { COL_STEP, type Diagonal, EAST, ROW_STEP } from "../grid/moves";
import { Budget } from "../search/budget";
import { IntList } from "../search/int-list";
import { type BendSearch, canStep, directionOf } from "./bends";
import type { BitGrid } from "./bit-grid";
import type { Corners } from "./corners";
import { LEAN, slantOf, span } from "./goals";
import { Landmarks } from "./landmarks";
import { CostSearch } from "./search";
import type { Terrain } from "./terrain";

const LANDMARKS = 16;

/**
 * A subgoal graph (Uras, Koenig and Hernández), for equal costs where corners may not be cut. A
 * shortest route need bend only at the walls' corners, so each is linked ahead of time to those in
 * plain reach. A query links its two ends in, and runs A* over the links, guided by landmarks.
 */
export class SubgoalSearch implements BendSearch {
  private readonly diagonal: Diagonal;
  private readonly slant: number;
  /** The length of each link. */
  private readonly lengths: Float64Array;
  /** Ends nearer than this are left to jump points, which need not look as far as the corners. */
  private readonly near: number;
  private readonly search: CostSearch;
  private readonly landmarks: Landmarks;
  // The corners that the ends of the present query are linked to.
  private readonly entries = new IntList();
  private readonly exits = new IntList();
  private readonly isExit: Uint8Array;
  /** Undefined while the landmarks are being placed. */
  private goal: Cell | undefined;
  private isGuided = false;

  constructor(
    terrain: Terrain,
    private readonly bits: BitGrid,
    private readonly corners: Corners,
    private readonly jumps: BendSearch,
  ) {
    this.diagonal = terrain.diagonal;
    this.slant = slantOf(terrain.diagonal);
    const { count, rows, cols, firsts, links } = corners;
    this.lengths = new Float64Array(links.length);
    for (let corner = 0, at = 0; corner < count; corner++) {
      for (; at < firsts[corner + 1]; at++) {
        this.lengths[at] = this.distance(links[at], rows[corner], cols[corner]);
      }
    }
    this.near = Math.sqrt(terrain.values.length / (count + 1)) / 4;
    this.isExit = new Uint8Array(count);
    // The state after the last corner is the goal.
    this.search = new CostSearch(count + 1);
    this.landmarks = new Landmarks(count, LANDMARKS, (source) => this.flood(source), true);
  }

  bends(start: Cell, goal: Cell, budget: Budget): Cell[] | undefined {
    if (this.isClear(start, goal)) return [start, goal];
    const gap = Math.abs(start.row - goal.row) + Math.abs(start.col - goal.col);
    if (gap < this.near) return this.jumps.bends(start, goal, budget);
    if (!this.linkEnds(start, goal)) return undefined;
    const { search, entries, isExit } = this;
    const { count, rows, cols } = this.corners;
    search.reset(32);
    for (let at = 0; at < entries.length; at++) {
      this.offer(entries.items[at], this.distance(entries.items[at], start.row, start.col));
    }
    for (let corner = search.next(budget); corner >= 0; corner = search.next(budget)) {
      if (corner === count) {
        const bends = search.routeTo(corner, budget, (at) =>
          at === count ? goal : { row: rows[at], col: cols[at] },
        );
        return [start, ...bends];
      }
      if (isExit[corner]) {
        const length = search.cost + this.distance(corner, goal.row, goal.col);
        if (search.improves(count, length, 0)) search.offer(count, length, 0, 0);
      } else this.expand(corner);
    }
    return undefined;
  }

  /** Whether the way that sweeps first and then runs straight is open. */
  private isClear(start: Cell, goal: Cell): boolean {
    const { bits, diagonal } = this;
    let { row, col } = start;
    while (row !== goal.row && col !== goal.col) {
      const direction = directionOf(goal.row - row, diagonal === "never" ? 0 : goal.col - col);
      if (!canStep(bits, row, col, direction, diagonal)) return false;
      row += ROW_STEP[direction];
      col += COL_STEP[direction];
    }
    const rest = Math.abs(goal.row - row) + Math.abs(goal.col - col);
    const direction = rest === 0 ? EAST : directionOf(goal.row - row, goal.col - col);
    return bits.clearance(row, col, direction, rest) > rest;
  }

  /** Links a query's ends to the corners. False if that shows them not to be joined. */
  private linkEnds(start: Cell, goal: Cell): boolean {
    const { corners, landmarks, entries, exits, isExit } = this;
    for (let at = 0; at < exits.length; at++) isExit[exits.items[at]] = 0;
    entries.length = exits.length = 0;
    corners.link(start.row, start.col, entries);
    corners.link(goal.row, goal.col, exits);
    if (entries.length === 0 || exits.length === 0) return false;
    this.goal = goal;
    this.isGuided = landmarks.covers(entries.items[0]);
    if (this.isGuided !== landmarks.covers(exits.items[0])) return false;
    landmarks.clear();
    for (let at = 0; at < exits.length; at++) {
      const exit = exits.items[at];
      isExit[exit] = 1;
      landmarks.leadsToGoal(exit, this.distance(exit, goal.row, goal.col));
    }
    landmarks.aim(entries.items[0]);
    return true;
  }

  private flood(source: number): Float64Array {
    const { search } = this;
    const lengths = new Float64Array(this.corners.count).fill(-1);
    const budget = new Budget({});
    search.reset(32);
    this.offer(source, 0);
    for (let corner = search.next(budget); corner >= 0; corner = search.next(budget)) {
      lengths[corner] = search.cost;
      this.expand(corner);
    }
    return lengths;
  }

  private expand(corner: number): void {
    const { search, lengths } = this;
    const { links, firsts } = this.corners;
    const { cost } = search;
    for (let at = firsts[corner], end = firsts[corner + 1]; at < end; at++) {
      this.offer(links[at], cost + lengths[at]);
    }
  }

  private offer(corner: number, length: number): void {
    const { search, goal } = this;
    if (!search.improves(corner, length, 0)) return;
    const plain = goal ? this.distance(corner, goal.row, goal.col) : 0;
    const bound = this.isGuided ? this.landmarks.bound(corner) : 0;
    search.offer(corner, length, 0, LEAN * Math.max(bound, plain));
  }

  private distance(corner: number, row: number, col: number): number {
    const { rows, cols } = this.corners;
    return span(Math.abs(rows[corner] - row), Math.abs(cols[corner] - col), this.slant);
  }
}
