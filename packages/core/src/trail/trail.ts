import { mismatch } from "../error";
import { type Cell, cellAt, type Ends, endsOf, type Grid, indexOf } from "../grid/grid";
import { checkFinite, overflow } from "../limits";
import { checkChoice, checkOptions, ROUTE_OPTIONS } from "../options";
import { type Found, type Limit, type Unreachable, unreachable } from "../result";
import { Budget, type BudgetOptions } from "../search/budget";
import { DEFAULT_MAX_SLOPE, type Ground } from "./ground";
import { MINIMIZE, type Minimize, Planner } from "./planner";
import { type Profile, profileOf, totalOf } from "./profile";
import { DEFAULT_TURN_COST } from "./turns";
import { groundFor, type Surroundings, WALKER_OPTIONS, type WalkerOptions } from "./walker";

export interface TrailOptions extends Ends, WalkerOptions, BudgetOptions {
  /** The default is `"time"`. */
  minimize?: Minimize | undefined;
  /** Stops, in order. Each stage is the best by itself, and a turn at a stop is free. */
  via?: readonly Cell[] | undefined;
  /**
   * Minutes for turning right round, which steer the choice and are no part of `minutes`. The
   * default is 0.25, and 0 has no regard for turns.
   */
  turnCost?: number | undefined;
}

export interface TrailFound extends Found<Cell>, Profile {
  /** With `via`, each stage's own figures. */
  stages?: (Profile & { steps: number })[];
}

interface NoTrail extends Unreachable {
  /** With `via`, the first stage that has no trail, from 0. `reason` speaks of its own ends. */
  stage?: number;
  /** When `maxGrade` alone leaves no trail, the least that would give one. */
  leastGrade?: number;
  /** When `maxSlope` bars the way, the least that would open it. */
  leastSlope?: number;
}

export type TrailResult = TrailFound | NoTrail | Limit;

/**
 * Finds the best trail over heights in metres. Exact; O(n log n) for n cells at worst.
 *
 * @example
 * const hill = gridFrom([[0, 30, 0], [0, 2, 0]]);
 * const trail = trailPath(hill, { to: { row: 0, col: 2 }, cellSize: 30, maxGrade: 10 });
 * if (trail.status === "found") console.log(trail.climb, trail.summit); // → 2 { row: 1, col: 1 }
 */
export function trailPath(grid: Grid, options: TrailOptions): TrailResult {
  return trailAround(grid, options, {});
}

export function trailAround(
  grid: Grid,
  options: TrailOptions,
  surroundings: Surroundings,
): TrailResult {
  checkOptions(options, [...ROUTE_OPTIONS, ...WALKER_OPTIONS, "minimize", "via", "turnCost"]);
  const {
    minimize = "time",
    turnCost = DEFAULT_TURN_COST,
    via = [],
    maxGrade = Infinity,
  } = options;
  const ground = groundFor(grid, options, surroundings);
  checkChoice("minimize", minimize, MINIMIZE);
  checkFinite("turnCost", turnCost);
  if (!Array.isArray(via)) throw mismatch("bad-option", "via", "an array of cells", via);
  const [start, goal] = endsOf(ground, options);
  const stops = [
    start,
    ...Array.from(via, (cell, at) => indexOf(ground, cell, `via[${at}]`)),
    goal,
  ];
  const budget = new Budget(options);
  const planner = new Planner(ground, maxGrade, budget, surroundings);

  return budget.run((): TrailResult => {
    const paths: Cell[][] = [];
    const failures: NoTrail[] = [];
    let length = 1;
    for (let stage = 0; stage + 1 < stops.length; stage++) {
      const [from, to] = stops.slice(stage, stage + 2);
      const blocked = ground.isOpen(from) ? !ground.isOpen(to) && "goal-blocked" : "start-blocked";
      // Once a stage has failed, all that matters of the rest is whether they would.
      const wanted =
        failures.length > 0 ? (["length", 0] as const) : ([minimize, turnCost] as const);
      const cells = blocked ? undefined : planner.best(from, to, wanted[0], wanted[1]);
      if (cells) {
        length += cells.length - 1;
        budget.checkRoute(length);
        paths.push(cells.map((cell) => cellAt(ground.cols, cell)));
      } else {
        const leastGrade = blocked ? undefined : planner.leastGrade(from, to);
        const leastSlope = planner.leastSlope(from, to);
        failures.push({ ...unreachable(blocked || "disconnected"), stage, leastGrade, leastSlope });
      }
    }
    return failures.length > 0 ? noTrail(failures, options) : trailAlong(ground, paths, options);
  });
}

/** The first failure, with the limits that would mend them all. */
function noTrail(failures: readonly NoTrail[], options: TrailOptions): NoTrail {
  const { via = [], maxSlope = DEFAULT_MAX_SLOPE } = options;
  const [{ reason, stage }] = failures;
  const [leastGrade, leastSlope] = (["leastGrade", "leastSlope"] as const).map((limit) =>
    failures.reduce((most, failure) => Math.max(most, failure[limit] ?? NaN), 0),
  );
  return {
    ...unreachable(reason),
    ...(via.length > 0 && { stage }),
    ...(leastGrade >= 0 && { leastGrade }),
    ...(leastSlope > maxSlope && { leastSlope }),
  };
}

function trailAlong(
  ground: Ground,
  paths: readonly Cell[][],
  { maxGrade = Infinity }: TrailOptions,
): TrailFound {
  const stages = paths.map((path) => {
    const profile = profileOf(ground, path);
    // Only the rounding of its heights can have put a leg past the limit.
    return { ...profile, steepest: Math.min(profile.steepest, maxGrade), steps: path.length - 1 };
  });
  const total = totalOf(ground, stages);
  for (const sum of ["minutes", "length", "climb", "descent"] as const)
    if (!Number.isFinite(total[sum])) throw overflow(`the sum of the trail's ${sum}`);
  const steps = stages.reduce((sum, stage) => sum + stage.steps, 0);
  const path = paths.flatMap((cells, at) => (at > 0 ? cells.slice(1) : cells));
  return { status: "found", ...total, ...(stages.length > 1 && { stages }), steps, path };
}
