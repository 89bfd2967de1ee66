import type { Diagonal, Size } from "@gridwave/core";
import { DIAGONALS } from "@gridwave/core/checks";
import { spellCell } from "@gridwave/formats/paint";
import { SCENE_LIMITS } from "@gridwave/formats/scenes";
import type { JSX } from "preact";
import { Chip, NumberField } from "../../components/controls";
import type { Answer } from "../../components/workbench";
import { resized } from "../../state/editing";
import { words } from "../../state/preferences";
import type { Outcome } from "../../worker/outcome";
import type { GridDesk } from "./grid-desk";

/** The side of a square grid at the limit of a scene. */
const MAX_SIDE = Math.sqrt(SCENE_LIMITS.cells);

export function SizeFields({ desk, fill }: { desk: GridDesk; fill: "edge" | "zero" }): JSX.Element {
  const { grid } = desk.scene;
  const field = (side: keyof Size, other: keyof Size): JSX.Element => (
    <NumberField
      label={words.value[side]}
      value={grid[side]}
      isWhole
      min={1}
      max={Math.max(grid[side], Math.min(MAX_SIDE, Math.floor(SCENE_LIMITS.cells / grid[other])))}
      onChange={(length) => desk.edit(resized(desk.scene, { ...grid, [side]: length }, fill))}
    />
  );
  return (
    <>
      {field("rows", "cols")}
      {field("cols", "rows")}
    </>
  );
}

export function DiagonalField(props: {
  value: Diagonal;
  onChange(value: Diagonal): void;
}): JSX.Element {
  const w = words.value;
  return (
    <label class="field">
      <span>{w.diagonal}</span>
      <select
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Diagonal)}
      >
        {DIAGONALS.map((mode) => (
          <option key={mode} value={mode}>
            {w.diagonals[mode]}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ToolSwitch(props: {
  isPainting: boolean;
  onChange(isPainting: boolean): void;
}): JSX.Element {
  const { isPainting, onChange } = props;
  return (
    <>
      <Chip label={words.value.move} isPressed={!isPainting} onClick={() => onChange(false)} />
      <Chip label={words.value.paint} isPressed={isPainting} onClick={() => onChange(true)} />
    </>
  );
}

/** What to say when there is no route to show. */
export function failureOf(
  desk: GridDesk,
  { status, blocked }: Outcome,
  disconnected: string,
): Answer {
  const w = words.value;
  if (status === "limit") return { headline: w.unknown, meaning: w.gaveUp };
  if (!blocked) return { headline: w.noRoute, meaning: disconnected };
  const { end, cell, nearest } = blocked;
  const move = (): void => {
    if (desk.scene.grid === desk.solved.value.scene.grid) desk.edit({ [end]: nearest });
  };
  return {
    headline: w.noRoute,
    meaning: w.blocked(end, spellCell(cell)),
    remedy: nearest && (
      <button type="button" onClick={move}>
        {w.moveTo(spellCell(nearest))}
      </button>
    ),
  };
}
