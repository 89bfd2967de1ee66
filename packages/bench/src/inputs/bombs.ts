import { constants, crc32, deflateRawSync } from "node:zlib";

const MEGABYTE = 1_000_000;

/** A raw Deflate stream of zeros. A flushed block stands alone, so one is made and then repeated. */
function deflatedZeros(megabytes: number): Buffer {
  const block = deflateRawSync(Buffer.alloc(MEGABYTE), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(megabytes).fill(block), deflateRawSync("")]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

export function zlibZeros(megabytes: number): Buffer {
  const adler = ((megabytes * MEGABYTE) % 65_521) * 65_536 + 1;
  return Buffer.concat([Buffer.of(0x78, 0x9c), deflatedZeros(megabytes), word(adler)]);
}

/** It has no trailer, which no reader should get as far as. */
export function gzipZeros(megabytes: number): Buffer {
  return Buffer.concat([Buffer.from("1f8b0800000000000003", "hex"), deflatedZeros(megabytes)]);
}

/** A 2×2 grey PNG of these chunks. */
export function tinyPng(chunks: Record<string, Buffer>): Buffer {
  const header = Buffer.from("00000002000000020800000000", "hex");
  const parts = Object.entries({ IHDR: header, ...chunks, IEND: Buffer.alloc(0) }).flatMap(
    ([type, data]) => {
      const body = Buffer.concat([Buffer.from(type), data]);
      return [word(data.length), body, word(crc32(body))];
    },
  );
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...parts]);
}

/** An 8-bit Deflate TIFF, two cells wide, whose strips all point at the same data. */
export function narrowTiff(rows: number, strips: number, data: Buffer): Buffer {
  const [offsets, lengths, start] = [0, 4, 8].map((bytes) => 128 + bytes * strips);
  const tables = strips > 1 ? [offsets, lengths] : [start, data.length];
  const tags = {
    256: 2,
    257: rows,
    258: 8,
    259: 8,
    273: tables[0],
    278: rows / strips,
    279: tables[1],
  };
  const head = Buffer.alloc(start);
  head.write("49492a00080000000700", "hex");
  Object.entries(tags).forEach(([tag, value], at) => {
    const count = tag === "273" || tag === "279" ? strips : 1;
    head.writeUInt32LE(Number(tag) + 4 * 65_536, 10 + 12 * at);
    head.writeUInt32LE(count, 14 + 12 * at);
    head.writeUInt32LE(value, 18 + 12 * at);
  });
  for (let strip = 0; strip < strips; strip++) {
    head.writeUInt32LE(start, offsets + 4 * strip);
    head.writeUInt32LE(data.length, lengths + 4 * strip);
  }
  return Buffer.concat([head, data]);
}
