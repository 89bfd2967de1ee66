import type { Scenes } from "@gridwave/formats/scenes";
import { signal } from "@preact/signals";
import { type Gestures, isOnDisc } from "../../canvas/figure";
import type { Point } from "../../canvas/viewport";
import type { Editor } from "../../state/editor";
import type { Analysis } from "./analysis";
import { toggledEdge } from "./editing";
import { badgeOf } from "./graph-figure";

export type GraphEditor = Editor<Scenes["depths"], Analysis>;

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const picked = signal<{ scene: Scenes["depths"]; vertex: number }>();

/** The first end of an edge, while the second is being chosen. Any change to the graph drops it. */
export function pickedVertex({ scene }: GraphEditor): number | undefined {
  if (picked.value && picked.value.scene !== scene) picked.value = undefined;
  return picked.value?.vertex;
}

export function graphGestures(editor: GraphEditor): Gestures {
  const { scene, analysis } = editor.solved.value;
  const { x, y } = analysis.layout;
  const vertexAt = (point: Point): number =>
    x.findIndex(
      (_, vertex) => Math.abs(x[vertex] - point.x) < 0.5 && Math.abs(y[vertex] - point.y) < 0.5,
    );

  function pick(vertex: number): void {
    const first = pickedVertex(editor);
    editor.cursor.value = vertex < 0 ? undefined : vertex;
    picked.value = vertex < 0 || first !== undefined ? undefined : { scene: editor.scene, vertex };
    if (first === undefined || vertex < 0 || vertex === first || editor.isSolving) return;
    editor.edit({ edges: toggledEdge(scene, first, vertex) });
  }

  function startAt(vertex: number): void {
    picked.value = undefined;
    if (!editor.isSolving && vertex !== scene.from) editor.edit({ from: vertex });
  }

  return {
    dragFrom(origin, scale) {
      const isOnStart = (point: Point): boolean =>
        isOnDisc(point, badgeOf(analysis.layout, scene.from, scale), scale) ||
        Math.hypot(point.x - x[scene.from], point.y - y[scene.from]) <= 0.5;
      if (!isOnStart(origin)) return undefined;
      // The layout hangs from the start, so it is moved only when it is let go.
      return (point, isLast) => {
        const vertex = isOnStart(point) ? scene.from : vertexAt(point);
        editor.cursor.value = vertex < 0 ? undefined : vertex;
        if (!isLast || vertex < 0) return;
        if (vertex === scene.from && point.x === origin.x && point.y === origin.y) pick(vertex);
        else startAt(vertex);
      };
    },

    tap: (point) => pick(vertexAt(point)),

    key({ key, code }) {
      const count = scene.vertexCount;
      const vertex = ((editor.cursor.value ?? scene.from) + (ARROWS[key] ?? 0) + count) % count;
      if (key === " " || key === "Enter") pick(vertex);
      else if (code === "KeyS") startAt(vertex);
      else if (key === "Escape" && picked.value) picked.value = undefined;
      else if (!(key in ARROWS)) return undefined;
      editor.cursor.value = vertex;
      return { x: x[vertex], y: y[vertex] };
    },
  };
}

/** Selects a vertex without making it an end of an edge. */
export function select(editor: GraphEditor, vertex: number | undefined): void {
  picked.value = undefined;
  editor.cursor.value = vertex;
}
