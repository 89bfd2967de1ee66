import { type Grid, GridwaveError } from "@gridwave/core";
import { checkLimit, checkSize, SIZE_LIMITS } from "@gridwave/core/checks";
import type { GeoTIFFImage, TypedArray } from "geotiff";
import type { Sliceable } from "../../text/decode";
import { cutShort } from "../errors";
import type { Source } from "../raster";
import { allOf, cellsIn, overlap, relativeTo, type Window } from "../window";
import { checkEncoding, unpackedBand, unreadable } from "./decoders";

const LARGE_TILE = 4096 ** 2;

/**
 * Reads some bands, counted from 0, a block at a time, where the library would hold every block.
 * The limit on cells is for the window, if there is one. `omitted` marks the cells of blocks that a
 * sparse file leaves out.
 */
export async function readBands(
  image: GeoTIFFImage,
  bands: number[],
  { bytes, path }: Source<Sliceable>,
  window?: Window,
): Promise<{ grids: Grid[]; omitted: Uint8Array | undefined }> {
  const [rows, cols] = [image.getHeight(), image.getWidth()];
  const [height, width] = [image.getTileHeight(), image.getTileWidth()];
  checkSize({ rows, cols }, window && Infinity);
  if (window && height * width > SIZE_LIMITS.cells)
    throw unreadable(`blocks of ${height}×${width} cells`, path, "-co TILED=YES");
  checkSize({ rows: height, cols: width });
  const [down, across] = [Math.ceil(rows / height), Math.ceil(cols / width)];
  const wanted = window ?? allOf({ rows, cols });
  const [firstDown, firstAcross] = [
    Math.floor(wanted.top / height),
    Math.floor(wanted.left / width),
  ];
  const blocksDown = Math.ceil((wanted.top + wanted.rows) / height) - firstDown;
  const blocksAcross = Math.ceil((wanted.left + wanted.cols) / width) - firstAcross;
  const isVast = height * width > Math.max(LARGE_TILE, 4 * rows * cols);
  const depth = image.planarConfiguration === 2 ? 1 : image.getSamplesPerPixel();
  if (isVast || blocksDown * blocksAcross * height * width > 4 * SIZE_LIMITS.cells) {
    const message = `tiles of ${height}×${width} are far too large for a grid of ${rows}×${cols}`;
    throw new GridwaveError("too-large", message);
  }
  checkLimit("a block", height * width * depth, 4 * SIZE_LIMITS.cells, "samples");
  const isPacked = await checkEncoding(image, path);
  const firstOf = (band: number): number =>
    image.planarConfiguration === 2 ? band * down * across : 0;
  const blocks = await blocksOf(image, firstOf(Math.max(...bands)) + down * across, bytes);

  const layers = bands.map((band) => image.getArrayForSample(band, cellsIn(wanted)));
  let omitted: Uint8Array | undefined;
  for (let at = 0; at < blocksDown * blocksAcross; at++) {
    const [y, x] = [firstDown + Math.floor(at / blocksAcross), firstAcross + (at % blocksAcross)];
    const block = { top: y * height, left: x * width, rows: height, cols: width };
    const part = overlap(overlap(block, wanted), allOf({ rows, cols }));
    if (cellsIn(part) === 0) continue;
    const { top, left } = relativeTo(wanted, part);
    const startOf = (row: number): number => (top + row) * wanted.cols + left;
    const spanOf = (band: number): Span => blocks(firstOf(band) + y * across + x);
    const dataOf = (band: number): Uint8Array => new Uint8Array(bytes.subarray(...spanOf(band)));
    if (bands.map(spanOf).every(([start, end]) => start === end)) {
      omitted ??= new Uint8Array(cellsIn(wanted));
      for (let row = 0; row < part.rows; row++)
        omitted.fill(1, startOf(row), startOf(row) + part.cols);
      continue;
    }
    const cells: TypedArray[] = isPacked
      ? await Promise.all(
          bands.map((band) => unpackedBand(image, dataOf(band), band, relativeTo(block, part))),
        )
      : await image.readRasters({
          window: [part.left, part.top, part.left + part.cols, part.top + part.rows],
          samples: bands,
        });
    layers.forEach((layer, band) => {
      for (let row = 0; row < part.rows; row++)
        layer.set(cells[band].subarray(row * part.cols, (row + 1) * part.cols), startOf(row));
    });
  }
  const grids = layers.map((values) => ({ rows: wanted.rows, cols: wanted.cols, values }));
  return { grids, omitted };
}

type Span = [start: number, end: number];

/** The place of each block, all checked, since the library would read what is absent as zeros. */
async function blocksOf(
  image: GeoTIFFImage,
  count: number,
  file: Sliceable,
): Promise<(block: number) => Span> {
  const { fileDirectory, isTiled } = image;
  const offsets = (await fileDirectory.loadValue(isTiled ? "TileOffsets" : "StripOffsets")) ?? [];
  const lengths =
    (await fileDirectory.loadValue(isTiled ? "TileByteCounts" : "StripByteCounts")) ?? [];
  const listed = Math.min(offsets.length, lengths.length);
  if (listed < count) throw cutShort("GeoTIFF", `it lists ${listed} of its ${count} blocks`);
  const endOf = (block: number): number => Number(offsets[block]) + Number(lengths[block]);
  for (let block = 0; block < listed; block++) {
    if (endOf(block) > file.length)
      throw cutShort("GeoTIFF", `it has ${file.length} bytes, and needs at least ${endOf(block)}`);
  }
  return (block) => [Number(offsets[block]), endOf(block)];
}
