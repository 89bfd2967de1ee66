import type { GridScene } from "@gridwave/formats/scenes";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Field, type Refusal, refuse } from "../../components/field";
import { writer } from "../../state/files";
import { language, words } from "../../state/preferences";
import type { Wording } from "../../words/wording";
import { wordingOf } from "../../worker/task-worker";
import { ENDS, type End, type GridEditor, placeEnd } from "./grid-editor";

/** Two numbers, as "3,4", "3 4" or "(3, 4)". */
function pairIn(typed: string): number[] | undefined {
  const pair = typed
    .replaceAll("−", "-")
    .match(/[^\s,;()[\]°]+/g)
    ?.map(Number);
  return pair?.length === 2 && pair.every(Number.isFinite) ? pair : undefined;
}

/** The start and the goal, as cells and, on a map that knows where it is, as places. */
export function EndFields({ editor }: { editor: GridEditor }): JSX.Element {
  const { grid, georeference } = editor.scene;
  const isIndex = (value: number, side: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < side;

  function place(end: End, typed: string): Refusal | undefined {
    const [row, col] = pairIn(typed) ?? [];
    if (!(isIndex(row, grid.rows) && isIndex(col, grid.cols)))
      return () => words.value.needsCell(grid);
    placeEnd(editor, end, { row, col });
    return undefined;
  }

  return (
    <>
      {ENDS.map((end) => (
        <Field
          key={end}
          label={words.value.endCell[end]}
          text={`${editor.scene[end].row},${editor.scene[end].col}`}
          onCommit={(typed) => place(end, typed)}
        />
      ))}
      {georeference?.crs && <PlaceFields editor={editor} />}
    </>
  );
}

function PlaceFields({ editor }: { editor: GridEditor }): JSX.Element {
  const { scene } = editor;
  const footprint = ({ grid: { rows, cols }, georeference }: GridScene) => ({
    rows,
    cols,
    georeference,
  });
  const [known, setKnown] = useState<{
    scene: GridScene;
    places?: number[][];
    failure?: Wording;
  }>();
  useEffect(() => {
    writer.run("placesOf", footprint(scene), [scene.from, scene.to]).then(
      (places) => setKnown({ scene, places }),
      (error) => setKnown({ scene, failure: wordingOf(error) }),
    );
  }, [scene]);

  function place(end: End, typed: string): Refusal | undefined {
    const needs = (): string => words.value.needsPlace;
    const [lon, lat] = pairIn(typed) ?? [];
    if (lon === undefined) return needs;
    writer.run("cellAtPlace", footprint(scene), lon, lat).then(
      (cell) => {
        if (!cell) refuse(needs);
        else if (editor.scene.grid === scene.grid) placeEnd(editor, end, cell);
      },
      (error) => setKnown({ scene, failure: wordingOf(error) }),
    );
    return undefined;
  }

  const { places, failure } =
    known?.scene === scene ? known : { places: undefined, failure: undefined };
  if (failure) return <p class="aside wide">{failure[language.value]}</p>;
  return (
    <div class="fields places wide">
      {ENDS.map((end, at) => (
        <Field
          key={end}
          label={words.value.endPlace[end]}
          text={places?.[at].map((degrees) => Number(degrees.toFixed(6))).join(", ") ?? ""}
          onCommit={(typed) => place(end, typed)}
        />
      ))}
    </div>
  );
}
