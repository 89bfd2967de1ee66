import { Inflate } from "pako";

const FULL = Symbol("full");

/**
 * Inflates a zlib or gzip stream, but stops once it has passed `limit` bytes, since a few kilobytes
 * can inflate to gigabytes. Returns how many bytes it made, which is above `limit` if it stopped.
 */
export function inflateUpTo(
  parts: Iterable<Uint8Array>,
  limit: number,
  take?: (chunk: Uint8Array, offset: number) => void,
): number {
  const inflater = new Inflate({ chunkSize: Math.min(limit + 1, 65_536) });
  let length = 0;
  let status: number | undefined;
  inflater.onEnd = (code) => {
    status = code;
  };
  inflater.onData = (chunk: Uint8Array) => {
    take?.(chunk.subarray(0, limit - length), length);
    length += chunk.length;
    if (length > limit) throw FULL;
  };
  try {
    for (const part of parts) if (status === undefined) inflater.push(part);
  } catch (error) {
    if (error === FULL) return length;
    throw error;
  }
  if (status === 0) return length;
  throw new Error(`its compressed data ${status === undefined ? "ends early" : "is invalid"}`);
}
