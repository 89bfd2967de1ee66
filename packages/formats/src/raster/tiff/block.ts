import type { ImageFileDirectory } from "geotiff";

/** One strip or tile, as the directory describes it. */
export interface Block {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly planarConfiguration: number;
  readonly bitsPerSample: number[];
  readonly predictor: number;
  readonly bytes: number;
  /** For LERC, the compression on top of it: none, Deflate or ZSTD. */
  readonly outer: number;
}

export async function blockOf(directory: ImageFileDirectory): Promise<Block> {
  const isTiled = !directory.hasTag("StripOffsets");
  const rows = directory.getValue("ImageLength") ?? 0;
  const tileWidth = directory.getValue(isTiled ? "TileWidth" : "ImageWidth") ?? 0;
  const tileHeight = isTiled
    ? (directory.getValue("TileLength") ?? 0)
    : Math.min(directory.getValue("RowsPerStrip") || rows, rows);
  const planarConfiguration = directory.getValue("PlanarConfiguration") ?? 1;
  const bitsPerSample = Array.from(directory.getValue("BitsPerSample") ?? [1]);
  const bits = bitsPerSample[0] * (planarConfiguration === 1 ? bitsPerSample.length : 1);
  return {
    tileWidth,
    tileHeight,
    planarConfiguration,
    bitsPerSample,
    predictor: Number((await directory.loadValue("Predictor")) ?? 1),
    bytes: Math.ceil((tileWidth * bits) / 8) * tileHeight,
    outer: (await directory.loadValue("LercParameters"))?.[1] ?? 0,
  };
}
