import type {
  Cell,
  CellSize,
  Grid,
  Limit,
  TrailFound,
  TrailOptions,
  TrailResult,
  WalkingTimesOptions,
  WalkingTimesResult,
} from "@gridwave/core";
import {
  Ground,
  type Surroundings,
  trailAround,
  Water,
  walkingTimesAround,
} from "@gridwave/core/checks";
import { roundTo } from "../text/numbers";
import type { Solver } from "./problem";

/** A heightmap, and what closes parts of it that the library does not know of. */
interface Heightmap {
  grid: Grid;
  cellSize: CellSize;
  /** Cells to keep out of, by their index. */
  isAvoided?: ((cell: number) => boolean) | undefined;
  water?: Water | undefined;
  onWork?: Surroundings["onWork"];
}

export interface TrailQuestion extends TrailOptions, Heightmap {}

export interface ReachQuestion extends WalkingTimesOptions, Heightmap {}

/** How long the walk to each cell takes. */
export interface Times {
  /** −1 where a cell is not reached. */
  readonly minutes: Grid;
  /** The times to outline or colour, in minutes. */
  readonly limits: readonly number[];
  readonly from: readonly Cell[];
}

/** The question with the water closed, as it is on a georeferenced map unless the user opens it. */
export function withWaterClosed<Question extends Heightmap>(question: Question): Question {
  return { ...question, water: new Water(new Ground(question.grid, question.cellSize)) };
}

function surroundingsOf({ isAvoided, water, onWork }: Heightmap): Surroundings {
  return { isClosed: (cell) => Boolean(isAvoided?.(cell) || water?.has(cell)), onWork };
}

export function walkingTimesOf(question: ReachQuestion): WalkingTimesResult {
  const { grid, isAvoided, water, onWork, ...options } = question;
  return walkingTimesAround(grid, options, surroundingsOf(question));
}

export type TrailAnswer = Exclude<TrailResult, Limit>;

export const trail: Solver<TrailQuestion, TrailAnswer> = {
  summary: "Plan a walking trail across a heightmap",

  solve(question, budget) {
    const { grid, isAvoided, water, onWork, ...options } = question;
    return trailAround(grid, { ...options, ...budget }, surroundingsOf(question));
  },

  printAnswer(_, answer) {
    if (answer.status !== "found") return ["-1\n"];
    const stages = answer.stages?.map((stage, at) => `stage ${at + 1}: ${spellTrail(stage)}\n`);
    return [`${spellTrail(answer)}\n`, ...(stages ?? [])];
  },
};

type Figures = Omit<TrailFound, "status" | "path">;

function spellTrail({ minutes, length, climb, descent, steepest, high }: Figures): string {
  return [
    spellMinutes(minutes),
    spellLength(length),
    `up ${spellMetres(climb)}`,
    `down ${spellMetres(descent)}`,
    `steepest ${roundTo(steepest, 1)}%`,
    `highest ${roundTo(high, 1)} m`,
  ].join(", ");
}

function spellMinutes(minutes: number): string {
  if (minutes < 10) return `${roundTo(minutes, 1)} min`;
  const whole = Math.round(minutes);
  if (whole < 60) return `${whole} min`;
  // Tobler's time grows without bound on a cliff, and then only its size means anything.
  return whole < 600_000 ? `${Math.floor(whole / 60)} h ${whole % 60} min` : "over 10000 h";
}

export function spellLength(metres: number): string {
  return metres < 1000 ? spellMetres(metres) : `${(metres / 1000).toFixed(2)} km`;
}

export function spellMetres(metres: number): string {
  return `${roundTo(metres, Math.abs(metres) < 10 ? 1 : 0)} m`;
}
