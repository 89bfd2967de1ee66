import type { Sliceable } from "../text/decode";
import { InputError } from "../text/message";
import type { Choices, Georeference, Raster, Source } from "./raster";
import { allOf } from "./window";

const VOID = -32768;
export const MAX_HGT_BYTES = 2 * 3601 ** 2;

/** An SRTM tile: a square of big-endian 16-bit heights, named for its south-west cell's centre. */
export function readHgt({ bytes, name }: Source<Sliceable>, { window }: Choices): Raster {
  const side = [1201, 3601].find((candidate) => bytes.length === 2 * candidate ** 2);
  if (!side) {
    const text = `expected an SRTM tile of 2884802 bytes (1201×1201) or 25934402 (3601×3601), found ${bytes.length}; it may be cut short`;
    throw new InputError({ id: "damaged", kind: "SRTM", text });
  }
  const whole = { rows: side, cols: side };
  const { top, left, rows, cols } = window ?? allOf(whole);
  const values = new Float32Array(rows * cols);
  for (let row = 0, cell = 0; row < rows; row++) {
    const start = 2 * ((top + row) * side + left);
    const line = bytes.subarray(start, start + 2 * cols);
    for (let at = 0; at < line.length; at += 2)
      values[cell++] = ((line[at] << 24) >> 16) | line[at + 1];
  }
  return {
    grid: { rows, cols, values },
    ...(window && { whole }),
    georeference: placeOf(name, 1 / (side - 1)),
    stored: { noData: VOID },
  };
}

function placeOf(name: string, size: number): Georeference | undefined {
  const match = /([NS])(\d\d)([EW])(\d{3})[^/\\]*$/.exec(name.toUpperCase());
  if (!match) return undefined;
  const south = Number(match[2]) * (match[1] === "S" ? -1 : 1);
  const west = Number(match[4]) * (match[3] === "W" ? -1 : 1);
  return {
    x0: west - size / 2,
    y0: south + 1 + size / 2,
    xPerCol: size,
    yPerRow: -size,
    crs: "EPSG:4326",
  };
}
