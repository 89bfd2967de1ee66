import type { Frontier } from "../cheapest/frontier";
import { StepSearch } from "../cheapest/step-search";
import { discard, table } from "../memory";
import type { Budget } from "../search/budget";
import type { Ground } from "./ground";
import { CLIMB, GRADE, LENGTH, type Measure, PEAK, SLOPE, TIME } from "./measures";
import { METRES_A_MINUTE, TrailTurns } from "./turns";
import { type Constraints, Walk } from "./walk";
import type { Surroundings } from "./walker";

export const MINIMIZE = ["time", "length", "climb", "peak"] as const;

/**
 * What a trail has least of: walking time; level length; climb, and then length; or the height of
 * its highest point, and then time.
 */
export type Minimize = (typeof MINIMIZE)[number];

/** The states between two calls of `onWork`. */
const SLICE = 2 ** 12;

/** Runs a search to its end, and says whether it found its goal. */
export function finds(search: StepSearch, budget: Budget, { onWork }: Surroundings): boolean {
  for (;;) {
    const outcome = search.advance(budget, budget.spent + SLICE);
    if (outcome === "paused") onWork?.(budget.spent);
    else return outcome === "found";
  }
}

/** The searches between two cells of the ground. */
export class Planner {
  private readonly frontiers: Frontier[] = [];
  /** Those of the latest trail. */
  private readonly fields: Float64Array[] = [];

  constructor(
    private readonly ground: Ground,
    private readonly maxGrade: number,
    private readonly budget: Budget,
    private readonly surroundings: Surroundings,
  ) {}

  /** The cells of the best trail between two open cells, if there is one. */
  best(start: number, goal: number, minimize: Minimize, turnCost: number): number[] | undefined {
    discard(...this.fields.splice(0));
    const constraints = this.constraintsFor(start, goal, minimize);
    if (!constraints) return undefined;
    const [measure, rate] =
      minimize === "time" || minimize === "peak" ? [TIME, 1] : [LENGTH, METRES_A_MINUTE];
    if (turnCost === 0)
      return this.search(new Walk(this.ground, goal, measure, constraints), start)?.waypoints(
        this.budget,
      );

    // What is left to go with no regard for turns is so close an estimate that few of a cell's 16
    // headings are ever tried.
    const back = new Walk(this.ground, start, measure, constraints, true);
    const rests = this.field();
    const least = this.search(back, goal, 0, (cell, { cost }) => {
      rests[cell] = cost;
    })?.cost;
    if (least === undefined) return undefined;
    const walk = new Walk(this.ground, goal, measure, constraints);
    walk.turns = new TrailTurns(this.ground, rate * turnCost);
    // Where the search back did not come, the whole way through is no less than its best.
    if (least < Infinity)
      walk.atLeast = (cell, row, col) =>
        cell === goal ? 0 : rests[cell] || least - back.estimate(cell, row, col);
    return this.search(walk, start)?.waypoints(this.budget);
  }

  /** The least grade limit above the present one that gives a trail. */
  leastGrade(start: number, goal: number): number | undefined {
    if (this.maxGrade === Infinity) return undefined;
    return this.search(new Walk(this.ground, goal, GRADE, {}), start, this.maxGrade)?.cost;
  }

  /** The least slope limit that gives a trail or, if the grade is in the way too, any way at all. */
  leastSlope(start: number, goal: number): number | undefined {
    if (!this.ground.hasMetSlope) return undefined;
    const ground = this.ground.atAnySlope();
    if (!ground.isOpen(start) || !ground.isOpen(goal)) return undefined;
    for (const maxGrade of new Set([this.maxGrade, Infinity])) {
      const walk = new Walk(ground, goal, SLOPE, { maxGrade });
      const search = this.search(walk, start, ground.slopeAt(start));
      if (search) return search.cost;
    }
    return undefined;
  }

  /**
   * The quickest way to a cell may be too high for the best trail through it. So where a height or a
   * climb comes first, one search finds its least, and that bounds the next.
   */
  private constraintsFor(start: number, goal: number, minimize: Minimize): Constraints | undefined {
    const { ground, maxGrade } = this;
    const walkBy = (measure: Measure): Walk => new Walk(ground, goal, measure, { maxGrade });
    if (minimize === "peak") {
      const highest = Math.max(ground.values[start], ground.values[goal]);
      const ceiling = this.search(walkBy(PEAK), start, highest)?.cost;
      return ceiling === undefined ? undefined : { maxGrade, ceiling };
    }
    if (minimize !== "climb") return { maxGrade };
    // It starts from 1, so that 0 is a cell not reached; and goes on to every cell that ties.
    const climbs = this.field();
    const walk = walkBy(CLIMB);
    walk.stopsAtGoal = false;
    this.search(walk, start, 1, (cell, { cost }, search) => {
      climbs[cell] = cost;
      if (cell === goal) search.bound = cost;
    });
    return climbs[goal] > 0 ? { maxGrade, climbs } : undefined;
  }

  /** A number for each cell. */
  private field(): Float64Array {
    const field = table(Float64Array, this.ground.values.length);
    this.fields.push(field);
    return field;
  }

  /** The search that sets out from a cell with a cost, if it finds its goal. */
  private search(
    walk: Walk,
    start: number,
    cost = 0,
    onVisit?: (cell: number, frontier: Frontier, search: StepSearch) => void,
  ): StepSearch | undefined {
    const search = new StepSearch(walk, [start], Infinity, this.frontiers, cost);
    search.onVisit = onVisit && ((cell, frontier) => onVisit(cell, frontier, search));
    const isFound = finds(search, this.budget, this.surroundings);
    search.release();
    return isFound ? search : undefined;
  }
}
