import { addDecoder, BaseDecoder, type GeoTIFFImage } from "geotiff";
import type { InputError } from "../../text/message";
import { unconverted } from "../convert";
import { inflateUpTo } from "../inflate";
import type { Window } from "../window";
import { type Block, blockOf } from "./block";
import { decodeLzw, decodePackBits } from "./lzw";

/** Gives at most the block's bytes, however many its data would make. */
type Codec = (input: Uint8Array, block: Block) => Uint8Array | Promise<Uint8Array>;

function into(decode: (input: Uint8Array, out: Uint8Array) => number): Codec {
  return (input, { bytes }) => {
    const out = new Uint8Array(bytes);
    return out.subarray(0, decode(input, out));
  };
}

const deflate = into((input, out) =>
  inflateUpTo([input], out.length, (chunk, offset) => out.set(chunk, offset)),
);

const zstd: Codec = async (input, { bytes }) => {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  // It reports a failure, such as too much data, by giving nothing.
  const out = decoder.decode(input, bytes);
  if (out.length === 0 || out.length > bytes) throw new Error("its compressed data is invalid");
  return out;
};

const lerc: Codec = async (input, block) => {
  const room = { ...block, bytes: 2 * block.bytes + 1024 };
  const blob = block.outer ? await (block.outer === 1 ? deflate : zstd)(input, room) : input;
  return (await import("./lerc")).decodeLerc(blob, block);
};

const CODECS: Record<number, Codec> = {
  5: into(decodeLzw),
  8: deflate,
  32773: into(decodePackBits),
  32946: deflate,
  34887: lerc,
  50000: zstd,
};

const RAW = 1;

const UNSUPPORTED: Record<number, string> = {
  2: "CCITT",
  3: "CCITT",
  4: "CCITT",
  6: "old JPEG",
  // It is lossy, and each decoder rounds in its own way, so no reading of it is the right one.
  7: "JPEG",
  34712: "JPEG 2000",
  34925: "LZMA",
  50001: "WebP",
  50002: "JPEG XL",
  52546: "JPEG XL",
};

// The library's own decoders take as much memory as a block's data asks for.
for (const [compression, codec] of Object.entries(CODECS)) {
  class Decoder extends BaseDecoder {
    override async decodeBlock(buffer: ArrayBufferLike): Promise<ArrayBufferLike> {
      const out = await codec(new Uint8Array(buffer), this.parameters as Block);
      return (out.length === out.buffer.byteLength ? out : out.slice()).buffer;
    }
  }
  addDecoder(Number(compression), async () => Decoder, blockOf);
}

/**
 * A window of one band of a block whose samples are not whole bytes. Their bits run from the
 * highest in either byte order. The library misreads them if big-endian, over 16 bits wide, or of
 * several bands.
 */
export async function unpackedBand(
  image: GeoTIFFImage,
  data: Uint8Array,
  band: number,
  { top, left, rows, cols }: Window,
): Promise<Uint32Array> {
  const block = await blockOf(image.fileDirectory);
  const bytes = (await CODECS[compressionOf(image)]?.(data, block)) ?? data;
  const [bits, rowBytes] = [block.bitsPerSample[0], block.bytes / block.tileHeight];
  const [depth, place] =
    block.planarConfiguration === 1 ? [block.bitsPerSample.length, band] : [1, 0];
  if (bytes.length < (top + rows) * rowBytes) throw new Error("a block has too few samples");
  const cells = new Uint32Array(rows * cols);
  for (let row = top, cell = 0; row < top + rows; row++) {
    for (let col = left; col < left + cols; col++) {
      const first = (col * depth + place) * bits;
      const end = first + bits;
      let window = 0;
      for (let at = first >>> 3; 8 * at < end; at++)
        window = window * 256 + bytes[row * rowBytes + at];
      cells[cell++] = (window / (1 << (-end & 7))) & (-1 >>> (32 - bits));
    }
  }
  return cells;
}

function compressionOf({ fileDirectory }: GeoTIFFImage): number {
  return fileDirectory.getValue("Compression") || RAW;
}

export function unreadable(feature: string, path: string, flags: string): InputError {
  const cause = `this GeoTIFF uses ${feature}, which is not supported`;
  return unconverted(`GeoTIFF (${feature})`, cause, path, flags);
}

/** Refuses by name what the library would misread or call damaged. Says if samples are packed. */
export async function checkEncoding(image: GeoTIFFImage, path: string): Promise<boolean> {
  const compression = compressionOf(image);
  const { predictor, bitsPerSample } = await blockOf(image.fileDirectory);
  const [bits, format] = [image.getBitsPerSample(), image.getSampleFormat()];
  const refuse = (feature: string, flags = "-co COMPRESS=DEFLATE"): never => {
    throw unreadable(feature, path, flags);
  };
  if (compression !== RAW && !CODECS[compression])
    refuse(`${UNSUPPORTED[compression] ?? `type ${compression}`} compression`);
  if (format === 5 || format === 6) refuse("complex numbers", "-ot Float64");
  if (format !== 3 && bits === 64) refuse("64-bit integers", "-ot Float64");
  const sizes = format === 3 ? [16, 32, 64] : [8, 16, 32];
  const isPacked = format === 1 && bits < 32 && bits % 8 !== 0 && predictor === 1;
  const isEven =
    bitsPerSample.length === image.getSamplesPerPixel() && new Set(bitsPerSample).size === 1;
  if (!(sizes.includes(bits) || isPacked) || !isEven) refuse(`${bits}-bit samples`, "-ot Float64");
  if (predictor === 2 && bits === 64) refuse("predictor 2 on 64-bit values");
  if (predictor !== 1 && bits > 8 && !image.littleEndian) refuse("a predictor in big-endian order");
  return isPacked;
}
