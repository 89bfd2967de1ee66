import type { Grid } from "../grid/grid";
import { Budget } from "../search/budget";
import { IntList } from "../search/int-list";
import { endsIn, Goals, type PathEnds } from "./goals";
import { CostSearch } from "./search";
import { StepSearch } from "./step-search";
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

/** The kernel, taking notes. For BFS it keeps a cell's first route, and serves in turn. */
class Recorder extends CostSearch {
  readonly order = new IntList();
  readonly cells = new IntList();
  readonly joined = new IntList();
  readonly offered: number[] = [];
  readonly priorities: number[] = [];
  /** For BFS, by cell: 1 more than its steps, once it is queued. */
  private readonly depths: Int32Array;

  constructor(
    terrain: Terrain,
    private readonly isBreadthFirst: boolean,
  ) {
    super(terrain.values.length);
    this.depths = new Int32Array(isBreadthFirst ? terrain.values.length : 0);
  }

  override improves(cell: number, cost: number, tie: number): boolean {
    return this.isBreadthFirst ? this.depths[cell] === 0 : super.improves(cell, cost, tie);
  }

  override offer(cell: number, cost: number, tie: number, estimate: number): void {
    const { order, cells, depths } = this;
    cells.push(cell);
    this.joined.push(order.length);
    this.offered.push(cost);
    if (this.isBreadthFirst) {
      const steps = order.length === 0 ? 0 : depths[order.items[order.length - 1]];
      depths[cell] = steps + 1;
      this.priorities.push(steps);
      super.offer(cell, 0, cells.length, 0);
    } else {
      this.priorities.push(cost + estimate);
      super.offer(cell, cost, tie, estimate);
    }
  }

  override next(budget: Budget): number {
    const cell = super.next(budget);
    if (cell < 0) return cell;
    // BFS gave the kernel no costs to sort by, and serves its offers in the order that they came.
    if (this.isBreadthFirst) this.cost = this.offered[this.order.length];
    this.order.push(cell);
    return cell;
  }
}

/** Runs one of the three textbook searches, with the steps and the costs of `cheapestPath`. */
export function costTrace(
  grid: Grid,
  strategy: Strategy,
  options: PathEnds & TerrainOptions = {},
): CostTrace {
  const terrain = new Terrain(grid, options);
  const [starts, goals] = endsIn(terrain, options).map((cells) =>
    cells.filter((cell) => terrain.isOpen(cell)),
  );
  const recorder = new Recorder(terrain, strategy === "bfs");
  const steps = new StepSearch(terrain, recorder);
  const costs = new Float64Array(terrain.values.length).fill(-1);
  const parents = new Int32Array(terrain.values.length).fill(-1);
  const budget = new Budget({});
  const isGoal = new Set(goals);
  let route: number[] = [];
  terrain.survey();
  const aim = new Goals(terrain, strategy === "a-star" ? goals : []);
  steps.begin(goals.length > 0 ? starts : [], aim);
  for (let cell = recorder.next(budget); cell >= 0; cell = recorder.next(budget)) {
    costs[cell] = recorder.cost;
    parents[cell] = recorder.parentOf(cell);
    if (isGoal.has(cell)) {
      route = recorder.routeTo(cell, budget, (at) => at);
      break;
    }
    steps.expand(cell);
  }
  const listed = ({ items, length }: IntList): Int32Array => items.slice(0, length);
  const offers = {
    cells: listed(recorder.cells),
    costs: Float64Array.from(recorder.offered),
    priorities: Float64Array.from(recorder.priorities),
    joined: listed(recorder.joined),
  };
  return { order: listed(recorder.order), costs, parents, offers, route };
}

/** The queue as it stands after some visits, the next to leave first. O(cells + offers). */
export function queueAfter({ order, offers, costs }: CostTrace, visits: number): Offer[] {
  // Each cell's turn to leave, counted from 1; then the latest offer of each that is waiting.
  const turns = new Int32Array(costs.length).fill(order.length + visits + 1);
  for (let at = 0; at < order.length; at++) turns[order[at]] = at + 1;
  const waiting = new Map<number, Offer>();
  for (let at = 0; at < offers.cells.length && offers.joined[at] <= visits; at++) {
    const cell = offers.cells[at];
    if (turns[cell] <= visits) continue;
    waiting.set(cell, { cell, cost: offers.costs[at], priority: offers.priorities[at] });
  }
  return [...waiting.values()].sort(
    (a, b) => a.priority - b.priority || turns[a.cell] - turns[b.cell],
  );
}
