import type { Cell } from "@gridwave/core";
import { routeProfile } from "../../paint/route-profile";
import type { PathQuestion } from "../../problems/path";
import { wholeRoute } from "../../problems/unit";
import { jsonChunks, lineChunks } from "../../text/chunks";
import { InputError } from "../../text/message";
import { asTyped, difference, roundTo } from "../../text/numbers";
import { metresPerHeight, unitOf } from "../height-unit";
import { centreOf, wrapped } from "../place/georeference";
import type { Locator } from "../place/locator";
import type { Raster } from "../raster";
import { placed, placedOnEarth } from "./on-earth";
import type { FoundRoute } from "./writer";
import { stopsOf } from "./writer";

/** A track has every cell even with `corners`, as a line that is straight on a grid bends on the Earth. */
type TextWriter = (route: FoundRoute, question?: PathQuestion) => Iterable<string>;

/** Longitude, latitude and, where the values are heights, metres. */
type Position = readonly number[];

const USE_CSV = "save the route as .csv";

export async function csvWriter(raster: Raster): Promise<TextWriter> {
  const locator = raster.georeference?.crs ? await placed(raster).catch(unlessOfDatum) : undefined;
  const { georeference } = raster;
  const placeOf = (cell: Cell): number[] => {
    if (locator) return locator.lonLatOf(cell);
    return georeference ? centreOf(georeference, cell).map((value) => roundTo(value, 8)) : [];
  };
  return function* ({ path }) {
    yield `row,col,value${locator ? ",lon,lat" : georeference ? ",x,y" : ""}\n`;
    yield* lineChunks(path.length, (at) => {
      const cell = path[at];
      return [cell.row, cell.col, valueAt(raster, cell), ...placeOf(cell)].join(",");
    });
  };
}

export async function geoJsonWriter(raster: Raster): Promise<TextWriter> {
  const locator = await placedOnEarth(raster, USE_CSV);
  return function* (route, question) {
    const { steps } = route;
    const path = wholeRoute(route.path, question);
    // A LineString needs two positions, even for a route of one cell.
    const cells = steps > 0 ? path : [path[0], path[0]];
    const positionOf = positioner(raster, locator, route);
    const lines = cutAtAntimeridian(cells.map(positionOf));
    const geometry =
      lines.length > 1
        ? { type: "MultiLineString", coordinates: lines }
        : { type: "LineString", coordinates: lines[0] };
    const lengthMetres = locator.metresAlong(path);
    const properties = { steps, lengthMetres, ...figuresOf(raster, route) };
    yield '{"type":"FeatureCollection","features":[';
    yield* jsonChunks({ type: "Feature", properties, geometry });
    for (const [at, cell] of stopsOf(route).entries()) {
      const point = { type: "Point", coordinates: positionOf(cell) };
      const stop = { name: `Stop ${at + 1}`, stop: at + 1 };
      yield `,${JSON.stringify({ type: "Feature", properties: stop, geometry: point })}`;
    }
    yield "]}\n";
  };
}

/** A GPX 1.1 track, which devices take at any length, where they cap the points of a route. */
export async function gpxWriter(raster: Raster): Promise<TextWriter> {
  const locator = await placedOnEarth(raster, USE_CSV);
  return function* (route, question) {
    const path = wholeRoute(route.path, question);
    const positionOf = positioner(raster, locator, route);
    const pointAt = (tag: string, cell: Cell, name = ""): string => {
      const [lon, lat, height] = positionOf(cell);
      // The schema allows no longitude of 180.
      const place = `lat="${lat.toFixed(8)}" lon="${(lon === 180 ? -180 : lon).toFixed(8)}"`;
      const elevation = height === undefined ? "" : `<ele>${roundTo(height, 3)}</ele>`;
      return `<${tag} ${place}>${elevation}${name && `<name>${name}</name>`}</${tag}>`;
    };
    yield '<?xml version="1.0" encoding="UTF-8"?>\n';
    yield '<gpx version="1.1" creator="gridwave" xmlns="http://www.topografix.com/GPX/1/1">\n';
    for (const [at, cell] of stopsOf(route).entries())
      yield `${pointAt("wpt", cell, `Stop ${at + 1}`)}\n`;
    yield `<trk><name>gridwave ${"minutes" in route ? "trail" : "route"}</name><trkseg>\n`;
    yield* lineChunks(path.length, (at) => pointAt("trkpt", path[at]));
    yield "</trkseg></trk>\n</gpx>\n";
  };
}

/** A table has the file's own x and y where its system gives no longitudes, but not in place of doubtful ones. */
function unlessOfDatum(error: unknown): undefined {
  if (error instanceof InputError && error.detail.id !== "unknown-datum") return undefined;
  throw error;
}

function valueAt({ grid: { cols, values } }: Raster, { row, col }: Cell): number {
  return asTyped(values[row * cols + col], values);
}

function positioner(raster: Raster, locator: Locator, route: FoundRoute): (cell: Cell) => Position {
  // Values in a unit that is no length, such as degrees Celsius, are not heights.
  const hasHeights = "high" in route && unitOf(raster.heightUnit ?? "m");
  if (!hasHeights) return locator.lonLatOf;
  const scale = metresPerHeight(raster, locator.metresPerUnit);
  return (cell) => {
    const value = valueAt(raster, cell);
    return [...locator.lonLatOf(cell), scale === 1 ? value : roundTo(value * scale, 3)];
  };
}

/** RFC 7946 asks for this, or maps would draw the crossing step the long way round the world. */
function cutAtAntimeridian(positions: readonly Position[]): Position[][] {
  const lines = [[positions[0]]];
  for (let at = 1; at < positions.length; at++) {
    const [from, to] = [positions[at - 1], positions[at]];
    if (Math.abs(to[0] - from[0]) > 180) {
      const edge = 180 * Math.sign(from[0]);
      const share = (edge - from[0]) / (wrapped(to[0], from[0]) - from[0]) || 0;
      const [, ...rest] = from.map((value, axis) => roundTo(value + share * (to[axis] - value), 8));
      lines[lines.length - 1].push([edge, ...rest]);
      lines.push([[-edge, ...rest]]);
    }
    lines[lines.length - 1].push(to);
  }
  return lines;
}

function figuresOf(raster: Raster, route: FoundRoute): Record<string, unknown> {
  if ("broken" in route) return { wallsBroken: route.broken.length };
  if ("minutes" in route) {
    const { minutes, climb, descent, steepest, high, switchbacks } = route;
    const figures = Object.entries({ minutes, climb, descent, steepest, high, switchbacks });
    return Object.fromEntries(figures.map(([name, figure]) => [name, roundTo(figure, 2)]));
  }
  if ("cost" in route) return { cost: route.cost };
  const { grid } = raster;
  const { climb, steepestStep } = routeProfile(grid, route.path);
  const unit = unitOf(raster.heightUnit)?.id;
  return {
    range: difference(route.high, route.low, grid.values),
    low: asTyped(route.low, grid.values),
    high: asTyped(route.high, grid.values),
    totalClimb: climb,
    steepestStep,
    heightUnit: unit === "m" ? undefined : unit,
  };
}
