import { cellAt } from "@gridwave/core";
import { convertIndexedToRgb, type DecodedPng, decode } from "fast-png";
import type { Sliceable } from "../text/decode";
import { InputError } from "../text/message";
import { inColour } from "./colour-heights";
import { badInput, decoding } from "./errors";
import { pixelChunks } from "./png-chunks";
import type { Choices, Raster, Source, ValueKind } from "./raster";

/** A pixel's value, or nothing if this way of reading cannot take its colour. */
type Decoder = (red: number, green: number, blue: number, white: number) => number | undefined;

const greyOf: Decoder = (red, green, blue) => (red === green && green === blue ? red : undefined);

/** Dark is a wall. Soft edges are fine, but a colour could mean anything. */
const wallOf: Decoder = (red, green, blue, white) => {
  if (Math.max(red, green, blue) - Math.min(red, green, blue) > white / 8) return undefined;
  return red + green + blue < 1.5 * white ? 1 : 0;
};

export async function readPng(
  { bytes, kind }: Source<Sliceable>,
  { colours }: Choices,
): Promise<Raster> {
  const image = await decoding("PNG", () =>
    wholeSamples(decode(pixelChunks(bytes), { checkCrc: true })),
  );
  const { width: cols, height: rows, data, channels, depth, transparency } = image;
  if (colours && (channels < 3 || depth !== 8)) {
    throw badInput(
      `expected an 8-bit colour PNG, found ${depth}-bit ${channels < 3 ? "grey" : "colour"}`,
    );
  }
  const isWalls = kind === "walls";
  const decoder = isWalls ? wallOf : (colours ?? greyOf);
  const values = new (isWalls ? Uint8Array : colours ? Float64Array : Float32Array)(rows * cols);
  const next = channels < 3 ? 0 : 1;
  const white = 2 ** depth - 1;
  // A maze's floor shows through a pixel that is more clear than not.
  const mostClear = isWalls ? white / 2 : 0;
  for (let cell = 0, at = 0; cell < values.length; cell++, at += channels) {
    const isClear = transparency
      ? transparency.every((sample, channel) => sample === data[at + channel])
      : channels % 2 === 0 && data[at + channels - 1] <= mostClear;
    // A maze drawn on a clear background has clear floors.
    const value = isClear
      ? isWalls
        ? 0
        : NaN
      : decoder(data[at], data[at + next], data[at + 2 * next], white);
    if (value === undefined) throw colourError(kind, cols, cell);
    values[cell] = value;
  }
  const grid = { rows, cols, values };
  return colours ? { grid, heightUnit: "m" } : { grid, stored: { white } };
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

function colourError(kind: ValueKind, cols: number, cell: number): InputError {
  if (kind === "heights") return inColour("PNG");
  const { row, col } = cellAt(cols, cell);
  const wanted = kind === "walls" ? "black for a wall or white for a floor" : "a grey";
  const text = `pixel ${row},${col}: expected ${wanted}, found a colour`;
  return new InputError({ id: "colour", wanted: "walls", text });
}
