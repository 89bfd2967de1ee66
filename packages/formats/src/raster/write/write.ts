import { mismatch } from "@gridwave/core/checks";
import type { Pixels } from "../../paint/pixels";
import type { Answers, GridSolver } from "../../problems/table";
import { jsonChunks } from "../../text/json";
import { extensionOf, type Raster } from "../raster";

/** What min-range, wall-break, path or trail found. */
export type FoundRoute = Extract<Answers[GridSolver], { status: "found" }>;

/**
 * Turns a route into the pieces of a file.
 *
 * @param ground What a picture shows under the route, in place of heights or walls.
 */
export type RouteWriter = (
  route: FoundRoute,
  ground?: () => Pixels,
) => Iterable<string | Uint8Array>;

/** Each is given the raster first, so that it can refuse before the search is run. */
const WRITERS: Record<string, (raster: Raster) => Promise<RouteWriter>> = {
  png: async (raster) => (await import("./picture")).pngWriter(raster),
  csv: async (raster) => (await import("./tracks")).csvWriter(raster),
  json: async () =>
    function* (route) {
      yield* jsonChunks(route);
      yield "\n";
    },
  geojson: async (raster) => (await import("./tracks")).geoJsonWriter(raster),
  gpx: async (raster) => (await import("./tracks")).gpxWriter(raster),
};

/** Checks that a file's extension names a format, and returns the way to write it. */
export function routeWriter(name: string): (raster: Raster) => Promise<RouteWriter> {
  const extension = extensionOf(name);
  if (Object.hasOwn(WRITERS, extension)) return WRITERS[extension];
  const wanted = `a name that ends in .${Object.keys(WRITERS).join(", .")}`;
  throw mismatch("bad-option", "the route's file", wanted, name);
}
