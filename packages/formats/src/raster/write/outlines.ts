import type { Grid } from "@gridwave/core";
import { contours } from "d3-contour";
import { difference, intersection, xor } from "polyclip-ts";
import { jsonChunks } from "../../text/chunks";
import { roundTo } from "../../text/numbers";
import { type Point, wrapped } from "../place/georeference";
import type { Locator } from "../place/locator";
import type { Raster } from "../raster";
import { placedOnEarth } from "./on-earth";
import type { TimesWriter } from "./writer";

type Ring = Point[];
/** An outer ring, and then its holes. */
type Polygon = Ring[];

/** A feature for each time, the longest first, so that a map draws the shorter ones over it. */
export async function outlinesWriter(raster: Raster): Promise<TimesWriter> {
  const locator = await placedOnEarth(raster, "save the times as .tif");
  return function* ({ minutes, limits }) {
    yield '{"type":"FeatureCollection","features":[';
    for (const [at, limit] of [...limits].sort((a, b) => b - a).entries()) {
      const coordinates = onGlobe(outlineOf(minutes, limit, locator));
      const geometry = { type: "MultiPolygon", coordinates };
      if (at > 0) yield ",";
      yield* jsonChunks({ type: "Feature", properties: { minutes: limit }, geometry });
    }
    yield "]}\n";
  };
}

/** It runs midway between the cells within the limit and the rest, so no two rings ever touch. */
function outlineOf({ rows, cols, values }: Grid, limit: number, locator: Locator): Polygon[] {
  const isWithin = new Uint8Array(values.length);
  for (let cell = 0; cell < values.length; cell++)
    if (values[cell] >= 0 && values[cell] <= limit) isWithin[cell] = 1;
  const tracer = contours().size([cols, rows]).smooth(false);
  // Its types ask for a plain array, which it only indexes.
  const { coordinates } = tracer.contour(isWithin as unknown as number[], 0.5);
  return coordinates.map((rings) =>
    rings.map((ring) => ring.map(([x, y]) => locator.lonLatOf({ row: y - 0.5, col: x - 0.5 }))),
  );
}

const WORLD: Polygon = [
  [
    [-180, -90],
    [180, -90],
    [180, 90],
    [-180, 90],
  ],
];

/** As RFC 7946 asks: outer rings anticlockwise, holes clockwise, and all cut at the antimeridian. */
function onGlobe(polygons: Polygon[]): Polygon[] {
  return polygons.flatMap((rings) => {
    if (!rings.some(crossesAntimeridian))
      return [rings.map((ring, at) => (isClockwise(ring) === at > 0 ? ring : ring.reverse()))];
    const [outer, ...holes] = rings.map((ring) => {
      const open = unwrapped(ring);
      const [west, ...rest] = [-360, 0, 360].map((turn) => [
        open.map(([lon, lat]): Point => [roundTo(lon + turn, 8), lat]),
      ]);
      return intersection(WORLD, xor(west, ...rest));
    });
    return difference(outer, ...holes);
  });
}

function crossesAntimeridian(ring: Ring): boolean {
  return ring.some(([lon], at) => at > 0 && Math.abs(lon - ring[at - 1][0]) > 180);
}

function isClockwise(ring: Ring): boolean {
  const [[x, y]] = ring;
  let area = 0;
  for (let at = 1; at < ring.length; at++)
    area += (ring[at - 1][0] - x) * (ring[at][1] - y) - (ring[at][0] - x) * (ring[at - 1][1] - y);
  return area < 0;
}

/** A ring whose longitudes run on past ±180. One that goes round a pole is closed through it. */
function unwrapped(ring: Ring): Ring {
  const top = ring.reduce(
    (best, [, lat], at) => (Math.abs(lat) > Math.abs(ring[best][1]) ? at : best),
    0,
  );
  const [start, lat] = ring[top];
  let lon = start;
  const open = [...ring.slice(top), ...ring.slice(1, top + 1)].map((point): Point => {
    lon = wrapped(point[0], lon);
    return [lon, point[1]];
  });
  const pole = 90 * Math.sign(lat);
  return Math.abs(lon - start) < 180 ? open : [...open, [lon, pole], [start, pole]];
}
