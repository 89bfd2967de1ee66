import { spellIndex } from "@gridwave/formats/paint";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { depthAt, type Moment } from "../../state/moment";
import { words } from "../../state/preferences";
import type { Brush } from "./gestures";
import { type GridDesk, selectedCell } from "./grid-desk";
import { ToolSwitch } from "./grid-parts";

/** Editing for a grid whose cells are either open or not. */
export function useWalls(
  desk: GridDesk,
  kind: "wall" | "blocked",
): { brush: Brush; tools: JSX.Element; selection?: string } {
  // A finger on a canvas that paints could not scroll the page.
  const [isDown, setDown] = useState(() => matchMedia("(pointer: fine)").matches);
  const { legend, cellIs } = words.value;
  const { grid } = desk.scene;
  const cell = selectedCell(desk);
  return {
    brush: { isDown, paintsOnTap: true, over: (value) => (value === 0 ? 1 : 0) },
    tools: <ToolSwitch isPainting={isDown} onChange={setDown} />,
    selection:
      cell === undefined
        ? undefined
        : cellIs(spellIndex(grid, cell), legend[grid.values[cell] === 0 ? "floor" : kind]),
  };
}

/** A state's depth, from the step at which it joins the queue. */
export function depthLabel(moment: Moment | undefined, state: number): string {
  const turn = moment?.replay.turns[state];
  return moment && turn && turn <= moment.tail ? String(depthAt(moment.replay, turn - 1)) : "";
}
