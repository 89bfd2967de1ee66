import type { Grid } from "@gridwave/core";
import { GeoTIFF, type GeoTIFFImage } from "geotiff";
import type { Sliceable } from "../../text/decode";
import { counted } from "../../text/numbers";
import { type ColourHeight, inColour } from "../colour-heights";
import { badInput, bandAmong, decoding, needless, whichBand } from "../errors";
import { blanked, readNoData } from "../no-data";
import type { Choices, Raster, Source } from "../raster";
import { type BandMetadata, withScaling } from "../scale";
import { readBands } from "./bands";
import { unreadable } from "./decoders";
import { heightUnitOf, placeOf } from "./geokeys";

const PALETTE = 3;
const MASK = 4;
const [UNSIGNED, FLOAT] = [1, 3];
/** More than a file's overviews and their masks ever come to. Directories may form a loop. */
const MAX_IMAGES = 64;

/** The first image of a GeoTIFF: one band or its colours, and perhaps an alpha band or a mask. */
export function readGeoTiff(source: Source<Sliceable>, choices: Choices = {}): Promise<Raster> {
  return decoding("GeoTIFF", async () => {
    const { bytes, kind } = source;
    const file = await GeoTIFF.fromSource(slicesOf(bytes));
    // The library takes any table that it loads late to be little-endian.
    file.parser.eager = !file.littleEndian;
    const image = await file.getImage();
    const { bands, alpha } = bandsOf(image, source, choices);
    const { colours, window } = choices;
    const { grids, omitted } = await readBands(image, bands, source, window);
    const noData = readNoData(
      image.fileDirectory.getValue("GDAL_NODATA")?.replaceAll("\0", "").trim(),
    );
    let grid = colours ? fromColours(grids, colours, noData, omitted) : grids[0];
    const { values } = grid;
    if (kind === "heights" && image.getSampleFormat() === FLOAT)
      grid = blanked(grid, (cell) => Math.abs(values[cell]) === Infinity);
    const mask = alpha ? image : await maskOf(file, image);
    if (mask) {
      const [{ values: cover }] = (await readBands(mask, [alpha ?? 0], source, window)).grids;
      grid = blanked(grid, (cell) => cover[cell] === 0);
    }

    const metadata = colours ? undefined : await image.getGDALMetadata(bands[0]);
    const heightUnit = heightUnitOf(image, metadata?.UNITTYPE);
    const whole = { rows: image.getHeight(), cols: image.getWidth() };
    const raster = { grid, georeference: placeOf(image), heightUnit, ...(window && { whole }) };
    if (colours) return { ...raster, heightUnit: heightUnit ?? "m" };
    const bits = image.getBitsPerSample();
    const isGrey = image.getSampleFormat() === UNSIGNED && bits <= 16;
    // With a mask, the file has said which of the omitted cells are no-data.
    const stored = {
      noData,
      omitted: mask && noData === undefined ? undefined : omitted,
      white: isGrey ? 2 ** bits - 1 : undefined,
    };
    const scaling = { scale: metadata?.SCALE, offset: metadata?.OFFSET };
    return [scalingInZ(image), scaling].reduce(withScaling, { ...raster, stored });
  });
}

/** The file as the library reads it. A slice that runs past the end is cut short. */
function slicesOf(file: Sliceable): Parameters<typeof GeoTIFF.fromSource>[0] {
  const read = ({ offset, length }: { offset: number; length: number }): ArrayBuffer =>
    new Uint8Array(file.subarray(offset, offset + length)).buffer;
  return {
    fileSize: file.length,
    fetch: async (slices) => slices.map(read),
    fetchSlice: async (slice) => ({ ...slice, data: read(slice) }),
    close: async () => {},
  };
}

/** The bands to read and any alpha band, counted from 0. */
function bandsOf(
  image: GeoTIFFImage,
  { kind, path }: Source<Sliceable>,
  { band, colours }: Choices,
): { bands: number[]; alpha: number | undefined } {
  const { fileDirectory } = image;
  if (fileDirectory.getValue("PhotometricInterpretation") === PALETTE)
    throw unreadable("a colour palette", path, colours ? "-expand rgba" : "-ot Float32");
  const all = image.getSamplesPerPixel();
  const hasAlpha = all > 1 && Boolean(fileDirectory.getValue("ExtraSamples")?.at(-1));
  const [count, alpha] = hasAlpha ? [all - 1, all - 1] : [all, undefined];
  const isColour = count >= 3 && image.getBitsPerSample() === 8;
  if (colours) {
    if (band) throw needless("band", "these heights are in three bands together");
    if (isColour) return { bands: [0, 1, 2], alpha };
    const found = `${counted(count, "band")} of ${image.getBitsPerSample()} bits`;
    throw badInput(`expected an 8-bit colour GeoTIFF, found ${found}`);
  }
  if (band ? band <= all : count === 1) return { bands: [(band ?? 1) - 1], alpha };
  if (!band && isColour && count <= 4 && kind === "heights")
    throw inColour("GeoTIFF", { ...bandAmong(count), when: "if one band holds them" });
  throw whichBand("GeoTIFF", count, band, all);
}

/** A pixel is no-data only if all three of its channels are. */
function fromColours(
  grids: readonly Grid[],
  heightOf: ColourHeight,
  noData = NaN,
  omitted?: Uint8Array,
): Grid {
  const [red, green, blue] = grids.map(({ values }) => values);
  const values = new Float64Array(red.length).map((_, cell) =>
    omitted?.[cell] || (red[cell] === noData && green[cell] === noData && blue[cell] === noData)
      ? NaN
      : heightOf(red[cell], green[cell], blue[cell]),
  );
  return { ...grids[0], values };
}

/** As in GDAL, the Z of the pixel scale and tie point counts for one band with a vertical system. */
function scalingInZ(image: GeoTIFFImage): BandMetadata {
  const isVertical = Object.keys(image.getGeoKeys() ?? {}).some((key) => /^Vertical/.test(key));
  const scale = image.fileDirectory.getValue("ModelPixelScale")?.[2];
  const [, , stored = 0, , , height = 0] = image.fileDirectory.getValue("ModelTiepoint") ?? [];
  if (!isVertical || !scale || image.getSamplesPerPixel() > 1) return {};
  return { scale, offset: height - stored * scale };
}

async function maskOf(file: GeoTIFF, first: GeoTIFFImage): Promise<GeoTIFFImage | undefined> {
  let image = first;
  for (let at = 1; at < MAX_IMAGES && image.fileDirectory.nextIFDByteOffset > 0; at++) {
    image = await file.getImage(at);
    const isSameSize =
      image.getWidth() === first.getWidth() && image.getHeight() === first.getHeight();
    if (image.fileDirectory.getValue("NewSubfileType") === MASK && isSameSize) return image;
  }
  return undefined;
}
