import type { Cell } from "@gridwave/core";
import type { Pixels } from "../../paint/pixels";
import type { Answers, GridSolver, Questions } from "../../problems/table";
import type { Times } from "../../problems/trail";

/** What min-range, wall-break, path or trail found. */
export type FoundRoute = Extract<Answers[GridSolver], { status: "found" }>;

/**
 * Turns a route into the pieces of a file.
 *
 * @param ground What a picture shows under the route, in place of heights or walls.
 * @param question For a path, the rules that it was found under.
 */
export type RouteWriter = (
  route: FoundRoute,
  ground?: () => Pixels,
  question?: Questions["path"],
) => Iterable<string | Uint8Array>;

/** Turns walking times into the pieces of a file. */
export type TimesWriter = (times: Times) => Iterable<string | Uint8Array>;

/** Where each stage of a trail ends but the last. */
export function stopsOf(route: FoundRoute): Cell[] {
  const stages = ("stages" in route && route.stages) || [];
  let at = 0;
  return stages.slice(0, -1).map(({ steps }) => {
    at += steps;
    return route.path[at];
  });
}
