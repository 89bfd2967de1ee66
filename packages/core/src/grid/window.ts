import { type Unreachable, unreachable } from "../result";

/** The values from `low` to `high`, both included. No-data is inside no window. */
export interface Window {
  readonly low: number;
  readonly high: number;
}

/** The cells of a wall grid that are not walls. */
export const FLOOR: Window = { low: 0, high: 0 };

/** Every cell that has data. */
export const ANY_VALUE: Window = { low: -Infinity, high: Infinity };

export function isInside(window: Window, value: number): boolean {
  return value >= window.low && value <= window.high;
}

/** Why a route cannot even begin or end, if the values of its ends show that. */
export function blockedEnd(window: Window, start: number, goal: number): Unreachable | undefined {
  if (!isInside(window, start)) return unreachable("start-blocked");
  if (!isInside(window, goal)) return unreachable("goal-blocked");
  return undefined;
}
