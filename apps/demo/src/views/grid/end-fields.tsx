import type { GridScene } from "@gridwave/formats/scenes";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Field, type Refusal } from "../../components/field";
import { footprintOf } from "../../files/footprint";
import { writer } from "../../state/files";
import { language, words } from "../../state/preferences";
import { ask } from "../../state/settings-dialog";
import { numberIn } from "../../words/numbers";
import { diagnosticOf } from "../../worker/task-worker";
import {
  cellOf,
  ENDS,
  type End,
  type GridEditor,
  letterOf,
  type Pin,
  placePin,
} from "./grid-editor";

/** Two numbers, as "3,4", "3 4" or "(3, 4)". */
function pairIn(typed: string): number[] | undefined {
  const pair = typed.match(/[^\s,;()[\]°]+/g)?.map((word) => numberIn(word));
  return pair?.length === 2 && pair.every(Number.isFinite) ? pair : undefined;
}

/** The row and column of an end or a stop. */
export function CellField(props: { editor: GridEditor; pin: Pin; label: string }): JSX.Element {
  const { editor, pin, label } = props;
  const { grid } = editor.scene;
  const cell = cellOf(editor.scene, pin);
  const isIndex = (value: number, side: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < side;

  function place(typed: string): Refusal | undefined {
    const [row, col] = pairIn(typed) ?? [];
    if (!(isIndex(row, grid.rows) && isIndex(col, grid.cols)))
      return () => words.value.needsCell(grid);
    placePin(editor, pin, { row, col });
    return undefined;
  }

  return <Field label={label} text={cell ? `${cell.row},${cell.col}` : ""} onCommit={place} />;
}

/** The start and the goal, as cells and, on a map that knows where it is, as places. */
export function EndFields({ editor }: { editor: GridEditor }): JSX.Element {
  return (
    <>
      {ENDS.map((end) => (
        <CellField key={end} editor={editor} pin={end} label={words.value.endCell[end]} />
      ))}
      {editor.scene.georeference && <PlaceFields editor={editor} />}
    </>
  );
}

/** Moves an end to a place, after asking for whatever the map needs to find it. */
async function moveToPlace(
  editor: GridEditor,
  end: End,
  lonLat: [number, number],
  refuse: (needs: Refusal) => void,
): Promise<boolean> {
  const { scene } = editor;
  try {
    const cell = await writer.run("cellAtPlace", footprintOf(scene), lonLat, letterOf(end));
    if (editor.scene.grid === scene.grid) placePin(editor, end, cell);
    return true;
  } catch (error) {
    if (!ask(editor, error, () => moveToPlace(editor, end, lonLat, refuse)))
      refuse(() => diagnosticOf(error)[language.value]);
    return false;
  }
}

/** They are empty while the map cannot be placed, and typing in one asks why that is. */
function PlaceFields({ editor }: { editor: GridEditor }): JSX.Element {
  const { scene } = editor;
  const [known, setKnown] = useState<{ scene: GridScene; places?: number[][] }>();
  useEffect(() => {
    writer.run("placesOf", footprintOf(scene), [scene.from, scene.to]).then(
      (places) => setKnown({ scene, places }),
      () => setKnown({ scene }),
    );
  }, [scene]);

  function place(
    end: End,
    typed: string,
    refuse: (needs: Refusal) => void,
  ): Refusal | Promise<boolean> {
    const [lon, lat] = pairIn(typed) ?? [];
    return lon === undefined
      ? () => words.value.needsPlace
      : moveToPlace(editor, end, [lon, lat], refuse);
  }

  const places = known?.scene === scene ? known.places : undefined;
  return (
    <div class="fields places wide">
      {ENDS.map((end, at) => (
        <Field
          key={end}
          label={words.value.endPlace[end]}
          text={places?.[at].map((degrees) => Number(degrees.toFixed(6))).join(", ") ?? ""}
          onCommit={(typed, refuse) => place(end, typed, refuse)}
        />
      ))}
    </div>
  );
}
