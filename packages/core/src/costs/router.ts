import { type Limit, type Unreachable, unreachable } from "../result";
import { Budget, type BudgetOptions } from "../search/budget";
import { endsIn, type PathEnds } from "./goals";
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

/** Answers queries on one terrain, each by the quickest search that suits it. */
export class Router {
  private readonly steps: StepSearch;

  constructor(private readonly terrain: Terrain) {
    this.steps = new StepSearch(terrain);
    terrain.survey();
  }

  find(query: PathQuery): CheapestPathResult {
    const { terrain, steps } = this;
    const [sources, targets] = endsIn(terrain, query);
    const budget = new Budget(query);
    const isOpen = (cell: number): boolean => terrain.isOpen(cell);
    const starts = sources.filter(isOpen);
    const goals = targets.filter(isOpen);
    if (starts.length === 0) return unreachable("start-blocked");
    const failure = unreachable(goals.length === 0 ? "goal-blocked" : "disconnected");

    return budget.run((): CheapestPathResult => {
      const route = goals.length > 0 && steps.route(starts, goals, budget);
      if (route) return { status: "found", ...route };
      if (!query.closest) return failure;
      const toNearest = (accepts: (cell: number) => boolean): CostRoute | undefined =>
        steps.route(starts, nearestCells(terrain, targets, accepts, budget), budget);
      const closest =
        (goals.length === 0 && toNearest(isOpen)) ||
        toNearest((cell) => steps.search.isSettled(cell));
      return closest ? { ...failure, closest } : failure;
    });
  }
}
