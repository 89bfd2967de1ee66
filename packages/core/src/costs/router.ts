import type { Frontier } from "../cheapest/frontier";
import { type Outcome, run, type Search } from "../cheapest/search";
import { StepSearch } from "../cheapest/step-search";
import { closestRoute } from "../grid/closest";
import { cellAt } from "../grid/grid";
import { discard, isRationed } from "../memory";
import { type Limit, limit, type Unreachable, unreachable } from "../result";
import type { Budget } from "../search/budget";
import type { Task } from "../search/task";
import { BitGrid } from "./bit-grid";
import { BucketSearch } from "./bucket-search";
import { flood } from "./flood";
import { Goals } from "./goals";
import { JumpSearch } from "./jump-search";
import type { Landmarks } from "./landmarks";
import type { Pockets } from "./pockets";
import { EvenTurns, type Query } from "./query";
import { type CostRoute, routeAlong } from "./route";
import type { Subgoals } from "./subgoals";
import type { Terrain } from "./terrain";

export type CheapestPathResult =
  ({ status: "found" } & CostRoute) | (Unreachable & { closest?: CostRoute }) | Limit;

/** Surveying this many cells takes about as long as visiting one or two. */
const CELLS_A_TRY = 256;
/** Keys hold estimates, whose rounding must not end a search. A route found is checked exactly. */
const KEY_SLACK = 1 + 2 ** -20;

/** How a query is tried, in turn: before the survey, by an accelerator, and by the plain search. */
const [NEAR, ACCELERATED] = [0, 1];

/** Answers queries on one terrain, each by the quickest search that accepts it. */
export class Router {
  /** The open cells, once surveyed, if jump points accept the terrain. */
  bits: BitGrid | undefined;
  // What a `Pathfinder` adds: a search to stand in for jump points, or else a sharper estimate; and
  // what it has learnt of walled-off goals.
  subgoals: Subgoals | undefined;
  landmarks: Landmarks | undefined;
  pockets: Pockets | undefined;
  private readonly buckets: BucketSearch[] = [];
  private avoided: Uint8Array | undefined;
  private isSurveyed = false;

  /** @param frontiers Those that no search is using. */
  constructor(
    private readonly terrain: Terrain,
    readonly frontiers: Frontier[],
  ) {}

  /** Reads the whole grid, for what makes a long search faster. */
  survey(avoided: readonly number[] = []): void {
    if (this.isSurveyed) return;
    this.terrain.tiles.survey();
    if (JumpSearch.accepts(this.terrain)) this.bits = new BitGrid(this.terrain);
    this.mark(avoided, 1);
    this.isSurveyed = true;
  }

  /** Does some work for a query, with the cells that it avoids closed for just that long. */
  during<Result>({ avoided }: Query, budget: Budget, work: () => Result): Result | Limit {
    if (avoided.length === 0) return budget.run(work);
    this.avoided ??= new Uint8Array(this.terrain.values.length);
    this.terrain.avoided = this.avoided;
    this.mark(avoided, 1);
    try {
      return budget.run(work);
    } finally {
      this.mark(avoided, 0);
      this.terrain.avoided = undefined;
    }
  }

  *answer(query: Query, budget: Budget): Task<CheapestPathResult> {
    const { terrain } = this;
    const starts = query.sources.filter((cell) => terrain.isOpen(cell));
    const goals = query.targets.filter((cell) => query.within > 0 || terrain.isOpen(cell));
    if (starts.length === 0) return unreachable("start-blocked");
    const route = goals.length > 0 ? yield* this.route(starts, goals, query, budget) : "exhausted";
    if (typeof route === "object" && route.cost <= query.limit)
      return { status: "found", cost: route.cost, steps: route.steps, path: route.path };
    if (route !== "exhausted") return limit("maxCost");
    const failure = unreachable(goals.length === 0 ? "goal-blocked" : "disconnected");
    const closest = query.closest && (yield* this.closest(starts, goals, query, budget));
    if (!closest) return failure;
    return closest.cost <= query.limit ? { ...failure, closest } : limit("maxCost");
  }

