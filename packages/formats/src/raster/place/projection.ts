import proj4 from "proj4";
import type { Message } from "../../text/message";
import { codedSystem, refuse, type System } from "./system";

export type Point = [x: number, y: number];

/** Converts between a file's coordinates and WGS 84 longitude and latitude. */
export interface Projection {
  readonly notes: readonly Message[];
  readonly isInFeet: boolean;
  /** How far x runs before the world repeats. */
  readonly period: number;
  toLonLat(point: Point): Point;
  fromLonLat(point: Point): Point;
}

/** A system as proj4 has read it, with the fields that its types leave out. */
type Parsed = InstanceType<typeof proj4.Proj> & {
  to_meter?: number;
  from_greenwich?: number;
  long0?: number;
  lat1?: number;
};

const WGS_84 = { a: 6_378_137, b: 6_356_752.314 };
/** Axes that point west or south. Any others are in GDAL's order, east and then north. */
const TURNED_AXES = ["wsu", "swu", "wnu"];
/** The radius of Zach 1812. Its Cassini grids run south and west, which Esri and GeoTIFF cannot say. */
const ZACH_RADIUS = 6_376_045;

/** The projection for `EPSG:N`, the text of a .prj file, or a GeoTIFF's keys as JSON. */
export async function projectionOf(crs: string): Promise<Projection> {
  const system = await systemOf(crs);
  const parsed = parse(system.definition);
  const notes = await shiftDatum(parsed, system);
  const isDegrees = parsed.names.includes("longlat");
  const isMercator = parsed.names.includes("merc");
  // proj4 reads the standard parallel of Esri's Mercator, and then does not use it.
  if (isMercator && parsed.lat1) Object.assign(parsed, { lat_ts: parsed.lat1 }).init();
  const isPlate = parsed.names.includes("eqc");
  // GDAL lays this one out on a sphere, and so the files that it wrote are.
  if (isPlate) Object.assign(parsed, { es: 0, e: 0, sphere: true }).init();

  const converter = proj4(parsed, "EPSG:4326");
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
    notes,
    isInFeet: Math.abs((parsed.to_meter ?? 1) - 0.3048) < 1e-4,
    period: isDegrees ? 360 : isCylinder ? 4 * (xAt(45) - xAt(-45)) : Infinity,
    toLonLat: (point) => convert("forward", point),
    fromLonLat: (point) => convert("inverse", point),
  };
}

async function systemOf(crs: string): Promise<System> {
  const code = /^EPSG:(\d+)$/i.exec(crs)?.[1];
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

/** Gives the system its datum's shift, where proj4 would silently apply none, and says if it is unsure. */
async function shiftDatum(parsed: Parsed, { datum, label }: System): Promise<Message[]> {
  if (datum === undefined) return [];
  const { shift, isSure } = (await import("./epsg")).shiftOf(datum, !parsed.from_greenwich);
  const { a, b } = parsed;
  // Datums on the ellipsoid of WGS 84, or on a sphere for the whole world, are as good as WGS 84.
  const isGlobal = a === b || Math.abs(a - WGS_84.a) + Math.abs(b - WGS_84.b) < 1;
  const towgs84 = shift && a !== b ? ` +towgs84=${shift}` : "";
  parsed.datum = parse(`+proj=longlat +a=${a} +b=${b}${towgs84}`).datum;
  // proj4 skips the shift of whatever has this code.
  Object.assign(parsed, { datumCode: undefined });
  if (isSure && (shift || isGlobal)) return [];
  const text = shift
    ? `the datum shift of ${label} is unknown for this region; took its general one, so places may be tens or hundreds of metres off`
    : `the datum shift of ${label} is unknown; applied none, so places may be hundreds of metres off`;
  return [{ id: "unknown-datum", datum: label, text }];
}
