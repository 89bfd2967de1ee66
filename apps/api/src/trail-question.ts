import { type Grid, GridwaveError, gridFrom } from "@gridwave/core";
import { checkLimit } from "@gridwave/core/checks";
import type { Questions } from "@gridwave/formats/problems";
import type { RequestOf, Rows } from "./schemas";
import { TRAIL_LIMITS } from "./settings";

/** Refuses options that would not fit in memory. On a grid too large to weigh turns, they are free. */
export function trailQuestion(body: RequestOf<"trail">, grid: Grid): Questions["trail"] {
  const { via = [], cellSize, maxSlope, turnCost, friction } = body;
  const cells = grid.values.length;
  checkLimit("via", via.length, TRAIL_LIMITS.stops, "stops");
  if (typeof cellSize === "object" && Object.values(cellSize).some(Array.isArray))
    checkLimit("cellSize", grid.rows, TRAIL_LIMITS.sizedRows, "rows");
  if (turnCost) checkLimit("turnCost", cells, TRAIL_LIMITS.turningCells, "cells");
  return {
    ...body,
    grid,
    maxSlope: maxSlope === "none" ? Infinity : maxSlope,
    turnCost: cells > TRAIL_LIMITS.turningCells ? 0 : turnCost,
    friction: friction && frictionFrom(friction, cells),
  };
}

function frictionFrom(rows: Rows, gridCells: number): Grid {
  const ownCells = Array.isArray(rows[0]) ? rows.length * rows[0].length : 0;
  checkLimit("friction", Math.max(gridCells, ownCells), TRAIL_LIMITS.frictionCells, "cells");
  try {
    return gridFrom(rows);
  } catch (error) {
    if (!(error instanceof GridwaveError)) throw error;
    throw new GridwaveError(error.code, error.message.replace(/^grid/, "friction"));
  }
}
