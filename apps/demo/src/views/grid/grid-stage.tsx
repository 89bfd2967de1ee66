import { endsOf } from "@gridwave/core/checks";
import type { JSX } from "preact";
import { type GridLook, gridFigure } from "../../canvas/grid-figure";
import { Stage } from "../../canvas/stage";
import { SLOW_CELLS } from "../../state/desk";
import { palette } from "../../state/preferences";
import { type Brush, gridGestures } from "./gestures";
import { type GridDesk, isSameSize, selectedCell } from "./grid-desk";

/** The solved grid, with the edits that are still being solved marked on it. */
export function GridStage(props: {
  desk: GridDesk;
  look: GridLook;
  brush: Brush;
  label: string;
}): JSX.Element {
  const { desk, look } = props;
  const solved = desk.solved.value.scene;
  const live = isSameSize(solved.grid, desk.scene.grid) ? desk.scene : solved;
  const [before, after] = [solved.grid.values, live.grid.values];
  const { accent } = palette.value;
  const colourAt =
    before === after || before.length <= SLOW_CELLS || !desk.isEdited
      ? look.colourAt
      : (cell: number) => (Object.is(before[cell], after[cell]) ? look.colourAt(cell) : accent);
  const [start, goal] = endsOf(live.grid, live);
  const cursor = live === desk.scene ? selectedCell(desk) : undefined;
  return (
    <Stage
      figure={gridFigure(solved.grid, { ...look, colourAt }, { start, goal, cursor })}
      gestures={gridGestures(desk, props.brush)}
      viewport={desk.viewport}
      label={props.label}
    />
  );
}
