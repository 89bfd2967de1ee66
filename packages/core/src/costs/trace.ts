import { Frontier } from "../cheapest/frontier";
import { StepSearch, shiftFor } from "../cheapest/step-search";
import type { Grid } from "../grid/grid";
import { Budget } from "../search/budget";
import { IntList } from "../search/int-list";
import { Goals } from "./goals";
import { type PathQuery, queryOn } from "./query";
import { Terrain, type TerrainOptions } from "./terrain";

export type Strategy = "bfs" | "dijkstra" | "a-star";

/** The record of a search with costs, for showing it. Cells are row-major indices. */
export interface CostTrace {
  /** The cells in the order that they left the queue. It ends with the goal, if one was reached. */
  readonly order: Int32Array;
  /** By cell, the cost of the route by which it left the queue; −1 if it never did. */
  readonly costs: Float64Array;
  /** By cell, the one before it on that route; −1 for a start, or if it never left the queue. */
  readonly parents: Int32Array;
  /** Every entry that was put in the queue, in order, as columns. */
  readonly offers: {
    readonly cells: Int32Array;
    readonly costs: Float64Array;
    readonly priorities: Float64Array;
    /** How many visits had been made when it joined. */
    readonly joined: Int32Array;
  };
  /** The cells of the route found; empty if there is none. */
  readonly route: readonly number[];
}

/** An entry in the queue. Its priority is its steps, its cost, or its cost plus its estimate. */
export interface Offer {
  cell: number;
  cost: number;
  priority: number;
}

/**
 * The frontier, taking notes of each cell up to its first visit. For BFS it keeps a cell's first
 * route, whatever its heading, and serves in turn.
 */
class Recorder extends Frontier {
  readonly order = new IntList();
  readonly cells = new IntList();
  readonly joined = new IntList();
  readonly offered: number[] = [];
  readonly priorities: number[] = [];
  readonly visitCosts: Float64Array;
  readonly visitParents: Int32Array;
  /** By cell, the least priority that it has been offered. */
  private readonly bests: Float64Array;

  constructor(
    cells: number,
    private readonly bits: number,
    private readonly isBreadthFirst: boolean,
  ) {
    super(cells << bits);
    this.visitCosts = new Float64Array(cells).fill(-1);
    this.visitParents = new Int32Array(cells).fill(-1);
    this.bests = new Float64Array(cells).fill(Infinity);
  }

  override improves(state: number, cost: number, tie: number): boolean {
    if (!this.isBreadthFirst) return super.improves(state, cost, tie);
    return this.bests[state >> this.bits] === Infinity;
  }

  /** BFS takes a step however dear it is. */
  override leastIn(cell: number): number {
    return this.isBreadthFirst ? Infinity : super.leastIn(cell);
  }

  override offer(state: number, cost: number, tie: number, estimate: number): void {
    const { cells, bests, isBreadthFirst } = this;
    const cell = state >> this.bits;
    const steps = this.state < 0 ? 0 : bests[this.state >> this.bits] + 1;
    const priority = isBreadthFirst ? steps : cost + estimate;
    if (priority < bests[cell] && this.visitCosts[cell] < 0) {
      bests[cell] = priority;
      cells.push(cell);
      this.joined.push(this.order.length);
      this.offered.push(cost);
      this.priorities.push(priority);
    }
    if (isBreadthFirst) super.offer(state, 0, cells.length, 0);
    else super.offer(state, cost, tie, estimate);
  }

  override next(): number {
    const state = super.next();
    const cell = state >> this.bits;
    if (state < 0 || this.visitCosts[cell] >= 0) return state;
    // BFS gave the queue no costs to sort by, and serves its offers in the order that they came.
    if (this.isBreadthFirst) this.cost = this.offered[this.order.length];
    this.order.push(cell);
    this.visitCosts[cell] = this.cost;
    this.visitParents[cell] = this.parentOf(state) >> this.bits;
    return state;
  }
}

/** The goals, with no estimate of the way to them. */
class BlindGoals extends Goals {
  override estimate(): number {
    return 0;
  }
}

/** Runs the search behind `cheapestPath` as one of the textbook's three, with no accelerator. */
export function costTrace(
  grid: Grid,
  strategy: Strategy,
  options: Pick<PathQuery, "from" | "to"> & TerrainOptions = {},
): CostTrace {
  const terrain = new Terrain(grid, options);
  terrain.tiles.survey();
  const { sources, targets, turns } = queryOn(terrain, options);
  const [starts, ends] = [sources, targets].map((cells) =>
    cells.filter((at) => terrain.isOpen(at)),
  );
  const goals = new (strategy === "a-star" ? Goals : BlindGoals)(terrain, ends, 0, turns);
  const recorder = new Recorder(terrain.values.length, shiftFor(goals), strategy === "bfs");
  const search = new StepSearch(goals, ends.length > 0 ? starts : [], Infinity, [recorder]);
  const budget = new Budget({});
  const route = search.advance(budget, Infinity) === "found" ? search.waypoints(budget) : [];
  const offers = {
    cells: recorder.cells.toArray(),
    costs: Float64Array.from(recorder.offered),
    priorities: Float64Array.from(recorder.priorities),
    joined: recorder.joined.toArray(),
  };
  const { visitCosts: costs, visitParents: parents } = recorder;
  return { order: recorder.order.toArray(), costs, parents, offers, route };
}
