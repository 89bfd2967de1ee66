import type { Cell } from "@gridwave/core";
import type { Colour, Pixels } from "./pixels";

export const ROUTE_COLOUR: Colour = [213, 60, 20];
const WHITE: Colour = [255, 255, 255];
const BLACK: Colour = [20, 20, 20];

/** A small grid is enlarged to about this many pixels, and a big one reduced to the next. */
const LEAST_SIDE = 1000;
const MOST_SIDE = 4096;

/**
 * Draws a route over the ground's pixels, at a size fit to look at. The start is a white dot,
 * and the goal and any `marked` cells are black ones. A ground that is already of that size is drawn on.
 */
export function routePicture(
  ground: Pixels,
  path: readonly Cell[],
  marked: readonly Cell[] = [],
): Pixels {
  const side = Math.max(ground.width, ground.height);
  const scale = side > MOST_SIDE ? MOST_SIDE / side : Math.ceil(LEAST_SIDE / side);
  const picture = scale === 1 ? ground : scaled(ground, scale);
  const radius = Math.max(scale / 8, (side * scale) / 500);
  const dot = ({ row, col }: Cell, size: number, colour: Colour): void =>
    fillDisc(picture, (col + 0.5) * scale, (row + 0.5) * scale, size, colour);

  const dotsPerStep = Math.ceil((3 * scale) / radius);
  for (const [size, colour] of [
    [radius * 1.6, WHITE],
    [radius, ROUTE_COLOUR],
  ] as const) {
    for (let at = 1; at < path.length; at++) {
      const [from, to] = [path[at - 1], path[at]];
      for (let part = 0; part < 1; part += 1 / dotsPerStep) {
        dot(
          {
            row: from.row + (to.row - from.row) * part,
            col: from.col + (to.col - from.col) * part,
          },
          size,
          colour,
        );
      }
    }
  }
  const ring = (cell: Cell, size: number, colour: Colour): void => {
    dot(cell, size * 1.35, ROUTE_COLOUR);
    dot(cell, size, colour);
  };
  const endRadius = Math.max(scale / 4, (side * scale) / 150);
  for (const cell of marked) ring(cell, endRadius * 0.7, BLACK);
  if (path.length > 0) {
    ring(path[path.length - 1], endRadius, BLACK);
    ring(path[0], endRadius, WHITE);
  }
  return picture;
}

function scaled(source: Pixels, scale: number): Pixels {
  const width = Math.max(1, Math.floor(source.width * scale));
  const height = Math.max(1, Math.floor(source.height * scale));
  const from = new Uint32Array(source.data.buffer);
  const to = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / scale) * source.width;
    for (let x = 0; x < width; x++) to[y * width + x] = from[row + Math.floor(x / scale)];
  }
  return { width, height, data: new Uint8ClampedArray(to.buffer) };
}

function fillDisc(
  { width, height, data }: Pixels,
  centreX: number,
  centreY: number,
  radius: number,
  colour: Colour,
): void {
  for (
    let y = Math.max(0, Math.floor(centreY - radius));
    y < Math.min(height, centreY + radius);
    y++
  ) {
    for (
      let x = Math.max(0, Math.floor(centreX - radius));
      x < Math.min(width, centreX + radius);
      x++
    ) {
      const cover = Math.min(
        1,
        radius + 0.5 - Math.sqrt((x + 0.5 - centreX) ** 2 + (y + 0.5 - centreY) ** 2),
      );
      for (let channel = 0; channel < 4 && cover > 0; channel++) {
        const at = 4 * (y * width + x) + channel;
        data[at] += ((channel < 3 ? colour[channel] : 255) - data[at]) * cover;
      }
    }
  }
}
