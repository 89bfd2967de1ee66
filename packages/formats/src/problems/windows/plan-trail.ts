import type { Cell, Limit, TrailFound, TrailOptions, Unreachable } from "@gridwave/core";
import { Ground, METRES_A_MINUTE, turnMinutes } from "@gridwave/core/checks";
import {
  covers,
  hull,
  intoWindow,
  outOfWindow,
  overlap,
  padded,
  type Window,
  windowAt,
} from "../../raster/window";
import { describeNoTrail, type NoTrail } from "../no-trail";
import { type TrailAnswer, type TrailQuestion, trail, walkingTimesOf } from "../trail";
import { canReadAll, doubled, Fence, type Land, type Landscape, readLand } from "./land";
import { TOP_SPEED, windowAround, windowBetween } from "./range";

/** A trail's options, in the whole input's rows and columns. */
interface Trip extends Omit<TrailOptions, "cellSize" | "friction" | "from" | "to" | "via"> {
  /** The start, any stops and the goal. */
  readonly stops: readonly Cell[];
}

export interface Plan {
  readonly land: Land;
  /** In the rows and columns of the land's window. */
  readonly question: TrailQuestion;
  /** These two are in the whole input's. */
  readonly answer: TrailAnswer | Limit;
  readonly why?: NoTrail;
  /** Whether `why` holds only of the land that was read. That there is no trail holds of all. */
  readonly isPartial?: boolean;
}

/** The first window is large enough to prove a trail that makes good 2.7 km/h as the crow flies. */
const FIRST_GUESS = { detour: 2.2, spareMetres: 500 };

/** Finds the trail that the whole landscape would give, reading ever more until that is proved. */
export async function planTrail(landscape: Landscape, trip: Trip): Promise<Plan> {
  const { minimize = "time" } = trip;
  const isBounded = minimize === "time" || minimize === "length";
  let wanted = isBounded ? firstWindow(landscape, trip) : landscape.bounds;
  let purpose = isBounded ? "to hold this walk" : `to find the least ${minimize}`;
  for (;;) {
    const land = await readLand(landscape, wanted, purpose);
    const fence = new Fence(landscape, land);
    const { stops, maxWork, ...options } = trip;
    const cells = stops.map((stop) => intoWindow(land.window, stop));
    const asked = { ...options, from: cells[0], via: cells.slice(1, -1), to: cells.at(-1) };
    const fenced = { ...asked, ...fence.footing };
    const answer = trail.solve(fenced, { maxWork });
    const plan = { land, question: { ...asked, ...land.footing }, answer };
    if (answer.status === "limit") return plan;

    wanted = doubled(land.inner);
    if (answer.status === "found") {
      const isAll = covers(land.inner, landscape.bounds);
      const needed = isAll ? land.inner : windowToProve(landscape, land, trip, answer);
      if (covers(land.inner, needed))
        return { ...plan, answer: moved(answer, (cell) => outOfWindow(land.window, cell)) };
      // A trail that the window forced round may ask for far more than the best one will.
      wanted = hull([land.inner, overlap(needed, wanted)]);
      purpose = "to prove that no other trail is better";
    } else {
      const failure = explained(landscape, land, fence, fenced, answer);
      if (failure) return { ...plan, ...failure };
      purpose = "no trail keeps near the stops, and to look further";
    }
  }
}

function firstWindow(landscape: Landscape, trip: Trip): Window {
  const { stops } = trip;
  const windows = stops.slice(1).map((to, at) => {
    const from = stops[at];
    const [width, height] = landscape.scale.sidesIn(from.row);
    const crow = Math.hypot(width * (to.col - from.col), height * (to.row - from.row));
    const metres = FIRST_GUESS.detour * crow + FIRST_GUESS.spareMetres;
    return rivalsOf(landscape, trip, at, metres);
  });
  return hull(windows);
}

