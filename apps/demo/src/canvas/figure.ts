import { css, type Packed, type Palette } from "./palette";
import { distance, type Extent, type Placement, type Point, pixelAt } from "./viewport";

export interface Pen extends Placement {
  readonly ctx: CanvasRenderingContext2D;
  readonly palette: Palette;
}

/** Something to draw, measured in units of about one cell or vertex. */
export interface Figure extends Extent {
  draw(pen: Pen): void;
}

export type Drag = (point: Point, isLast: boolean) => void;

/** What a figure does with the viewer's input. Points are in its units. */
export interface Gestures {
  /** What a drag from this point would do. With nothing, it pans. Asking changes nothing. */
  dragFrom(point: Point, scale: number): Drag | undefined;
  tap(point: Point): void;
  /** If the key means something, acts on it and returns the point to keep in view. */
  key(event: KeyboardEvent): Point | undefined;
}

export function setFont(ctx: CanvasTextDrawingStyles, size: number, weight = 500): void {
  ctx.font = `${weight} ${size}px system-ui, sans-serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
}

export function disc(ctx: CanvasRenderingContext2D, x: number, y: number, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fill();
}

/** Strokes the path with a rim that sets it off from any ground. */
export function strokeClearly({ ctx, palette }: Pen, colour: Packed, thickness: number): void {
  ctx.lineCap = ctx.lineJoin = "round";
  ctx.strokeStyle = css(palette.surface);
  ctx.lineWidth = thickness + 2;
  ctx.stroke();
  ctx.strokeStyle = css(colour);
  ctx.lineWidth = thickness;
  ctx.stroke();
}

/** Where a marker is, in a figure's units. */
export interface Disc extends Point {
  readonly radius: number;
}

/** A finger or a mouse this many pixels outside a marker still catches it. */
const CATCH = 4;

export function isOnDisc(point: Point, place: Disc, scale: number): boolean {
  return distance(point, place) <= place.radius + CATCH / scale;
}

/** The marker of a start, "S"; of a goal, "G"; or of a stop, by its number. */
export function badge(pen: Pen, place: Disc, letter: string): void {
  const { ctx, scale } = pen;
  const { x, y } = pixelAt(pen, place);
  const radius = place.radius * scale;
  const [face, mark] = letter === "G" ? ["#14181f", "#fff"] : ["#fff", "#14181f"];
  ctx.fillStyle = mark;
  disc(ctx, x, y, radius);
  ctx.fillStyle = face;
  disc(ctx, x, y, radius - 1.5);
  ctx.fillStyle = mark;
  setFont(ctx, 1.15 * radius, 700);
  ctx.fillText(letter, x, y + radius / 14);
}
