import type { Signal } from "@preact/signals";
import type { Gestures } from "../../canvas/figure";
import type { Point } from "../../canvas/viewport";
import type { Desk } from "../../state/desk";
import { toggledEdge } from "../../state/editing";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** @param picked The first end of an edge, while the second is being chosen. */
export function graphGestures(desk: Desk<"depths">, picked: Signal<number | undefined>): Gestures {
  const {
    scene,
    analysis: {
      layout: { x, y },
    },
  } = desk.solved.value;
  const vertexAt = (point: Point): number =>
    x.findIndex(
      (_, vertex) => Math.abs(x[vertex] - point.x) < 0.5 && Math.abs(y[vertex] - point.y) < 0.5,
    );

  function pick(vertex: number): void {
    const first = picked.value;
    const isSecond = first !== undefined && first < scene.vertexCount;
    desk.cursor.value = vertex < 0 ? undefined : vertex;
    picked.value = vertex < 0 || isSecond ? undefined : vertex;
    if (!isSecond || vertex < 0 || vertex === first || desk.isSolving) return;
    desk.edit({ edges: toggledEdge(scene, first, vertex) });
  }

  function startAt(vertex: number): void {
    if (!desk.isSolving) desk.edit({ from: vertex });
  }

  return {
    dragFrom(origin) {
      if (Math.hypot(origin.x - x[scene.from], origin.y - y[scene.from]) > 0.6) return undefined;
      // The layout hangs from the start, so it is moved only when it is let go.
      return (point, isLast) => {
        const vertex = vertexAt(point);
        desk.cursor.value = vertex < 0 ? undefined : vertex;
        if (!isLast || vertex < 0) return;
        if (vertex === scene.from) pick(vertex);
        else startAt(vertex);
      };
    },

    tap: (point) => pick(vertexAt(point)),

    key({ key, code }) {
      const count = scene.vertexCount;
      const vertex = ((desk.cursor.value ?? scene.from) + (ARROWS[key] ?? 0) + count) % count;
      if (key === " " || key === "Enter") pick(vertex);
      else if (code === "KeyS") startAt(vertex);
      else if (!(key in ARROWS)) return undefined;
      desk.cursor.value = vertex;
      return { x: x[vertex], y: y[vertex] };
    },
  };
}
