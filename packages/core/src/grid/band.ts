import { type Unreachable, unreachable } from "../result";

/** The values from `low` to `high`, both included. No-data is inside no band. */
export interface Band {
  readonly low: number;
  readonly high: number;
}

/** The cells of a wall grid that are not walls. */
export const FLOOR: Band = { low: 0, high: 0 };

/** Every cell that has data. */
export const ANY_VALUE: Band = { low: -Infinity, high: Infinity };

export function isInside(band: Band, value: number): boolean {
  return value >= band.low && value <= band.high;
}

/** Why a route cannot even begin or end, if the values of its ends show that. */
export function blockedEnd(band: Band, start: number, goal: number): Unreachable | undefined {
  if (!isInside(band, start)) return unreachable("start-blocked");
  if (!isInside(band, goal)) return unreachable("goal-blocked");
  return undefined;
}
