import type { Unreachable } from "@gridwave/core";
import { DEFAULT_MAX_SLOPE, Ground } from "@gridwave/core/checks";
import { roundTo } from "../text/numbers";
import { type BlockedEnd, blockedEnd } from "./blocked-end";
import { type TrailAnswer, type TrailQuestion, trail } from "./trail";

/** What closes a cell to a walker. */
type Obstacle = "no-data" | "friction" | "avoided" | "water" | "slope";

/** Why there is no trail. Each limit is rounded up, so that it works as it is printed. */
export interface NoTrail {
  /** With stops, the stage that has none, from 0. Its start or its goal may be a stop. */
  readonly stage?: number | undefined;
  /** An end that is closed, with the slope of its ground in percent. */
  readonly blocked?: (BlockedEnd & { obstacle: Obstacle; slope: number }) | undefined;
  readonly leastGrade?: number | undefined;
  readonly leastSlope?: number | undefined;
  /** Whether water bars the way. */
  readonly isWater: boolean;
}

/** It may search once more, to learn whether water is the cause. */
export function describeNoTrail(
  question: TrailQuestion,
  answer: Extract<TrailAnswer, Unreachable>,
): NoTrail {
  const {
    grid,
    cellSize,
    isAvoided,
    water,
    friction,
    via = [],
    maxSlope = DEFAULT_MAX_SLOPE,
  } = question;
  const { stage, leastGrade, leastSlope } = answer;
  const limits = { stage, leastGrade: asLimit(leastGrade), leastSlope: asLimit(leastSlope) };
  if (answer.reason === "disconnected")
    return { ...limits, isWater: water?.wasMet === true && isWaterWhy(question, answer) };

  const ground = new Ground(grid, cellSize);
  const obstacleAt = (cell: number): Obstacle | undefined => {
    if (!Number.isFinite(grid.values[cell])) return "no-data";
    if (friction && !Number.isFinite(friction.values[cell])) return "friction";
    if (isAvoided?.(cell)) return "avoided";
    if (water?.has(cell)) return "water";
    return ground.slopeAt(cell) > maxSlope ? "slope" : undefined;
  };
  const [from, to] = [question.from, ...via, question.to].slice(stage ?? 0);
  const end = blockedEnd({ grid, from, to }, answer, (cell) => obstacleAt(cell) === undefined);
  const cell = end.cell.row * grid.cols + end.cell.col;
  const obstacle = obstacleAt(cell) ?? "no-data";
  const blocked = { ...end, obstacle, slope: roundedUp(ground.slopeAt(cell)) };
  return { ...limits, blocked, isWater: obstacle === "water" };
}

/** Whether crossing water gives a trail, or at least a limit to raise where there was none. */
function isWaterWhy(question: TrailQuestion, dry: Extract<TrailAnswer, Unreachable>): boolean {
  const hasRemedy = ({ leastGrade, leastSlope }: typeof dry): boolean =>
    (leastGrade ?? leastSlope) !== undefined;
  const wet = trail.solve({ ...question, water: undefined, minimize: "length", turnCost: 0 }, {});
  return wet.status === "unreachable" ? hasRemedy(wet) && !hasRemedy(dry) : true;
}

function asLimit(percent: number | undefined): number | undefined {
  return percent === undefined ? undefined : roundedUp(percent);
}

function roundedUp(percent: number): number {
  const nearest = roundTo(percent, 2);
  return nearest >= percent ? nearest : roundTo(nearest + 0.01, 2);
}
