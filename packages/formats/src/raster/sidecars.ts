import { quote } from "@gridwave/core/checks";
import { decodeHead, type Sliceable } from "../text/decode";
import { InputError } from "../text/message";
import { readNumber } from "../text/numbers";
import { badInput } from "./errors";
import { blanked, readNoData, withNoData } from "./no-data";
import { geoTransformOf } from "./place/georeference";
import { verticalOf } from "./place/vertical";
import {
  type Beside,
  extensionOf,
  type Georeference,
  type Raster,
  type Source,
  withNote,
} from "./raster";
import { type BandMetadata, withScaling } from "./scale";
import type { Window } from "./window";

/** The band that is being read, from 1, and whether its no-data value is to be passed over. */
type Wanted = { band: number; isAllData: boolean; window: Window | undefined };

type Sidecar = { name: string; bytes: Uint8Array };

function textOf(sidecar: Sidecar | undefined): string {
  return sidecar ? decodeHead(sidecar.bytes, 2 ** 20).trim() : "";
}

/** The raster with what GDAL and ArcGIS keep beside it: a .msk, .aux.xml, world file and .prj. */
export async function withSidecars(
  read: Raster,
  source: Source<Sliceable>,
  beside: Beside,
  wanted: Wanted,
): Promise<Raster> {
  const extension = extensionOf(source.name);
  const stem = extension ? source.name.slice(0, -extension.length - 1) : source.name;
  const find = async (base: string, ...endings: string[]): Promise<Sidecar | undefined> => {
    for (const ending of endings.flatMap((lower) => [lower, lower.toUpperCase()])) {
      const bytes = await beside(`${base}.${ending}`);
      if (bytes?.length) return { name: `${base}.${ending}`.replace(/^.*[/\\]/, ""), bytes };
    }
    return undefined;
  };

  let raster = read;
  const mask = await find(source.name, "msk");
  if (mask) raster = await withMask(raster, { ...source, ...mask }, raster.whole && wanted.window);
  const short = `${extension.slice(0, 1)}${extension.slice(-1)}w`;
  const world = !raster.georeference && (await find(stem, short, `${extension}w`, "wld"));
  const auxiliary = textOf(await find(source.name, "aux.xml"));
  raster = withBand(raster, auxiliary, wanted);

  // GDAL's order, which differs by format. Where GDAL would read no .prj, one comes last.
  const own = raster.georeference ?? (world ? worldFile(world) : undefined);
  const saved = geoTransformOf(fieldIn(auxiliary, "GeoTransform"));
  const place = source.format === "geotiff" ? (saved ?? own) : (own ?? saved);
  if (!place) return raster;
  const prj = await find(stem, "prj");
  const prjCrs = textOf(prj) || undefined;
  const savedCrs = fieldIn(auxiliary, "SRS") ?? fieldIn(auxiliary, "WKT");
  const ownCrs = source.format === "hgt" ? (own?.crs ?? savedCrs) : (savedCrs ?? own?.crs);
  const crs = source.format === "asc" ? (prjCrs ?? ownCrs) : (ownCrs ?? prjCrs);
  const vertical = crs && (await verticalOf(crs));
  raster = { ...raster, georeference: { ...own, ...place, crs, ...(vertical && { vertical }) } };
  if (!prj || !prjCrs || crs === prjCrs) return raster;
  const text = `kept the file's own coordinate system, and did not read ${prj.name}`;
  return withNote(raster, { id: "prj-ignored", text });
}

async function withMask(raster: Raster, source: Source, window?: Window): Promise<Raster> {
  const { readGeoTiff } = await import("./tiff/geotiff");
  const { grid: mask, whole = mask } = await readGeoTiff(source, { window });
  const { rows, cols } = raster.whole ?? raster.grid;
  if (whole.rows !== rows || whole.cols !== cols) {
    throw badInput(
      `${source.name}: expected a mask of ${rows}×${cols} cells, found ${whole.rows}×${whole.cols}`,
    );
  }
  return { ...raster, grid: blanked(raster.grid, (cell) => !mask.values[cell]) };
}

/** Six numbers, of which the last two are the centre of the top-left cell. */
function worldFile(sidecar: Sidecar): Georeference {
  const [name, text] = [sidecar.name, textOf(sidecar)];
  const terms = text.split(/\s+/).map((word) => readNumber(word.replace(",", ".")) ?? NaN);
  const [xPerCol, yPerCol, xPerRow, yPerRow, x, y] = terms;
  if (terms.length !== 6 || !terms.every(Number.isFinite)) {
    const message = `the world file ${name}: expected six numbers, found ${quote(text)}`;
    throw new InputError({ id: "damaged", kind: name, text: message });
  }
  const [x0, y0] = [x - (xPerCol + xPerRow) / 2, y - (yPerCol + yPerRow) / 2];
  return { x0, y0, xPerCol, xPerRow, yPerCol, yPerRow };
}

/** The text of the first such element of a .aux.xml, where GDAL writes what a format has no room for. */
function fieldIn(xml: string, tag: string): string | undefined {
  return new RegExp(`<${tag}(?: [^>]*)?>([^<]+)<`).exec(xml)?.[1].replaceAll("&quot;", '"').trim();
}

/** What a .aux.xml says of the values. The file's own scale and unit come first, as in GDAL. */
function withBand(raster: Raster, whole: string, wanted: Wanted): Raster {
  const bandOf = (part: string): number =>
    Number(/^<PAMRasterBand [^>]*band="(\d+)"/.exec(part)?.[1] ?? wanted.band);
  const parts = whole.split(/(?=<PAMRasterBand )/);
  const xml = parts.filter((part) => bandOf(part) === wanted.band).join("");
  const band: BandMetadata = { scale: fieldIn(xml, "Scale"), offset: fieldIn(xml, "Offset") };
  const noData = wanted.isAllData ? undefined : readNoData(fieldIn(xml, "NoDataValue"));
  const grid = withNoData(raster.grid, noData ?? NaN);
  const amended = { ...raster, grid, heightUnit: raster.heightUnit ?? fieldIn(xml, "UnitType") };
  return withScaling(amended, band);
}
