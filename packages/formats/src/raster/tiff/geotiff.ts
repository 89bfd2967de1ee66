import { type Grid, GridwaveError } from "@gridwave/core";
import { checkSize, SIZE_LIMITS } from "@gridwave/core/checks";
import { fromArrayBuffer, type GeoTIFF, type GeoTIFFImage } from "geotiff";
import type { Message } from "../../text/message";
import { blanked, noDataNote, withNoData } from "../no-data";
import { cutShort, decoding, type Raster, type Source, unsupported } from "../raster";
import { unscaled } from "../scale";
import { checkEncoding, checkJpegSize, isJpeg } from "./decoders";
import { heightUnitOf, placeOf } from "./geokeys";

const PALETTE = 3;
const MASK = 4;
/** More than a file's overviews and their masks ever come to. Directories may form a loop. */
const MAX_IMAGES = 64;
const LARGE_TILE = 4096 ** 2;

/** JPEG leaves the rounding of its inverse transform to each decoder. */
const LOSSY: Message = {
  id: "lossy",
  text: "this GeoTIFF uses JPEG compression, which is lossy; a stored value may differ by 1 from another program's reading",
};

/** The first image of a GeoTIFF: one band, and perhaps an alpha band or a mask. */
export function readGeoTiff({ bytes, kind }: Source): Promise<Raster> {
  return decoding("GeoTIFF", async () => {
    const isWhole = bytes.length === bytes.buffer.byteLength;
    const file = await fromArrayBuffer(
      (isWhole ? bytes : new Uint8Array(bytes)).buffer as ArrayBuffer,
    );
    // The library takes any table that it loads late to be little-endian.
    file.parser.eager = !file.littleEndian;
    const image = await file.getImage();
    const hasAlpha = checkBands(image);
    const band = await readBand(image, 0, bytes);
    const noData = noDataOf(image);
    let grid = withNoData(band.grid, noData ?? NaN);
    const { values } = grid;
    if (kind === "heights" && image.getSampleFormat() === 3)
      grid = blanked(grid, (cell) => Math.abs(values[cell]) === Infinity);
    // A block that a sparse file leaves out is no-data, or with no such value is 0, as in GDAL.
    const { missing } = band;
    if (missing && noData !== undefined) grid = blanked(grid, (cell) => missing[cell] === 1);
    const mask = hasAlpha ? image : await maskOf(file, image);
    if (mask) {
      const { values: cover } = (await readBand(mask, hasAlpha ? 1 : 0, bytes)).grid;
      grid = blanked(grid, (cell) => cover[cell] === 0);
    }

    const isInDoubt = missing && noData === undefined && !mask && kind === "heights";
    const notes = isInDoubt
      ? [noDataNote(0, "took the tiles that this sparse file omits as 0")]
      : [];
    if (isJpeg(image)) notes.push(LOSSY);
    const metadata = await image.getGDALMetadata(0);
    const raster = {
      grid,
      georeference: placeOf(image),
      heightUnit: await heightUnitOf(image, metadata?.UNITTYPE),
      notes,
    };
    return unscaled(raster, { scale: metadata?.SCALE, offset: metadata?.OFFSET });
  });
}

/** Requires one band of values, and says whether an alpha band follows it. */
function checkBands(image: GeoTIFFImage): boolean {
  const { fileDirectory } = image;
  const bands = image.getSamplesPerPixel();
  const hasAlpha = bands === 2 && Boolean(fileDirectory.getValue("ExtraSamples")?.[0]);
  const isPalette = fileDirectory.getValue("PhotometricInterpretation") === PALETTE;
  if (!isPalette && (bands === 1 || hasAlpha)) return hasAlpha;
  const feature = isPalette ? "a colour palette" : `${bands} bands`;
  throw unsupported("GeoTIFF", feature, "expected one band of values");
}

function noDataOf({ fileDirectory }: GeoTIFFImage): number | undefined {
  const text = fileDirectory.getValue("GDAL_NODATA")?.replaceAll("\0", "").trim();
  if (!text) return undefined;
  if (/inf/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return Number(text.replace(",", "."));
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

/** Reads a block at a time, where the library would hold them all. `missing` marks any left out. */
async function readBand(
  image: GeoTIFFImage,
  band: number,
  file: Uint8Array,
): Promise<{ grid: Grid; missing: Uint8Array | undefined }> {
  const [rows, cols] = [image.getHeight(), image.getWidth()];
  const [height, width] = [image.getTileHeight(), image.getTileWidth()];
  checkSize({ rows, cols });
  checkSize({ rows: height, cols: width });
  const [down, across] = [Math.ceil(rows / height), Math.ceil(cols / width)];
  const isVast = height * width > Math.max(LARGE_TILE, 4 * rows * cols);
  if (isVast || down * across * height * width > 4 * SIZE_LIMITS.cells) {
    const message = `tiles of ${height}×${width} are far too large for a grid of ${rows}×${cols}`;
    throw new GridwaveError("too-large", message);
  }
  await checkEncoding(image);
  const first = image.planarConfiguration === 2 ? band * down * across : 0;
  const lengths = await blockLengths(image, first + down * across, file);

  const values = image.getArrayForSample(band, rows * cols);
  let missing: Uint8Array | undefined;
  for (let block = 0; block < down * across; block++) {
    const [top, left] = [Math.floor(block / across) * height, (block % across) * width];
    const [bottom, right] = [Math.min(top + height, rows), Math.min(left + width, cols)];
    if (Number(lengths[first + block]) === 0) {
      missing ??= new Uint8Array(rows * cols);
      for (let row = top; row < bottom; row++)
        missing.fill(1, row * cols + left, row * cols + right);
      continue;
    }
    const [cells] = await image.readRasters({
      window: [left, top, right, bottom],
      samples: [band],
    });
    for (let row = top, at = 0; row < bottom; row++, at += right - left)
      values.set(cells.subarray(at, at + right - left), row * cols + left);
  }
  return { grid: { rows, cols, values }, missing };
}

/** The length of each block, all checked, since the library would read what is absent as zeros. */
async function blockLengths(
  image: GeoTIFFImage,
  count: number,
  file: Uint8Array,
): Promise<ArrayLike<number | bigint>> {
  const { fileDirectory, isTiled } = image;
  const offsets = (await fileDirectory.loadValue(isTiled ? "TileOffsets" : "StripOffsets")) ?? [];
  const lengths =
    (await fileDirectory.loadValue(isTiled ? "TileByteCounts" : "StripByteCounts")) ?? [];
  const listed = Math.min(offsets.length, lengths.length);
  if (listed < count) throw cutShort("GeoTIFF", `it lists ${listed} of its ${count} blocks`);
  for (let block = 0; block < listed; block++) {
    const end = Number(offsets[block]) + Number(lengths[block]);
    if (end > file.length)
      throw cutShort("GeoTIFF", `it has ${file.length} bytes, and needs at least ${end}`);
    checkJpegSize(image, file.subarray(Number(offsets[block]), end));
  }
  return lengths;
}
