import type { Cell } from "@gridwave/core";
import { type BarredSide, barredSides } from "../problems/barriers";
import { Layout, type Point } from "../problems/layout";
import type { PathQuestion } from "../problems/path";
import { type Colour, type Pixels, WALL } from "./pixels";

const ROUTE_COLOUR: Colour = [213, 60, 20];
const WHITE: Colour = [255, 255, 255];
const BLACK: Colour = [20, 20, 20];

/** A small grid is enlarged to about this many pixels, and a big one reduced to the next. */
const LEAST_SIDE = 1000;
const MOST_SIDE = 4096;

/**
 * Draws a route over the ground's pixels, at a size fit to look at. The start is a white dot,
 * and the goal and any `marked` cells are black ones. A ground that is already of that size is drawn on.
 * The line follows the centre of a large unit.
 */
export function routePicture(
  ground: Pixels,
  path: readonly Cell[],
  marked: readonly Cell[] = [],
  { hex, size = 1, barriers = [] }: Partial<PathQuestion> = {},
): Pixels {
  const layout = new Layout(hex);
  const extent = layout.extentOf({ rows: ground.height, cols: ground.width });
  const side = Math.max(extent.x, extent.y);
  const scale = side > MOST_SIDE ? MOST_SIDE / side : Math.ceil(LEAST_SIDE / side);
  const picture = scale === 1 && !hex ? ground : scaled(ground, layout, extent, scale);
  const radius = Math.max(scale / 8, (side * scale) / 500);
  const dot = ({ x, y }: Point, width: number, colour: Colour): void =>
    fillDisc(picture, x * scale, y * scale, width, colour);
  const stroke = (from: Point, to: Point, width: number, colour: Colour): void => {
    const dots = Math.ceil((3 * scale) / Math.min(width, radius));
    for (let part = 0; part < 1; part += 1 / dots)
      dot(
        { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part },
        width,
        colour,
      );
  };
  const centreOf = ({ row, col }: Cell): Point =>
    layout.centreOf({ row: row + (size - 1) / 2, col: col + (size - 1) / 2 });

  for (const [width, colour] of [
    [radius * 1.6, WHITE],
    [radius, ROUTE_COLOUR],
  ] as const) {
    for (let at = 1; at < path.length; at++)
      stroke(centreOf(path[at - 1]), centreOf(path[at]), width, colour);
  }
  for (const barred of barredSides(barriers)) {
    const [middle, ...ends] = signOf(barred, layout);
    for (const end of ends) stroke(end, middle, Math.max(0.5, scale / 20), WALL);
  }
  const ring = (cell: Cell, width: number, colour: Colour): void => {
    dot(centreOf(cell), width * 1.35, ROUTE_COLOUR);
    dot(centreOf(cell), width, colour);
  };
  const endRadius = Math.max(scale / 4, (side * scale) / 150);
  for (const cell of marked) ring(cell, endRadius * 0.7, BLACK);
  if (path.length > 0) {
    ring(path[path.length - 1], endRadius, BLACK);
    ring(path[0], endRadius, WHITE);
  }
  return picture;
}

/** The middle and the ends of a line along a thin wall, or of an arrowhead that points the one way. */
function signOf({ from, to, isWall }: BarredSide, layout: Layout): Point[] {
  const [a, b] = [layout.centreOf(from), layout.centreOf(to)];
  const [x, y] = [b.x - a.x, b.y - a.y];
  const at = (along: number, aside: number): Point => ({
    x: a.x + x * along - y * aside,
    y: a.y + y * along + x * aside,
  });
  const half = layout.hex ? Math.sqrt(3) / 6 : 0.5;
  if (isWall) return [at(0.5, 0), at(0.5, half), at(0.5, -half)];
  return [at(0.4, 0), at(0.6, 0.25), at(0.6, -0.25)];
}

function scaled(source: Pixels, layout: Layout, extent: Point, scale: number): Pixels {
  const width = Math.max(1, Math.floor(extent.x * scale));
  const height = Math.max(1, Math.floor(extent.y * scale));
  const from = new Uint32Array(source.data.buffer);
  const to = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const { row, col } = layout.cellUnder(x / scale, y / scale);
      if (row >= 0 && row < source.height && col >= 0 && col < source.width)
        to[y * width + x] = from[row * source.width + col];
    }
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
