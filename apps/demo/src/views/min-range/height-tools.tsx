import { endsOf } from "@gridwave/core/checks";
import { spellIndex } from "@gridwave/formats/paint";
import { asTyped } from "@gridwave/formats/problems";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { NumberField } from "../../components/controls";
import type { Desk } from "../../state/desk";
import { painted } from "../../state/editing";
import { words } from "../../state/preferences";
import type { Brush } from "../grid/gestures";
import { selectedCell } from "../grid/grid-desk";
import { ToolSwitch } from "../grid/grid-parts";

/** Editing for heights: a brush, and a field for the selected cell. An empty one is no-data. */
export function useHeightTools(desk: Desk<"min-range">): {
  brush: Brush;
  tools: JSX.Element;
  selection: string;
} {
  const w = words.value;
  const [isDown, setDown] = useState(false);
  const [paint, setPaint] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  const canvas = useRef<HTMLElement>(null);
  const { grid, from } = desk.scene;
  const cell = selectedCell(desk) ?? endsOf(grid, { from })[0];
  const value = asTyped(grid.values[cell], grid.values);

  function setCell(height: number): void {
    const changed = painted(grid, [cell], height);
    if (changed) desk.edit({ grid: changed });
  }

  function type(key: string): boolean {
    if (key === "Delete" || key === "Backspace") {
      setCell(NaN);
      return true;
    }
    if (/^[\d.-]$/.test(key)) {
      canvas.current = document.activeElement as HTMLElement;
      field.current?.focus();
      field.current?.select();
    }
    // Left alone, the key goes on to the field that now has the focus.
    return false;
  }

  const [shown, set] = isDown ? [paint, setPaint] : [value, setCell];
  return {
    brush: { isDown, paintsOnTap: false, over: () => paint, type },
    selection: w.cellIs(
      spellIndex(grid, cell),
      Number.isNaN(value) ? w.legend.noData : String(value),
    ),
    tools: (
      <>
        <ToolSwitch isPainting={isDown} onChange={setDown} />
        <NumberField
          label={isDown ? w.brush : w.valueAt(spellIndex(grid, cell))}
          inputRef={field}
          value={Number.isNaN(shown) ? undefined : shown}
          placeholder={w.legend.noData}
          onChange={set}
          onClear={() => set(NaN)}
          onEnter={() => canvas.current?.focus()}
        />
      </>
    ),
  };
}
