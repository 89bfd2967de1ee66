export interface Point {
  readonly x: number;
  readonly y: number;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** How far in the viewer has zoomed, and the point in the middle as fractions of the figure. */
export interface Viewport extends Point {
  readonly zoom: number;
}

export const FIT: Viewport = { zoom: 1, x: 0.5, y: 0.5 };

/** A canvas's size, and where a figure lies on it: pixel = `left` + `scale` × unit. */
export interface Placement extends Extent {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

/** Room for a marker on a cell at the edge. */
const MARGIN = 9;
const MAX_FITTED_SCALE = 96;
const MAX_SCALE = 160;

export function placementOf(
  viewport: Viewport,
  figure: Extent,
  { width, height }: Extent,
): Placement {
  const fitted = Math.min(
    MAX_FITTED_SCALE,
    (width - 2 * MARGIN) / figure.width,
    (height - 2 * MARGIN) / figure.height,
  );
  const scale = Math.min(MAX_SCALE, fitted * viewport.zoom);
  const offset = (middle: number, drawn: number, room: number): number =>
    drawn + 2 * MARGIN <= room
      ? (room - drawn) / 2
      : Math.min(MARGIN, Math.max(room - drawn - MARGIN, room / 2 - middle * drawn));
  return {
    width,
    height,
    scale,
    left: offset(viewport.x, figure.width * scale, width),
    top: offset(viewport.y, figure.height * scale, height),
  };
}

export function unitsAt({ scale, left, top }: Placement, pixel: Point): Point {
  return { x: (pixel.x - left) / scale, y: (pixel.y - top) / scale };
}

export function pixelAt({ scale, left, top }: Placement, point: Point): Point {
  return { x: left + point.x * scale, y: top + point.y * scale };
}

/** The viewport zoomed by `factor`, with what was under the pixel `from` now under `to`. */
export function moved(
  viewport: Viewport,
  figure: Extent,
  canvas: Extent,
  { from, to, factor }: { from: Point; to: Point; factor: number },
): Viewport {
  const before = placementOf(viewport, figure, canvas);
  const fitted = placementOf(FIT, figure, canvas).scale;
  const scale = Math.max(fitted, Math.min(MAX_SCALE, before.scale * factor));
  const held = unitsAt(before, from);
  return {
    zoom: scale / fitted,
    x: (held.x + (canvas.width / 2 - to.x) / scale) / figure.width,
    y: (held.y + (canvas.height / 2 - to.y) / scale) / figure.height,
  };
}

/** The viewport zoomed about its middle, by a button that knows of no canvas. */
export function zoomed(viewport: Viewport, figure: Extent, factor: number): Viewport {
  const most = Math.max(2, Math.max(figure.width, figure.height) / 2);
  return { ...viewport, zoom: Math.max(1, Math.min(most, viewport.zoom * factor)) };
}
