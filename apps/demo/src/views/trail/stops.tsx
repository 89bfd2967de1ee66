import { type Cell, cellAt } from "@gridwave/core";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { CellField } from "../grid/end-fields";
import { indexOf, letterOf, selectedCell } from "../grid/grid-editor";
import { pinsOf, type TrailEditor } from "./answer";
import { viewWords } from "./words";

/** Adds a last stop at the selected cell or, if that has a pin or there is none, on the way to G. */
function addStop(editor: TrailEditor): void {
  const { grid, from, to, via = [] } = editor.scene;
  const selected = selectedCell(editor);
  const isTaken = [from, ...via, to].some((pin) => indexOf(grid, pin) === selected);
  const cell = selected === undefined || isTaken ? halfway(editor) : cellAt(grid.cols, selected);
  editor.edit({ via: [...via, cell] });
}

/** The middle of the last stage: of its trail, which is open ground, if that is known. */
function halfway(editor: TrailEditor): Cell {
  const { grid, from, to, via = [] } = editor.scene;
  const { outcome, trail } = editor.solved.value.analysis;
  if (trail && outcome && !editor.isSolving) {
    const steps = trail.stages?.at(-1)?.steps ?? outcome.route.length - 1;
    return cellAt(grid.cols, outcome.route[outcome.route.length - 1 - (steps >> 1)]);
  }
  const { row, col } = via.at(-1) ?? from;
  return { row: (row + to.row) >> 1, col: (col + to.col) >> 1 };
}

function removeStop(editor: TrailEditor, stop: number): void {
  const via = editor.scene.via?.filter((_, at) => at !== stop);
  editor.edit({ via: via?.length ? via : undefined });
}

/** V adds a stop, and Delete removes the selected one. Returns whether it took the key. */
export function stopKey(editor: TrailEditor, { key, code, repeat }: KeyboardEvent): boolean {
  const { grid, via = [] } = editor.scene;
  const stop = via.map((cell) => indexOf(grid, cell)).lastIndexOf(selectedCell(editor) ?? -1);
  const isDelete = key === "Delete" || key === "Backspace";
  if (code !== "KeyV" && !isDelete) return false;
  // A key that is held would add stops without end, or go on to delete the height under one.
  if (repeat) return true;
  if (!isDelete) addStop(editor);
  else if (stop >= 0) removeStop(editor, stop);
  return !isDelete || stop >= 0;
}

/** The stops as they are edited, and the stages between them as they were last solved. */
export function Stops({ editor }: { editor: TrailEditor }): JSX.Element {
  const w = viewWords.value;
  const adder = useRef<HTMLButtonElement>(null);
  const { scene, analysis } = editor.solved.value;

  function remove(stop: number, { detail }: MouseEvent): void {
    // The second click of a double one lands on the next stop's button.
    if (detail > 1) return;
    removeStop(editor, stop);
    adder.current?.focus({ preventScroll: true });
  }

  return (
    <section class="card">
      <h2>{w.stops}</h2>
      <div class="row">
        <button type="button" ref={adder} onClick={() => addStop(editor)}>
          {w.addStop}
        </button>
        <span class="aside">{w.whereAdded}</span>
      </div>
      {editor.scene.via?.map((_, stop) => (
        <div key={stop} class="stop">
          <CellField editor={editor} pin={stop} label={w.stopCell(stop)} />
          <button
            type="button"
            aria-label={w.removeStop(stop)}
            onClick={(event) => remove(stop, event)}
          >
            {w.remove}
          </button>
        </div>
      ))}
      {analysis.trail?.stages && (
        <ol class="stages" aria-label={w.stages} aria-busy={editor.isSolving}>
          {analysis.trail.stages.map((stage, at) => (
            <li key={at}>
              <b>
                {pinsOf(scene, at).map(letterOf).join(" → ")}: {w.time(stage.minutes)}
              </b>{" "}
              {w.measures(stage)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
