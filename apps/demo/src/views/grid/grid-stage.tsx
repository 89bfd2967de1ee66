import type { JSX } from "preact";
import { type GridLook, gridFigure } from "../../canvas/grid-figure";
import { Stage } from "../../components/stage";
import { SLOW_CELLS } from "../../state/editor";
import { palette } from "../../state/preferences";
import { type Brush, gridGestures } from "./gestures";
import { type GridEditor, isSameSize, selectedCell } from "./grid-editor";

/** The solved grid, with the edits that are still being solved marked on it. */
export function GridStage(props: {
  editor: GridEditor;
  look: GridLook;
  brush: Brush;
  label: string;
}): JSX.Element {
  const { editor, look } = props;
  const solved = editor.solved.value.scene;
  const isEdited = editor.version.isEdited && isSameSize(solved.grid, editor.scene.grid);
  const live = isEdited ? editor.scene : solved;
  const [before, after] = [solved.grid.values, live.grid.values];
  const { accent } = palette.value;
  const colourAt =
    before === after || before.length <= SLOW_CELLS
      ? look.colourAt
      : (cell: number) => (Object.is(before[cell], after[cell]) ? look.colourAt(cell) : accent);
  const cursor = live === editor.scene ? selectedCell(editor) : undefined;
  return (
    <Stage
      figure={gridFigure(solved.grid, { ...look, colourAt }, { ...live, cursor })}
      gestures={gridGestures(editor, props.brush, look)}
      viewport={editor.viewport}
      label={props.label}
    />
  );
}
