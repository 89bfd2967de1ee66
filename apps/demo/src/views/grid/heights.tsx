import type { Grid } from "@gridwave/core";
import { HEIGHT_RAMP } from "@gridwave/formats/paint";
import { asTyped } from "@gridwave/formats/text";
import type { JSX } from "preact";
import type { GridLook } from "../../canvas/grid-figure";
import { brief } from "../../words/figure";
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

export function HeightScale({
  grid,
  relief: { extent },
}: {
  grid: Grid;
  relief: Relief;
}): JSX.Element {
  return (
    <li class="scale">
      {shortValue(extent.low, grid)}
      <span style={{ background: RAMP }} />
      {shortValue(extent.high, grid)}
    </li>
  );
}
