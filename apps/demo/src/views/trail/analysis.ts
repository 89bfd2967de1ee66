import { type Cell, type CellSize, GridwaveError, type TrailFound } from "@gridwave/core";
import {
  describeNoTrail,
  type NoTrail,
  type Questions,
  solvers,
  walkingTimesOf,
  withWaterClosed,
} from "@gridwave/formats/problems";
import { terrainOf } from "@gridwave/formats/raster";
import { conversions, type Scenes } from "@gridwave/formats/scenes";
import { wordError, wordMessage } from "../../files/messages";
import { type Outcome, routeOf } from "../../search/outcome";
import type { Diagnostic } from "../../words/diagnostic";
import { type Relief, reliefOf } from "../grid/relief";
import { type ClosedGround, closedGround } from "./closed-ground";

export interface Analysis {
  readonly relief: Relief;
  /** Why the scene was not searched. It then has only its relief. */
  readonly refusal?: Diagnostic;
  /** What was done to measure it. */
  readonly notes?: readonly Diagnostic[];
  readonly outcome?: Outcome;
  readonly closed?: ClosedGround;
  /** 1 for each cell within an hour of the start, if the scene asks. */
  readonly reach?: Uint8Array;
  readonly noTrail?: NoTrail;
  readonly trail?: Omit<TrailFound, "status" | "steps" | "path">;
  /** The metres walked to each cell of the route. */
  readonly along?: Float64Array;
}

export async function analyse(scene: Scenes["trail"], isSketch = false): Promise<Analysis> {
  const relief = reliefOf(scene.grid);
  if (isSketch) return { relief };
  try {
    return { relief, ...(await search(scene)) };
  } catch (error) {
    if (error instanceof GridwaveError) return { relief, refusal: wordError(error) };
    throw error;
  }
}

async function search(scene: Scenes["trail"]): Promise<Omit<Analysis, "relief">> {
  const { grid, cellSize, notes } = await terrainOf(scene, scene.cellSize);
  const asked = { ...conversions.trail.questionOf(scene), grid, cellSize };
  const question = scene.georeference && !scene.crossWater ? withWaterClosed(asked) : asked;
  const answer = solvers.trail.solve(question, {});
  const noTrail = answer.status === "unreachable" ? describeNoTrail(question, answer) : undefined;
  const outcome = { status: answer.status, route: routeOf(grid, answer) };
  const ground = {
    closed: closedGround(question),
    reach: scene.reach ? reachOf(question) : undefined,
  };
  const found = { notes: notes.map(wordMessage), ...ground, outcome, noTrail };
  if (answer.status !== "found") return found;
  const { status, steps, path, ...trail } = answer;
  const along = distancesAlong(path, cellSize);
  return { ...found, trail, along, outcome: { ...outcome, facts: trail } };
}

function reachOf(question: Questions["trail"]): Uint8Array | undefined {
  const { to, via, minimize, turnCost, ...walker } = question;
  const times = walkingTimesOf({ ...walker, maxMinutes: 60 });
  if (times.status !== "found") return undefined;
  const { values } = times.minutes;
  return new Uint8Array(values.length).map((_, cell) => Number(values[cell] >= 0));
}

function distancesAlong(path: readonly Cell[], size: CellSize): Float64Array {
  const { width, height } = typeof size === "number" ? { width: size, height: size } : size;
  const along = new Float64Array(path.length);
  for (let at = 1; at < path.length; at++) {
    const [from, to] = [path[at - 1], path[at]];
    const metres = (side: number | ArrayLike<number>): number =>
      typeof side === "number" ? side : side[to.row];
    along[at] =
      along[at - 1] +
      Math.hypot((to.col - from.col) * metres(width), (to.row - from.row) * metres(height));
  }
  return along;
}
