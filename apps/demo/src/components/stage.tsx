import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Interactive, listenToPointers } from "../canvas/pointers";
import { type Extent, pixelAt, placementOf } from "../canvas/viewport";
import { palette } from "../state/preferences";

/** A canvas that shows a figure, with zoom and pan. Stages that share a viewport move together. */
export function Stage(props: Interactive & { label: string }): JSX.Element {
  const { figure, gestures, viewport, label } = props;
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [size, setSize] = useState<Extent>();
  const placement = size && placementOf(viewport.value, figure, size);
  const colours = palette.value;

  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    listenToPointers(canvas, () => latest.current);
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);

  function draw(): void {
    const ctx = ref.current?.getContext("2d");
    if (!ctx || !placement || placement.scale <= 0) return;
    const ratio = Math.min(2, devicePixelRatio);
    // Setting the size also clears it.
    ctx.canvas.width = Math.round(placement.width * ratio);
    ctx.canvas.height = Math.round(placement.height * ratio);
    ctx.scale(ratio, ratio);
    figure.draw({ ...placement, ctx, palette: colours });
  }

  // It is drawn once a frame, however many edits that brought, and outside their task.
  const pending = useRef<() => void>(undefined);
  useLayoutEffect(() => {
    if (!pending.current) {
      requestAnimationFrame(() => {
        const latestDraw = pending.current;
        pending.current = undefined;
        latestDraw?.();
      });
    }
    pending.current = draw;
  });

  function onKeyDown(event: KeyboardEvent): void {
    const point = !(event.ctrlKey || event.metaKey || event.altKey) && gestures.key(event);
    if (!point || !placement) return;
    event.preventDefault();
    const { x, y } = pixelAt(placement, point);
    if (x > 0 && x < placement.width && y > 0 && y < placement.height) return;
    viewport.value = { ...viewport.value, x: point.x / figure.width, y: point.y / figure.height };
  }

  return (
    <div
      class="stage"
      role="application"
      aria-label={label}
      style={{ aspectRatio: `${figure.width} / ${figure.height}` }}
    >
      <canvas
        ref={ref}
        tabIndex={0}
        aria-label={label}
        aria-describedby="keys"
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
