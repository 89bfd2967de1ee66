import type { Cell, Grid, Limit, Unreachable, WalkingTimesOptions } from "@gridwave/core";
import { Ground } from "@gridwave/core/checks";
import { intoWindow } from "../../raster/window";
import { roundTo } from "../../text/numbers";
import type { NoTrail } from "../no-trail";
import { type ReachQuestion, walkingTimesOf } from "../trail";
import { doubled, Fence, type Land, type Landscape, readLand } from "./land";
import { describeOn, isNearest } from "./plan-trail";
import { TOP_SPEED, windowAround } from "./range";

interface ReachOptions
  extends Omit<WalkingTimesOptions, "cellSize" | "friction" | "from" | "maxMinutes"> {
  /** In the whole input's rows and columns. */
  readonly starts: readonly Cell[];
  /** Minutes, the least first. */
  readonly limits: readonly number[];
}

/** The ground within a time of the nearest start. */
interface ReachedArea {
  readonly minutes: number;
  readonly cells: number;
  readonly squareMetres: number;
}

interface Reach {
  readonly land: Land;
  /** This and `minutes` are in the rows and columns of the land's window. */
  readonly question: ReachQuestion & { from: Cell[] };
  readonly minutes?: Grid;
  readonly answer: { status: "found"; areas: ReachedArea[] } | Unreachable | Limit;
  /** Why each start that is closed is so, and whether its nearest usable cell is only of the land read. */
  readonly closed: readonly { why: NoTrail; isPartial: boolean }[];
}

/** Finds what lies within each time, reading as far as a walker gets. */
export async function planReach(landscape: Landscape, reach: ReachOptions): Promise<Reach> {
  const { starts, limits, ...options } = reach;
  const maxMinutes = Math.max(...limits);
  for (let wanted = windowAround(landscape, starts, maxMinutes * TOP_SPEED); ; ) {
    const land = await readLand(landscape, wanted, `to hold a walk of ${maxMinutes} minutes`);
    const fence = new Fence(landscape, land);
    const from = starts.map((start) => intoWindow(land.window, start));
    const times = walkingTimesOf({ ...options, ...fence.footing, from, maxMinutes });
    const question = { ...options, ...land.footing, from };
    if (times.status === "limit") return { land, question, answer: times, closed: [] };
    // Friction below 1 takes a walker further.
    wanted = doubled(land.inner);
    if (fence.wasMet) continue;

    const minutes = times.status === "found" ? times.minutes : undefined;
    const closed = from
      .filter(({ row, col }) => minutes?.values[row * minutes.cols + col] !== 0)
      .map((start) => {
        const failure = { status: "unreachable", reason: "start-blocked" } as const;
        const why = describeOn(land, { ...options, ...fence.footing, from: start }, failure);
        return { why, isPartial: !isNearest(landscape, land, why) };
      });
    if (times.status !== "found") return { land, question, answer: times, closed };
    const ground = new Ground(question.grid, question.cellSize);
    const areas = limits.map((limit) => areaWithin(times.minutes, limit, ground));
    return { land, question, minutes: times.minutes, answer: { status: "found", areas }, closed };
  }
}

function areaWithin({ rows, cols, values }: Grid, minutes: number, ground: Ground): ReachedArea {
  let [cells, squareMetres] = [0, 0];
  for (let row = 0; row < rows; row++) {
    let count = 0;
    for (let cell = row * cols; cell < (row + 1) * cols; cell++)
      if (values[cell] >= 0 && values[cell] <= minutes) count++;
    cells += count;
    squareMetres += count * ground.areaIn(row);
  }
  return { minutes, cells, squareMetres };
}

export function spellArea({ minutes, squareMetres }: ReachedArea): string {
  const area =
    squareMetres < 100_000
      ? `${roundTo(squareMetres, 0)} m²`
      : `${(squareMetres / 1e6).toFixed(2)} km²`;
  return `${minutes} min: ${area}`;
}
