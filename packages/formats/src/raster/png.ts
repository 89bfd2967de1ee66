import { cellAt, GridwaveError } from "@gridwave/core";
import { checkSize } from "@gridwave/core/checks";
import { convertIndexedToRgb, type DecodedPng, decode, encode, hasPngSignature } from "fast-png";
import type { Pixels } from "../paint/pixels";
import { badInput, decoding, type Raster, type Source } from "./raster";

/** A pixel's value, or nothing if this way of reading cannot take its colour. */
type Decoder = (red: number, green: number, blue: number, white: number) => number | undefined;

const HEIGHTS: Record<string, Decoder> = {
  png: (red, green, blue) => (red === green && green === blue ? red : undefined),
  terrarium: (red, green, blue) => red * 256 + green + blue / 256 - 32768,
  // Dividing last gives the double nearest to the decimal.
  "terrain-rgb": (red, green, blue) => (red * 65536 + green * 256 + blue - 100000) / 10,
};

/** Dark is a wall. Soft edges are fine, but a colour could mean anything. */
const wallOf: Decoder = (red, green, blue, white) => {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) > white / 8) return undefined;
  return red + green + blue < 1.5 * white ? 1 : 0;
};

export async function readPng({ bytes, problem, format }: Source): Promise<Raster> {
  checkHeader(bytes);
  const image = await decoding("PNG", () => wholeSamples(decode(bytes, { checkCrc: true })));
  const { width: cols, height: rows, data, channels, depth, transparency } = image;
  if (format !== "png" && (channels < 3 || depth !== 8)) {
    throw badInput(
      `expected an 8-bit colour PNG for ${format}, found ${depth}-bit ${channels < 3 ? "grey" : "colour"}`,
    );
  }
  const isWalls = problem === "wall-break";
  const decoder = isWalls ? wallOf : HEIGHTS[format];
  const values = new (isWalls ? Uint8Array : format === "png" ? Float32Array : Float64Array)(
    rows * cols,
  );
  const next = channels < 3 ? 0 : 1;
  for (let cell = 0, at = 0; cell < values.length; cell++, at += channels) {
    const isClear = transparency
      ? transparency.every((sample, channel) => sample === data[at + channel])
      : channels % 2 === 0 && data[at + channels - 1] === 0;
    // A maze drawn on a clear background has clear floors.
    const value = isClear
      ? isWalls
        ? 0
        : NaN
      : decoder(data[at], data[at + next], data[at + 2 * next], 2 ** depth - 1);
    if (value === undefined) throw colourError(isWalls, cols, cell);
    values[cell] = value;
  }
  return { grid: { rows, cols, values } };
}

export function encodePng(pixels: Pixels): Uint8Array {
  return encode(pixels);
}

/** Reads the size from the first chunk, so that a vast image is refused before it is inflated. */
function checkHeader(bytes: Uint8Array): void {
  if (!hasPngSignature(bytes)) throw badInput("expected a PNG, but the file does not begin as one");
  if (bytes.length < 33) throw badInput("this PNG is cut short");
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  checkSize({ rows: header.getUint32(20), cols: header.getUint32(16) });
  // fast-png scrambles these without a word.
  if (header.getUint8(28) === 1 && header.getUint8(24) < 8) {
    throw badInput("an interlaced PNG of under 8 bits cannot be read; save it without interlacing");
  }
}

/** The image with one array element for each sample: no palette and no packed bits. */
function wholeSamples(image: DecodedPng): DecodedPng {
  if (image.palette && image.channels === 1) {
    return {
      ...image,
      data: convertIndexedToRgb(image),
      depth: 8,
      channels: image.palette[0].length,
    };
  }
  if (image.depth >= 8) return image;
  const palette = Array.from({ length: 2 ** image.depth }, (_, level) => [level]);
  return { ...image, data: convertIndexedToRgb({ ...image, palette }) };
}

function colourError(isWalls: boolean, cols: number, cell: number): GridwaveError {
  const { row, col } = cellAt(cols, cell);
  return isWalls
    ? badInput(
        `pixel ${row},${col}: expected black for a wall or white for a floor, found a colour`,
      )
    : new GridwaveError(
        "ambiguous-input",
        "this PNG is in colour; say how it encodes heights with --input-format terrarium or --input-format terrain-rgb",
      );
}
