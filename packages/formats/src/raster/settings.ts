import type { Doubt } from "../text/message";

/** The doubts that a table can raise, and the two settings that answer each. */
export const SETTINGS = {
  header: ["header", "no-header"],
  names: ["names", "no-names"],
  decimal: ["decimal-point", "decimal-comma"],
  empty: ["keep-empty", "skip-empty"],
  totals: ["totals", "no-totals"],
  points: ["points", "no-points"],
  depth: ["down", "up"],
} as const satisfies Record<Doubt, readonly string[]>;
