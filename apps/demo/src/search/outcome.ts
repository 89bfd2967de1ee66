import type { Cell, SearchResult, Size } from "@gridwave/core";
import type { describeBlockedEnd } from "@gridwave/formats/problems";
import type { FoundRoute } from "@gridwave/formats/raster";

/** What a file of a route says of it, beside its cells. */
type RouteFacts<Found = FoundRoute> = Found extends unknown
  ? Omit<Found, "status" | "steps" | "path">
  : never;

/** How a search on a grid ended. */
export interface Outcome {
  readonly status: SearchResult<Cell>["status"];
  /** The route's cells as indices; empty if there is none. */
  readonly route: Int32Array;
  readonly facts?: RouteFacts;
  readonly blocked?: ReturnType<typeof describeBlockedEnd>;
}

/** The judge's answer: `measure` for a route, −1 for none, and "?" if the search gave up. */
export function judgedOf({ status }: Outcome, measure: number): string {
  return status === "limit" ? "?" : String(status === "found" ? measure : -1);
}

export function routeOf({ cols }: Size, answer: SearchResult<Cell>): Int32Array {
  const path = answer.status === "found" ? answer.path : [];
  return Int32Array.from(path, ({ row, col }) => row * cols + col);
}
