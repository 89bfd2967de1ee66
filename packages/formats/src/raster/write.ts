import type { Cell } from "@gridwave/core";
import { mismatch } from "@gridwave/core/checks";
import { routePicture } from "../paint/picture";
import { heightPixels, wallPixels } from "../paint/pixels";
import { routeProfile } from "../paint/route-profile";
import type { Answers, GridProblem } from "../problems/table";
import { jsonChunks } from "../text/json";
import { asTyped, difference, roundTo } from "../text/numbers";
import { lineChunks } from "../text/rows";
import { centreOf, type Locator, locatorOf } from "./locator";
import type { Raster } from "./raster";
import { extensionOf } from "./read";

type FoundRoute = Extract<Answers[GridProblem], { status: "found" }>;

/** Turns a route into the pieces of a file. */
type RouteWriter = (route: FoundRoute) => Iterable<string | Uint8Array>;

/** Each is given the raster first, so that it can refuse before the search is run. */
const WRITERS: Record<string, (raster: Raster) => Promise<RouteWriter>> = {
  async png({ grid }) {
    const { encodePng } = await import("./png");
    return (route) => [
      encodePng(
        "broken" in route
          ? routePicture(wallPixels(grid), route.path, route.broken)
          : routePicture(heightPixels(grid, route), route.path),
      ),
    ];
  },

  async csv(raster) {
    const locator = await knownLocator(raster);
    const { grid, georeference } = raster;
    const placeOf = (cell: Cell): number[] => {
      if (locator) return locator.lonLatOf(cell);
      return georeference ? centreOf(georeference, cell).map((value) => roundTo(value, 8)) : [];
    };
    return function* ({ path }) {
      yield `row,col,value${locator ? ",lon,lat" : georeference ? ",x,y" : ""}\n`;
      yield* lineChunks(path.length, (at) => {
        const { row, col } = path[at];
        return [
          row,
          col,
          asTyped(grid.values[row * grid.cols + col], grid.values),
          ...placeOf(path[at]),
        ].join(",");
      });
    };
  },

  json: async () =>
    function* (route) {
      yield* jsonChunks(route);
      yield "\n";
    },

  async geojson(raster) {
    const locator = await locatorOf(raster);
    return function* (route) {
      const { path, steps } = route;
      // A LineString needs two positions, even for a route of one cell.
      const coordinates = (steps > 0 ? path : [path[0], path[0]]).map(locator.lonLatOf);
      const properties = {
        steps,
        lengthMetres: locator.metresAlong(path),
        ...factsOf(raster, route),
      };
      yield '{"type":"FeatureCollection","features":[';
      yield* jsonChunks({
        type: "Feature",
        properties,
        geometry: { type: "LineString", coordinates },
      });
      yield "]}\n";
    };
  },
};

/** Checks that a file's extension names a format, and returns the way to write it. */
export function routeWriter(name: string): (raster: Raster) => Promise<RouteWriter> {
  const extension = extensionOf(name);
  if (Object.hasOwn(WRITERS, extension)) return WRITERS[extension];
  throw mismatch(
    "bad-option",
    "--out",
    `a name that ends in .${Object.keys(WRITERS).join(", .")}`,
    name,
  );
}

/** The locator, for uses that can do without one. */
export function knownLocator(raster: Raster): Promise<Locator | undefined> {
  return locatorOf(raster).catch(() => undefined);
}

function factsOf({ grid }: Raster, route: FoundRoute): Record<string, number> {
  if ("broken" in route) return { wallsBroken: route.broken.length };
  const { climb, steepestStep } = routeProfile(grid, route.path);
  const [low, high] = [route.low, route.high].map((value) => asTyped(value, grid.values));
  return {
    range: difference(route.high, route.low, grid.values),
    low,
    high,
    totalClimb: climb,
    steepestStep,
  };
}
