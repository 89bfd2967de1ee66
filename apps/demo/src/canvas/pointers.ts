import type { Signal } from "@preact/signals";
import type { Drag, Figure, Gestures } from "./figure";
import { distance, moved, type Point, placementOf, unitsAt, type Viewport } from "./viewport";

export interface Interactive {
  readonly figure: Figure;
  readonly gestures: Gestures;
  readonly viewport: Signal<Viewport>;
}

/** A press that strays less than this many pixels is a tap. */
const SLOP = 6;

/** Turns a canvas's pointers into drags, taps, pans and zooms of whatever it now shows. */
export function listenToPointers(canvas: HTMLCanvasElement, shown: () => Interactive): void {
  const pointers = new Map<number, Point>();
  let press: { origin: Point; drag?: Drag; hasMoved: boolean } | undefined;

  const box = (): DOMRect => canvas.getBoundingClientRect();
  const placement = () => placementOf(shown().viewport.value, shown().figure, box());
  const pixelOf = ({ clientX, clientY }: MouseEvent | Touch): Point => ({
    x: clientX - box().left,
    y: clientY - box().top,
  });
  const dragFrom = (pixel: Point): Drag | undefined =>
    shown().gestures.dragFrom(unitsAt(placement(), pixel), placement().scale);
  const move = (from: Point, to: Point, factor: number): void => {
    const { viewport, figure } = shown();
    viewport.value = moved(viewport.value, figure, box(), { from, to, factor });
  };
  const isZoomed = (): boolean => shown().viewport.value.zoom > 1;

  canvas.onpointerdown = (event) => {
    const origin = pixelOf(event);
    // A touch that is kept from scrolling would leave the focus, and the keys, in a field.
    if (event.pointerType === "touch") canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, origin);
    const drag = event.button === 0 ? dragFrom(origin) : undefined;
    press = { origin, drag, hasMoved: event.button !== 0 };
    if (pointers.size > 1) press = undefined;
    // A finger may yet be the first half of a pinch.
    else if (event.pointerType !== "touch") drag?.(unitsAt(placement(), origin), false);
  };

  canvas.onpointermove = (event) => {
    const [last, pixel] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!last) {
      canvas.style.cursor = dragFrom(pixel) ? "pointer" : isZoomed() ? "grab" : "";
      return;
    }
    pointers.set(event.pointerId, pixel);
    const other = [...pointers.values()].find((point) => point !== pixel);
    if (other) {
      const between = ({ x, y }: Point): Point => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      move(between(last), between(pixel), distance(pixel, other) / distance(last, other) || 1);
    } else if (press && (press.hasMoved || distance(press.origin, pixel) >= SLOP)) {
      press.hasMoved = true;
      if (press.drag) press.drag(unitsAt(placement(), pixel), false);
      else move(last, pixel, 1);
    }
  };

  canvas.onpointerup = canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    if (press && event.type === "pointerup") {
      const point = unitsAt(placement(), press.hasMoved ? pixelOf(event) : press.origin);
      if (press.drag) press.drag(point, true);
      else if (!press.hasMoved) shown().gestures.tap(point);
    }
    press = undefined;
  };

  // The page scrolls as usual, unless the canvas has a use for the finger or the wheel.
  canvas.addEventListener(
    "touchstart",
    (event) => {
      const isOurs = event.touches.length > 1 || isZoomed() || dragFrom(pixelOf(event.touches[0]));
      if (isOurs && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  canvas.addEventListener(
    "wheel",
    (event) => {
      const isHeld = document.activeElement === canvas && event.deltaY < 0;
      if (!(event.ctrlKey || event.metaKey || isZoomed() || isHeld)) return;
      event.preventDefault();
      const pixel = pixelOf(event);
      move(pixel, pixel, 1.01 ** -Math.max(-25, Math.min(25, event.deltaY)));
    },
    { passive: false },
  );
}
