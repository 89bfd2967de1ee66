import { mismatch } from "../error";
import { cellAt } from "../grid/grid";
import { type Limit, type Unreachable, unreachable } from "../result";
import { Budget, type BudgetOptions } from "../search/budget";
import { type BendSearch, unroll } from "./bends";
import { BitGrid } from "./bit-grid";
import { endsIn, type PathEnds } from "./goals";
import { JumpSearch } from "./jump-search";
import { nearestCells } from "./nearest";
import { type CostRoute, StepSearch } from "./step-search";
import type { Terrain } from "./terrain";

export interface PathQuery extends PathEnds, BudgetOptions {
  /** When no goal can be reached, also give the route to the reachable cell nearest to one. */
  closest?: boolean | undefined;
}

export const QUERY_OPTIONS = ["from", "to", "closest", "maxWork", "maxRoute"] as const;

export type CheapestPathResult =
  ({ status: "found" } & CostRoute) | (Unreachable & { closest?: CostRoute }) | Limit;

/** A grid thinner than this is not worth packing: its bits would be mostly padding. */
const THINNEST = 8;
/** Surveying this many cells takes about as long as visiting three or four. */
const CELLS_A_TRY = 256;

/** Answers queries on one terrain, each by the quickest search that suits it. */
export class Router {
  readonly steps: StepSearch;
  /** The open cells, once surveyed, if they all cost the same. */
  bits: BitGrid | undefined;
  /** A search that stands in for jump points. */
  prepared: BendSearch | undefined;
  private jumps: JumpSearch | undefined;
  private isSurveyed = false;

  constructor(private readonly terrain: Terrain) {
    this.steps = new StepSearch(terrain);
  }

  /** Reads the whole grid, for what makes a long search faster. */
  survey(): void {
    const { terrain } = this;
    terrain.survey();
    if (terrain.isEven && Math.min(terrain.rows, terrain.cols) >= THINNEST) {
      this.bits = new BitGrid(terrain);
      this.jumps = new JumpSearch(terrain, this.bits, this.steps.search);
    }
    this.isSurveyed = true;
  }

  find(query: PathQuery): CheapestPathResult {
    const { terrain } = this;
    const [sources, targets] = endsIn(terrain, query);
    const budget = new Budget(query);
    const { closest = false } = query;
    if (typeof closest !== "boolean")
      throw mismatch("bad-option", "closest", "true or false", closest);
    const starts = sources.filter((cell) => terrain.isOpen(cell));
    const goals = targets.filter((cell) => terrain.isOpen(cell));
    if (starts.length === 0) return unreachable("start-blocked");

    return budget.run((): CheapestPathResult => {
      const route = goals.length > 0 ? this.route(starts, goals, budget) : undefined;
      if (route) return { status: "found", cost: route.cost, steps: route.steps, path: route.path };
      const failure = unreachable(goals.length === 0 ? "goal-blocked" : "disconnected");
      const nearest = closest && this.closest(starts, targets, goals.length === 0, budget);
      return nearest ? { ...failure, closest: nearest } : failure;
    });
  }

  private route(starts: number[], goals: number[], budget: Budget): CostRoute | undefined {
    const { terrain, steps } = this;
    steps.hasFlooded = false;
    const isPair = starts.length === 1 && goals.length === 1;
    const start = cellAt(terrain.cols, starts[0]);
    const goal = cellAt(terrain.cols, goals[0]);
    if (!this.isSurveyed) {
      // A near goal may well be found in less time than a survey takes.
      const patience = terrain.values.length / CELLS_A_TRY;
      const gap = Math.abs(start.row - goal.row) + Math.abs(start.col - goal.col);
      const route = 4 * gap < patience && steps.route(starts, goals, budget, patience);
      if (route) return route;
      if (isPair || !terrain.isEven) this.survey();
    }
    const search = isPair && (this.prepared ?? this.jumps);
    if (!search) return steps.route(starts, goals, budget);
    const bends = search.bends(start, goal, budget);
    return bends && unroll(bends, terrain, budget);
  }

  private closest(
    starts: number[],
    targets: number[],
    areWalls: boolean,
    budget: Budget,
  ): CostRoute | undefined {
    const { terrain, steps } = this;
    const nearest = (accepts: (cell: number) => boolean): number[] =>
      nearestCells(terrain, targets, accepts, budget);
    // The open cell beside a wall can usually be reached, which spares a flood.
    const route =
      areWalls &&
      this.route(
        starts,
        nearest((cell) => terrain.isOpen(cell)),
        budget,
      );
    if (route) return route;
    if (!steps.hasFlooded) steps.route(starts, [], budget);
    return this.route(
      starts,
      nearest((cell) => steps.search.isSettled(cell)),
      budget,
    );
  }
}
