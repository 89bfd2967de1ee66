import {
  type Grid,
  type Limit,
  type TrailFound,
  type TrailOptions,
  type TrailResult,
  trailPath,
} from "@gridwave/core";
import { roundTo } from "../text/numbers";
import type { Solver } from "./problem";

export interface TrailQuestion extends TrailOptions {
  grid: Grid;
}

export type TrailAnswer = Exclude<TrailResult, Limit>;

export const trail: Solver<TrailQuestion, TrailAnswer> = {
  summary: "Plan a walking trail across a heightmap",

  solve({ grid, ...options }, budget) {
    const result = trailPath(grid, { ...options, ...budget });
    // The time up a sheer cliff overflows, and JSON has no Infinity.
    if (result.status === "found") result.minutes = Math.min(result.minutes, Number.MAX_VALUE);
    return result;
  },

  printAnswer: (_, answer) => [`${answer.status === "found" ? spellTrail(answer) : -1}\n`],
};

function spellTrail({ minutes, length, climb, descent, steepest, high }: TrailFound): string {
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

/** A least grade, rounded up to two decimals so that it works as a limit. */
export function gradeAsLimit(leastGrade: number): number {
  const nearest = roundTo(leastGrade, 2);
  return nearest >= leastGrade ? nearest : roundTo(nearest + 0.01, 2);
}
