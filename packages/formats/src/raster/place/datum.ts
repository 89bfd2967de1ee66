import proj4 from "proj4";
import { InputError } from "../../text/message";
import { type Ellipsoid, WGS_84 } from "./ellipsoid";
import type { Shift } from "./epsg";
import { type Point, wrapped } from "./georeference";
import type { Projection } from "./projection";

/** Moves a longitude and latitude from a file's datum to WGS 84, and back. */
interface DatumShift {
  forward(lonLat: Point): Point;
  inverse(lonLat: Point): Point;
}

const NO_SHIFT: DatumShift = { forward: (lonLat) => lonLat, inverse: (lonLat) => lonLat };

/**
 * The shift that a file states, or else for each place the best on record there, as GDAL chooses.
 * A place in no recorded area takes that of the map's `middle`.
 */
export async function datumShiftOf(projection: Projection, middle: Point): Promise<DatumShift> {
  const { system, ellipsoid, statedShift, isOnEarth } = projection;
  if (!isOnEarth) return NO_SHIFT;
  const isGlobal = Math.abs(ellipsoid.a - WGS_84.a) + Math.abs(ellipsoid.b - WGS_84.b) < 1;
  if (statedShift && !(isGlobal && /^[0,]*$/.test(statedShift)))
    return helmert(ellipsoid, statedShift);
  if (isGlobal && system.datum === undefined) return NO_SHIFT;

  const { shiftsOf, lookalikesOf } = await import("./epsg");
  const shifts = shiftsOf(system.datum ?? 0, projection.isFromGreenwich);
  const regions = shifts.map((shift) => ({ ...shift, ...helmert(ellipsoid, shift.towgs84) }));
  const usual = regions.find((region) => appliesAt(region, middle));
  if (usual) {
    const at = (lonLat: Point): DatumShift =>
      regions.find((region) => appliesAt(region, lonLat)) ?? usual;
    return {
      forward: (lonLat) => at(lonLat).forward(lonLat),
      // The areas are on the file's datum, so a first guess finds the one to use.
      inverse: (lonLat) => at(at(lonLat).inverse(lonLat)).inverse(lonLat),
    };
  }

  // All but a few datums on the ellipsoid of WGS 84 are as good as WGS 84.
  const isDoubtful = system.datum
    ? shifts.length > 0
    : lookalikesOf(ellipsoid).some((shift) => appliesAt(shift, middle));
  if (isGlobal && !isDoubtful) return NO_SHIFT;
  throw new InputError({
    id: "unknown-datum",
    datum: system.label,
    text: `the datum shift of ${system.label} is unknown${shifts.length ? " where this map lies" : ""}, so its longitudes and latitudes could be hundreds of metres off`,
    remedy: { option: "crs", values: [], when: "to name its system" },
  });
}

function appliesAt({ area: [west, south, east, north] }: Shift, [lon, lat]: Point): boolean {
  const width = east - west + (east < west ? 360 : 0);
  return south <= lat && lat <= north && wrapped(lon, west + 180) <= west + width;
}

function helmert({ a, b }: Ellipsoid, towgs84: string): DatumShift {
  const converter = proj4(`+proj=longlat +a=${a} +b=${b} +towgs84=${towgs84}`, "EPSG:4326");
  // Half a cell may hang over a pole, where proj4 gives nothing.
  const way = (convert: (lonLat: Point) => Point) => (lonLat: Point) =>
    Math.abs(lonLat[1]) <= 90 ? convert(lonLat) : lonLat;
  return { forward: way(converter.forward), inverse: way(converter.inverse) };
}
