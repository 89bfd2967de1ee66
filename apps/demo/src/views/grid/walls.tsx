import { spellIndex } from "@gridwave/formats/paint";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { depthAt, type Frame } from "../../search/frame";
import { words } from "../../state/preferences";
import type { Brush } from "./gestures";
import { type GridEditor, selectedCell } from "./grid-editor";
import { ToolSwitch } from "./grid-parts";

/** A finger on a canvas that paints could not scroll the page. */
export const isPainting = signal(matchMedia("(pointer: fine)").matches);

/** Editing for a grid whose cells are either open or not. */
export function wallTools(
  editor: GridEditor,
  kind: "wall" | "blocked",
): { brush: Brush; tools: JSX.Element; selection?: string } {
  const { legend, cellIs } = words.value;
  const { grid } = editor.scene;
  const cell = selectedCell(editor);
  return {
    brush: { isDown: isPainting.value, over: (value) => (value === 0 ? 1 : 0) },
    tools: <ToolSwitch isPainting={isPainting} />,
    selection:
      cell === undefined
        ? undefined
        : cellIs(spellIndex(grid, cell), legend[grid.values[cell] === 0 ? "floor" : kind]),
  };
}

/** A state's depth, from the step at which it joins the queue. */
export function depthLabel(frame: Frame | undefined, state: number): string {
  const turn = frame?.replay.turns[state];
  return frame && turn && turn <= frame.tail ? String(depthAt(frame.replay, turn - 1)) : "";
}
