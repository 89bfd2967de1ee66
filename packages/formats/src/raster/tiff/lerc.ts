/// <reference path="./lerc-module.d.ts" />
import Lerc from "lerc";
import { unsupported } from "../errors";
import type { Block } from "./block";

/** One block's samples. LERC keeps no-data as a mask, which the GeoTIFF library would read as 0. */
export function decodeLerc(blob: Uint8Array, block: Block): Uint8Array {
  const { buffer } = blob.slice();
  checkHeader(new DataView(buffer), block);
  const { pixels, mask } = Lerc.decode(buffer, { returnPixelInterleavedDims: true });
  const [samples] = pixels;
  const isFloat = samples instanceof Float32Array || samples instanceof Float64Array;
  if (mask && isFloat) {
    const depth = samples.length / mask.length;
    for (let cell = 0; cell < mask.length; cell++)
      if (!mask[cell]) samples.fill(NaN, cell * depth, (cell + 1) * depth);
  }
  return new Uint8Array(samples.buffer);
}

/** The decoder allocates whatever the header claims, for as many images as follow one another. */
function checkHeader(header: DataView, block: Block): void {
  const version = header.getInt32(6, true);
  const field = (at: number): number => header.getInt32((version < 3 ? 10 : 14) + 4 * at, true);
  const [rows, cols] = [field(0), field(1)];
  const [depth, length] = version < 4 ? [1, field(4)] : [field(2), field(5)];
  if (cols !== block.tileWidth || rows > block.tileHeight || length < header.byteLength - 10)
    throw new Error("a LERC block does not match its tile");
  if (depth !== (block.planarConfiguration === 1 ? block.bitsPerSample.length : 1))
    throw unsupported("GeoTIFF", "LERC with an alpha band", "save it with another compression");
}
