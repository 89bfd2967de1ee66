import proj4 from "proj4";
import { type Ellipsoid, WGS_84 } from "./ellipsoid";
import type { Point } from "./georeference";
import { codedSystem, refuse, type System } from "./system";

/** Converts between a file's coordinates and degrees on its own datum, east of Greenwich. */
export interface Projection {
  readonly system: System;
  /** The file's own shift to WGS 84, as `+towgs84` has it. */
  readonly statedShift: string | undefined;
  /** What its degrees are measured on. */
  readonly ellipsoid: Ellipsoid;
  readonly isOnEarth: boolean;
  readonly isFromGreenwich: boolean;
  /** The metres in a unit of its coordinates. Degrees have none. */
  readonly metresPerUnit: number | undefined;
  /** How far x runs before the world repeats. */
  readonly period: number;
  toLonLat(point: Point): Point;
  fromLonLat(point: Point): Point;
}

/** A system as proj4 has read it, with the fields that its types leave out. */
type Parsed = InstanceType<typeof proj4.Proj> & {
  to_meter?: number;
  from_greenwich?: number;
  datum_params?: unknown[];
  long0?: number;
  lat1?: number;
};

/** Axes that point west or south. Any others are in GDAL's order, east and then north. */
const TURNED_AXES = ["wsu", "swu", "wnu"];
/** The radius of Zach 1812. Its Cassini grids run south and west, which Esri and GeoTIFF cannot say. */
const ZACH_RADIUS = 6_376_045;

/** The projection for `EPSG:N` or `EPSG:N+V`, the text of a .prj file, or a GeoTIFF's keys as JSON. */
export async function projectionOf(crs: string): Promise<Projection> {
  const named = await systemNamed(crs);
  const parsed = parse(named.definition);
  const { a, b } = parsed;
  const isOnEarth = Math.abs(a / WGS_84.a - 1) < 0.01;
  // A map of the Earth as a sphere, as on the web, is drawn from the degrees of WGS 84.
  const isSphere = isOnEarth && a === b;
  const system = isSphere ? { ...named, datum: undefined } : named;
  const isStated = system.datum === undefined && !isSphere;
  const statedShift = isStated ? parsed.datum_params?.join() : undefined;
  const degrees = parse(`+proj=longlat +a=${a} +b=${b}`);
  // The shift is a step of its own, since proj4 has one for a whole datum, or silently none.
  parsed.datum = degrees.datum;
  const isDegrees = parsed.names.includes("longlat");
  const isMercator = parsed.names.includes("merc");
  // proj4 reads the standard parallel of Esri's Mercator, and then does not use it.
  if (isMercator && parsed.lat1) Object.assign(parsed, { lat_ts: parsed.lat1 }).init();
  const isPlate = parsed.names.includes("eqc");
  // GDAL lays this one out on a sphere, and so the files that it wrote are.
  if (isPlate) Object.assign(parsed, { es: 0, e: 0, sphere: true }).init();

  const converter = proj4(parsed, degrees);
  const isTurned = TURNED_AXES.includes(parsed.axis);
  if (parsed.a === ZACH_RADIUS && parsed.names.includes("cass") && !isTurned)
    refuse("is a Gusterberg or St. Stephen grid that does not say which way its axes point");
  const convert = (way: "forward" | "inverse", point: Point): Point => {
    try {
      return converter[way](point, isTurned);
    } catch {
      return [NaN, NaN];
    }
  };
  const xAt = (east: number): number =>
    convert("inverse", [east + ((parsed.long0 ?? 0) * 180) / Math.PI, 0])[0];
  const isCylinder = isPlate || isMercator || parsed.names.includes("cea");
  return {
    system,
    statedShift,
    ellipsoid: isSphere ? WGS_84 : { a, b },
    isOnEarth,
    isFromGreenwich: !parsed.from_greenwich,
    metresPerUnit: isDegrees ? undefined : (parsed.to_meter ?? 1),
    period: isDegrees ? 360 : isCylinder ? 4 * (xAt(45) - xAt(-45)) : Infinity,
    toLonLat: (point) => convert("forward", point),
    fromLonLat: (point) => convert("inverse", point),
  };
}

async function systemNamed(crs: string): Promise<System> {
  const code = /^EPSG:(\d+)(?:\+\d+)?$/i.exec(crs)?.[1];
  if (code) return codedSystem(Number(code));
  if (!/^\{"\w+GeoKey"/.test(crs)) return (await import("./prj")).prjSystem(crs);
  return (await import("./geokeys-system")).geoKeysSystem(JSON.parse(crs));
}

function parse(definition: string): Parsed {
  try {
    return new proj4.Proj(definition);
  } catch {
    const name = /(?:PROJECTION\["|METHOD\["|\+proj=)([\w ()]+?)(?:"| \+|$)/.exec(definition)?.[1];
    return refuse(
      name ? `uses the projection ${name}, which is not supported` : "in the .prj cannot be read",
    );
  }
}
