import type { GeoTIFFImage } from "geotiff";
import type { Georeference } from "../raster";

type GeoKeys = NonNullable<ReturnType<GeoTIFFImage["getGeoKeys"]>>;

const PIXEL_IS_POINT = 2;
const GEOGRAPHIC = 2;
const USER_DEFINED = 32767;
const LINEAR_UNITS: Record<number, string> = { 9001: "m", 9002: "ft", 9003: "us-ft" };

export function placeOf(image: GeoTIFFImage): Georeference | undefined {
  const keys = image.getGeoKeys() ?? {};
  const matrix = image.fileDirectory.getValue("ModelTransformation");
  const tie = image.fileDirectory.getValue("ModelTiepoint");
  const scale = image.fileDirectory.getValue("ModelPixelScale");
  let terms: number[];
  if (matrix) terms = [0, 1, 3, 4, 5, 7].map((at) => matrix[at]);
  else if (tie && scale)
    terms = [scale[0], 0, tie[3] - tie[0] * scale[0], 0, -scale[1], tie[4] + tie[1] * scale[1]];
  else return undefined;
  const [xPerCol, xPerRow, x, yPerCol, yPerRow, y] = terms;
  // The origin of a point raster is the middle of its first cell.
  const shift = keys.GTRasterTypeGeoKey === PIXEL_IS_POINT ? 0.5 : 0;
  const [x0, y0] = [x - shift * (xPerCol + xPerRow), y - shift * (yPerCol + yPerRow)];
  return { x0, y0, xPerCol, xPerRow, yPerCol, yPerRow, crs: crsOf(keys) };
}

function crsOf(keys: GeoKeys): string | undefined {
  const isGeographic = keys.GTModelTypeGeoKey === GEOGRAPHIC;
  const code = isGeographic ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
  // A file may give a system's code and then measure it in another unit.
  const isInMetres = isGeographic || (keys.ProjLinearUnitsGeoKey ?? 9001) === 9001;
  const hasCode = code && code !== USER_DEFINED;
  if (hasCode && isInMetres) return `EPSG:${code}`;
  // ArcGIS, and GDAL when the keys cannot say it, put well-known text in a citation.
  const text = /ESRI PE String = ([^|]+)/.exec(
    `${keys.PCSCitationGeoKey}|${keys.GTCitationGeoKey}`,
  );
  if (text && !hasCode) return text[1];
  if (!(hasCode || isGeographic || keys.ProjCoordTransGeoKey || keys.ProjectionGeoKey))
    return undefined;
  return JSON.stringify(keys, (_, value) =>
    value instanceof Float64Array || value instanceof Uint16Array ? [...value] : value,
  );
}

/** @param named The unit in GDAL's metadata, which comes before that of the vertical system. */
export async function heightUnitOf(
  image: GeoTIFFImage,
  named: unknown,
): Promise<string | undefined> {
  if (typeof named === "string" && named.trim()) return named.trim();
  const { VerticalUnitsGeoKey: unit, VerticalCSTypeGeoKey: system } = image.getGeoKeys() ?? {};
  if (unit) return LINEAR_UNITS[unit] ?? `EPSG unit ${unit}`;
  return system ? (await import("../place/epsg")).verticalUnitOf(system) : undefined;
}