  private *route(
    starts: number[],
    cells: number[],
    query: Query,
    budget: Budget,
  ): Task<CostRoute | Outcome> {
    const { terrain } = this;
    const pockets = query.within === 0 ? this.pockets : undefined;
    if (pockets?.part(starts, cells)) return "exhausted";
    // A near goal may well be found in less time than a survey takes.
    const patience = terrain.values.length / CELLS_A_TRY;
    const isNear = !this.isSurveyed && 4 * this.gapBetween(starts[0], cells[0]) < patience;
    for (let stage = isNear ? NEAR : ACCELERATED; ; stage++) {
      if (stage === ACCELERATED) this.survey(query.avoided);
      else this.dropBuckets();
      const search = this.begin(starts, cells, query, stage !== ACCELERATED);
      try {
        const outcome = yield* pockets && !terrain.avoided
          ? pockets.run(search, starts, cells, budget)
          : run(search, budget, stage === NEAR ? patience : Infinity);
        if (outcome === "found")
          return routeAlong(terrain, search.waypoints(budget), query, budget);
        if (outcome === "exhausted" || outcome === "beyond") return outcome;
      } finally {
        search.release();
      }
    }
  }

  /** @param isPlain Whether to do without accelerators. */
  private begin(starts: number[], cells: number[], query: Query, isPlain: boolean): Search {
    const { terrain, bits, frontiers } = this;
    const { within, turns } = query;
    const { least } = terrain.tiles;
    const bound = query.limit * KEY_SLACK;
    const [start] = starts;
    const [goal] = cells;
    const isAlone = cells.length === 1 && within === 0;
    if (bits && isAlone && starts.length === 1) {
      const length = least > 0 ? bound / least : Infinity;
      return (
        (terrain.avoided ? undefined : this.subgoals?.begin(start, goal, length)) ??
        new JumpSearch(terrain, bits, start, goal, length, frontiers)
      );
    }
    const guide = isAlone ? this.landmarks?.aim(start, cells, [0]) : undefined;
    const goals = new Goals(terrain, cells, within, turns, guide);
    if (!isPlain && starts.length === 1 && least > 0 && !turns) {
      const buckets = this.buckets.pop() ?? new BucketSearch(terrain, this.buckets);
      if (buckets.begin(starts, goals, bound)) return buckets;
      buckets.release();
      this.dropBuckets();
    }
    return new StepSearch(goals, starts, bound, frontiers);
  }

  private closest(
    starts: number[],
    goals: number[],
    query: Query,
    budget: Budget,
  ): Task<CostRoute | undefined> {
    const { terrain, pockets } = this;
    const turns = query.turns && new EvenTurns(query.turns.most, query.turns.first, -1);
    const exact = { ...query, within: 0, limit: Infinity, turns };
    const router = this;
    const reachable = {
      // The open cell beside a wall or a pocket can usually be reached, which spares a flood.
      tries: goals.length === 0 || pockets?.part(starts, goals) ? 1 : 0,
      isFloodExact: !turns,
      mayReach: (cell: number) => terrain.isOpen(cell) && !pockets?.part(starts, [cell]),
      *routeTo(cells: number[]) {
        const route = yield* router.route(starts, cells, exact, budget);
        return typeof route === "object" ? route : undefined;
      },
      flood: () => {
        this.survey(query.avoided);
        this.dropBuckets();
        return flood(terrain, starts, Infinity, budget, { frontiers: this.frontiers });
      },
    };
    return closestRoute(terrain, query.targets, reachable, budget);
  }

  /** Where memory is short, one kind of search makes way for the next. */
  private dropBuckets(): void {
    for (const buckets of isRationed() ? this.buckets.splice(0) : []) {
      buckets.discard();
      discard(buckets.costs);
    }
  }

  private mark(cells: readonly number[], isAvoided: number): void {
    const { terrain, avoided, bits } = this;
    for (let at = 0; avoided && at < cells.length; at++) {
      avoided[cells[at]] = isAvoided;
      bits?.set(cells[at], terrain.isOpen(cells[at]));
    }
  }

  private gapBetween(start: number, goal: number): number {
    const [a, b] = [cellAt(this.terrain.cols, start), cellAt(this.terrain.cols, goal)];
    return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
  }
}
