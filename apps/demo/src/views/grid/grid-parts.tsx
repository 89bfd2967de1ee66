import type { MapDiagonal, Size } from "@gridwave/core";
import { spellCell } from "@gridwave/formats/paint";
import type { BlockedEnd } from "@gridwave/formats/problems";
import { SCENE_LIMITS } from "@gridwave/formats/scenes";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Chip } from "../../components/controls";
import { ChoiceField, NumberField } from "../../components/field";
import type { Answer, Fix } from "../../components/workbench";
import type { Outcome } from "../../search/outcome";
import { words } from "../../state/preferences";
import { resized } from "./editing";
import { EndFields } from "./end-fields";
import { type GridEditor, type Pin, placePin } from "./grid-editor";

/** The side of a square grid at the limit of a scene. */
const MAX_SIDE = Math.sqrt(SCENE_LIMITS.cells);

/** @param fill What new cells hold: a value, or a copy of the edge. A real map gets none. */
export function GridFields({
  editor,
  fill,
}: {
  editor: GridEditor;
  fill: "edge" | number | undefined;
}): JSX.Element {
  const { grid, georeference, heightUnit } = editor.scene;
  const room = fill === undefined || georeference || heightUnit ? 0 : MAX_SIDE;
  const field = (side: keyof Size, other: keyof Size): JSX.Element => (
    <NumberField
      label={words.value[side]}
      value={grid[side]}
      isWhole
      min={1}
      max={Math.max(grid[side], Math.min(room, Math.floor(SCENE_LIMITS.cells / grid[other])))}
      onChange={(length) =>
        editor.edit(resized(editor.scene, { ...grid, [side]: length }, fill ?? 0))
      }
    />
  );
  return (
    <>
      {field("rows", "cols")}
      {field("cols", "rows")}
      <EndFields editor={editor} />
    </>
  );
}

/** Offers the rules that it is given names for. */
export function DiagonalField<Rule extends MapDiagonal>(props: {
  value: Rule;
  names: Record<Rule, string>;
  onChange(value: Rule): void;
}): JSX.Element {
  // The library's own list would bring its rules of movement into the first load.
  const choices = Object.keys(props.names) as Rule[];
  return <ChoiceField label={words.value.diagonal} choices={choices} {...props} />;
}

export function ToolSwitch({ isPainting }: { isPainting: Signal<boolean> }): JSX.Element {
  const w = words.value;
  return (
    <>
      <Chip
        label={w.move}
        isPressed={!isPainting.value}
        onClick={() => (isPainting.value = false)}
      />
      <Chip
        label={w.paint}
        isPressed={isPainting.value}
        onClick={() => (isPainting.value = true)}
      />
    </>
  );
}

/** What to say when there is no route to show. */
export function failureOf(
  editor: GridEditor,
  { status, blocked }: Outcome,
  disconnected: Omit<Answer, "headline">,
): Answer {
  const w = words.value;
  if (status === "limit") return { headline: w.unknown, meaning: w.gaveUp };
  if (!blocked) return { headline: w.noRoute, ...disconnected };
  return {
    headline: w.noRoute,
    meaning: w.blocked(blocked.end, spellCell(blocked.cell)),
    fixes: movingEnd(editor, blocked),
  };
}

/** Moving a blocked end to the nearest cell that is open, if any is. */
export function movingEnd(editor: GridEditor, { end, nearest }: BlockedEnd, pin: Pin = end): Fix[] {
  if (!nearest) return [];
  return [
    { label: words.value.moveTo(spellCell(nearest)), run: () => placePin(editor, pin, nearest) },
  ];
}
