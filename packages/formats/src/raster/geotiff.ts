import type { Grid } from "@gridwave/core";
import { checkSize } from "@gridwave/core/checks";
import { fromArrayBuffer, type GeoTIFFImage } from "geotiff";
import { decimalsOf, roundTo } from "../text/numbers";
import {
  badInput,
  decoding,
  type Georeference,
  type Raster,
  type Source,
  withNoData,
} from "./raster";

const PALETTE = 3;
const PIXEL_IS_POINT = 2;
const GEOGRAPHIC = 2;
const USER_DEFINED = 32767;

/** The first image of a GeoTIFF, which must have one band. */
export function readGeoTiff({ bytes }: Source): Promise<Raster> {
  return decoding("GeoTIFF", async () => {
    const buffer = bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length);
    const file = await fromArrayBuffer(buffer as ArrayBuffer);
    // The library takes any table that it loads late to be little-endian.
    file.parser.eager = !file.littleEndian;
    const image = await file.getImage();
    const size = { rows: image.getHeight(), cols: image.getWidth() };
    checkSize(size);
    checkSize({ rows: image.getTileHeight(), cols: image.getTileWidth() });
    const bands = image.getSamplesPerPixel();
    if (bands !== 1 || image.fileDirectory.getValue("PhotometricInterpretation") === PALETTE) {
      throw badInput(
        `expected a GeoTIFF with one band of values, found ${bands === 1 ? "a colour palette" : bands}`,
      );
    }
    await checkPredictor(image);
    await checkWhole(image, bytes.length);
    const values = await image.readRasters({ interleave: true });
    const grid = withNoData({ ...size, values }, image.getGDALNoData() ?? NaN);
    return { ...(await unscaled(grid, image)), georeference: placeOf(image) };
  });
}

/** The library would undo a predictor in the wrong byte order, and say nothing. */
async function checkPredictor(image: GeoTIFFImage): Promise<void> {
  if (image.littleEndian || image.getBitsPerSample() <= 8) return;
  if (Number((await image.fileDirectory.loadValue("Predictor")) ?? 1) === 1) return;
  throw badInput(
    "a big-endian GeoTIFF with a predictor cannot be read; save it again, as gdal_translate does",
  );
}

/** The library would read what is missing from a file as zeros. */
async function checkWhole({ fileDirectory, isTiled }: GeoTIFFImage, length: number): Promise<void> {
  const offsets = (await fileDirectory.loadValue(isTiled ? "TileOffsets" : "StripOffsets")) ?? [];
  const counts =
    (await fileDirectory.loadValue(isTiled ? "TileByteCounts" : "StripByteCounts")) ?? [];
  for (let block = 0; block < offsets.length; block++) {
    const end = Number(offsets[block]) + Number(counts[block]);
    if (end > length)
      throw badInput(
        `this GeoTIFF is cut short: it has ${length} bytes, and needs at least ${end}`,
      );
  }
}

/** Applies the scale and offset that GDAL stores for heights packed into integers. */
async function unscaled(grid: Grid, image: GeoTIFFImage): Promise<Raster> {
  const metadata = await image.getGDALMetadata(0);
  const [scale, offset] = [Number(metadata?.SCALE ?? 1), Number(metadata?.OFFSET ?? 0)].map(
    (factor) => Number(factor.toPrecision(15)),
  );
  if (scale === 1 && offset === 0) return { grid };
  const decimals = Math.max(decimalsOf(scale), decimalsOf(offset));
  const values = Float64Array.from(grid.values, (value) =>
    Number.isInteger(value) ? roundTo(value * scale + offset, decimals) : value * scale + offset,
  );
  return {
    grid: { ...grid, values },
    notes: [`applied the file's scale of ${scale} and offset of ${offset}`],
  };
}

function placeOf(image: GeoTIFFImage): Georeference | undefined {
  const keys = image.getGeoKeys() ?? {};
  const code =
    keys.GTModelTypeGeoKey === GEOGRAPHIC ? keys.GeographicTypeGeoKey : keys.ProjectedCSTypeGeoKey;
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
  const crs = code && code !== USER_DEFINED ? `EPSG:${code}` : undefined;
  return { x0, y0, xPerCol, xPerRow, yPerCol, yPerRow, crs };
}
