import { checkSize } from "@gridwave/core/checks";
import { hasPngSignature } from "fast-png";
import type { Sliceable } from "../text/decode";
import { badInput, cutShort, unsupported } from "./errors";
import { inflateUpTo } from "./inflate";
import { wholeOf } from "./raster";

const HEADER_END = 33;
const PIXEL_CHUNKS = ["PLTE", "tRNS", "IDAT", "IEND"];
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/**
 * The PNG with only the chunks that its pixels need, once they are known to fit its size. The
 * library inflates all that it finds, a colour profile included, however large that turns out.
 */
export function pixelChunks(file: Sliceable): Uint8Array {
  const header = new Uint8Array(file.subarray(0, HEADER_END));
  if (!hasPngSignature(header))
    throw badInput("expected a PNG, but the file does not begin as one");
  if (header.length < HEADER_END) throw cutShort("PNG", "it has no whole header");
  const limit = inflatedSize(new DataView(header.buffer));
  const bytes = wholeOf(file);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

  const kept = new Uint8Array(bytes.length);
  kept.set(bytes.subarray(0, HEADER_END));
  const data: Uint8Array[] = [];
  let length = HEADER_END;
  for (let at = HEADER_END, type = ""; type !== "IEND"; ) {
    const end = at + 12 + (at + 4 <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw cutShort("PNG", "its last chunk is missing");
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === "IDAT") data.push(bytes.subarray(at + 8, end - 4));
    if (PIXEL_CHUNKS.includes(type)) {
      kept.set(bytes.subarray(at, end), length);
      length += end - at;
    }
    at = end;
  }
  const inflated = inflateUpTo(data, limit);
  if (inflated < limit) throw cutShort("PNG", "it has too few pixels");
  if (inflated > limit) throw new Error("it has more data than pixels");
  return kept.subarray(0, length);
}

/** The seven passes of an interlaced image: the first column and row of each, and their steps. */
const ADAM7 = ["0088", "4088", "0448", "2044", "0224", "1022", "0112"];

/** The bytes of pixels that the header promises, with a filter byte for each row. */
function inflatedSize(header: DataView): number {
  const [cols, rows] = [header.getUint32(16), header.getUint32(20)];
  checkSize({ rows, cols });
  const [depth, colourType, isInterlaced] = [24, 25, 28].map((at) => header.getUint8(at));
  // fast-png scrambles these without a word.
  if (isInterlaced && depth < 8)
    throw unsupported("PNG", "interlacing under 8 bits", "save it without interlacing");
  const bits = Math.min(depth, 16) * (CHANNELS[colourType] ?? 0);
  return (isInterlaced ? ADAM7 : ["0011"]).reduce((sum, pass) => {
    const [left, top, across, down] = [...pass].map(Number);
    const [width, height] = [Math.ceil((cols - left) / across), Math.ceil((rows - top) / down)];
    return width > 0 ? sum + height * (1 + Math.ceil((width * bits) / 8)) : sum;
  }, 0);
}