/** A window outside which no trail can be better than this one. */
function windowToProve(landscape: Landscape, land: Land, trip: Trip, found: TrailFound): Window {
  const ground = new Ground(land.footing.grid, land.footing.cellSize);
  let start = 0;
  const windows = (found.stages ?? [found]).map(({ minutes, length, steps }, stage) => {
    const turns = turnMinutes(ground, found.path.slice(start, start + steps + 1), trip.turnCost);
    start += steps;
    const metres =
      trip.minimize === "length"
        ? length + METRES_A_MINUTE * turns
        : ((minutes + turns) * TOP_SPEED) / land.leastFriction;
    return rivalsOf(landscape, trip, stage, metres);
  });
  return hull(windows);
}

/** A window that no way of a stage can leave without walking more than so many metres within it. */
function rivalsOf(landscape: Landscape, trip: Trip, stage: number, metres: number): Window {
  const [from, to] = trip.stops.slice(stage);
  // Friction that has not been read may be any lower, so only the ways out and back in count.
  return landscape.friction && trip.minimize !== "length"
    ? windowAround(landscape, [from, to], metres / 2)
    : windowBetween(landscape, from, to, metres);
}

/** The same trail in other rows and columns. */
export function moved(found: TrailFound, move: (cell: Cell) => Cell): TrailFound {
  const stages = found.stages?.map((stage) => ({ ...stage, summit: move(stage.summit) }));
  const path = found.path.map(move);
  return { ...found, summit: move(found.summit), ...(stages && { stages }), path };
}

/** Why there is no trail, unless more must be read to tell. */
function explained(
  landscape: Landscape,
  land: Land,
  fence: Fence,
  question: TrailQuestion,
  answer: Extract<TrailAnswer, Unreachable>,
): Pick<Plan, "answer" | "why" | "isPartial"> | undefined {
  const hasSearchMet = fence.wasMet;
  if (hasSearchMet && canReadAll(landscape)) return undefined;
  const why = describeOn(land, question, answer);
  // Looking for the nearest usable cell meets the fence, and that is no search.
  if (why.blocked ? !hasSearchMet && isNearest(landscape, land, why) : !fence.wasMet)
    return { answer, why };
  if (canReadAll(landscape)) return undefined;

  const { leastGrade, leastSlope, ...certain } = answer;
  const hasCause = why.isWater || (leastGrade ?? leastSlope) !== undefined;
  const { from, via = [], to, maxGrade, maxSlope, moves } = question;
  const isShutIn = (end: Cell | undefined): boolean => {
    const own = new Fence(landscape, land);
    walkingTimesOf({ ...own.footing, from: end, maxGrade, maxSlope, moves });
    return !own.wasMet;
  };
  const ends = [from, ...via, to].slice(answer.stage).slice(0, 2);
  const isCertain = why.blocked || (hasCause && ends.some(isShutIn));
  return isCertain ? { answer: certain, why, isPartial: true } : undefined;
}

/** `describeNoTrail`, in the whole input's rows and columns. */
export function describeOn(
  { window }: Land,
  ...failure: Parameters<typeof describeNoTrail>
): NoTrail {
  const why = describeNoTrail(...failure);
  if (!why.blocked) return why;
  const { cell, nearest } = why.blocked;
  const cells = {
    cell: outOfWindow(window, cell),
    nearest: nearest && outOfWindow(window, nearest),
  };
  return { ...why, blocked: { ...why.blocked, ...cells } };
}

/** Whether no cell that was left unread could be nearer to a blocked end than the one found. */
export function isNearest({ bounds }: Landscape, { inner }: Land, { blocked }: NoTrail): boolean {
  if (!blocked?.nearest) return covers(inner, bounds);
  const { cell, nearest } = blocked;
  const gap = Math.ceil(Math.hypot(nearest.row - cell.row, nearest.col - cell.col));
  return covers(inner, overlap(padded(windowAt(cell), gap), bounds));
}
