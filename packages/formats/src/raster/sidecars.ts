import { quote } from "@gridwave/core/checks";
import { InputError } from "../text/message";
import { readNumber } from "../text/numbers";
import { blanked, withNoData } from "./no-data";
import {
  type Beside,
  badInput,
  extensionOf,
  type Georeference,
  type Raster,
  type Source,
  withNote,
} from "./raster";
import { type BandMetadata, unscaled } from "./scale";

type Sidecar = { name: string; bytes: Uint8Array; text: string };

/** The raster with what GDAL and ArcGIS keep beside it: a .msk, .aux.xml, world file and .prj. */
export async function withSidecars(read: Raster, source: Source, beside: Beside): Promise<Raster> {
  const extension = extensionOf(source.name);
  const stem = extension ? source.name.slice(0, -extension.length - 1) : source.name;
  const find = async (base: string, ...endings: string[]): Promise<Sidecar | undefined> => {
    for (const ending of endings.flatMap((lower) => [lower, lower.toUpperCase()])) {
      const bytes = await beside(`${base}.${ending}`);
      if (!bytes?.length) continue;
      const name = `${base}.${ending}`.replace(/^.*[/\\]/, "");
      return { name, bytes, text: new TextDecoder().decode(bytes.subarray(0, 2 ** 20)).trim() };
    }
    return undefined;
  };

  let raster = read;
  const mask = await find(source.name, "msk");
  if (mask) raster = await withMask(raster, { ...source, ...mask });
  const short = `${extension.slice(0, 1)}${extension.slice(-1)}w`;
  const world = !raster.georeference && (await find(stem, short, `${extension}w`, "wld"));
  if (world) raster = { ...raster, georeference: worldFile(world) };
  const auxiliary = await find(source.name, "aux.xml");
  if (auxiliary) raster = withAuxiliary(raster, auxiliary.text);

  const { georeference } = raster;
  const prj = georeference && (await find(stem, "prj"));
  if (georeference && prj?.text) {
    raster = { ...raster, georeference: { ...georeference, crs: prj.text } };
    if (source.format === "geotiff" && georeference.crs) {
      const text = `took the coordinate system from ${prj.name}, in place of the file's own`;
      raster = withNote(raster, { id: "prj-used", text });
    }
  }
  const heightUnit = raster.heightUnit ?? verticalUnitOf(raster.georeference?.crs ?? "");
  return { ...raster, heightUnit };
}

async function withMask(raster: Raster, source: Source): Promise<Raster> {
  const { grid: mask } = await (await import("./tiff/geotiff")).readGeoTiff(source);
  const { rows, cols } = raster.grid;
  if (mask.rows !== rows || mask.cols !== cols) {
    throw badInput(
      `${source.name}: expected a mask of ${rows}×${cols} cells, found ${mask.rows}×${mask.cols}`,
    );
  }
  return { ...raster, grid: blanked(raster.grid, (cell) => !mask.values[cell]) };
}

/** Six numbers, of which the last two are the centre of the top-left cell. */
function worldFile({ name, text }: Sidecar): Georeference {
  const terms = text.split(/\s+/).map((word) => readNumber(word.replace(",", ".")) ?? NaN);
  const [xPerCol, yPerCol, xPerRow, yPerRow, x, y] = terms;
  if (terms.length !== 6 || !terms.every(Number.isFinite)) {
    const message = `the world file ${name}: expected six numbers, found ${quote(text)}`;
    throw new InputError({ id: "damaged", kind: name, text: message });
  }
  const [x0, y0] = [x - (xPerCol + xPerRow) / 2, y - (yPerCol + yPerRow) / 2];
  return { x0, y0, xPerCol, xPerRow, yPerCol, yPerRow };
}

/** GDAL writes to a .aux.xml whatever a format has no room for, and it overrides the file. */
function withAuxiliary(raster: Raster, xml: string): Raster {
  const field = (tag: string): string | undefined =>
    new RegExp(`<${tag}(?: [^>]*)?>([^<]+)<`).exec(xml)?.[1].replaceAll("&quot;", '"').trim();
  const terms = field("GeoTransform")?.split(",").map(Number) ?? [];
  const [x0, xPerCol, xPerRow, y0, yPerCol, yPerRow] = terms;
  const place =
    terms.length === 6 && terms.every(Number.isFinite)
      ? { x0, y0, xPerCol, xPerRow, yPerCol, yPerRow }
      : raster.georeference;
  const crs = field("SRS") ?? raster.georeference?.crs;
  const band: BandMetadata = { scale: field("Scale"), offset: field("Offset") };
  const grid = withNoData(raster.grid, Number(field("NoDataValue")));
  const heightUnit = field("UnitType") ?? raster.heightUnit;
  const amended = { ...raster, grid, heightUnit, georeference: place && { ...place, crs } };
  return raster.notes?.some(({ id }) => id === "scaled") ? amended : unscaled(amended, band);
}

/** The unit of the vertical system in well-known text, or the `Zunits` of an ArcInfo .prj. */
function verticalUnitOf(prj: string): string | undefined {
  const match = /VERT(?:_?CS|CRS)\[.*?UNIT\["([^"]+)|^Zunits\s+(f\w+|met\w+)/ims.exec(prj);
  return match?.[1] ?? match?.[2];
}
