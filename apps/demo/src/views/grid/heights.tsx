import type { Grid } from "@gridwave/core";
import { HEIGHT_RAMP } from "@gridwave/formats/paint";
import type { GridScene } from "@gridwave/formats/scenes";
import { asTyped } from "@gridwave/formats/text";
import type { JSX } from "preact";
import type { GridLook } from "../../canvas/grid-figure";
import { brief } from "../../words/numbers";
import type { Relief } from "./relief";

export const RAMP = `linear-gradient(to right, ${HEIGHT_RAMP.map((colour) => `rgb(${colour})`)})`;

/** One of a grid's values as it was typed or, if that is long, to six digits. */
export function shortValue(value: number, { values }: Grid): number {
  return brief(asTyped(value, values));
}

export function heightLabels(
  grid: Grid,
  { labelLength }: Relief,
): Pick<GridLook, "labelAt" | "labelLength"> {
  const { values } = grid;
  return {
    labelAt: (cell) => (Number.isNaN(values[cell]) ? "" : String(shortValue(values[cell], grid))),
    labelLength,
  };
}

/** A height with the unit that its scene gives it, if any. */
export function spellHeight(value: number, { grid, heightUnit }: GridScene): string {
  return `${shortValue(value, grid)}${heightUnit ? `\u00a0${heightUnit}` : ""}`;
}

export function HeightScale({
  scene,
  relief: { extent },
}: {
  scene: GridScene;
  relief: Relief;
}): JSX.Element {
  return (
    <li class="scale">
      {spellHeight(extent.low, scene)}
      <span style={{ background: RAMP }} />
      {spellHeight(extent.high, scene)}
    </li>
  );
}
