import type { Grid } from "@gridwave/core";
import type { GridLook } from "../../canvas/grid-figure";
import { mix, type Packed, type Palette } from "../../canvas/palette";
import type { Analysis } from "./analysis";
import { type Run, wayAt } from "./run";

/** A cost to read in a cell or in the queue. */
export const shortCost = (cost: number): number =>
  cost < 1 ? Number(cost.toPrecision(2)) : Number(cost.toFixed(1));

/** The dearer the ground the browner, under a search's wave at a step. */
export function groundLook(
  { values }: Grid,
  { dearest, outcome, cost }: Analysis,
  palette: Palette,
  run?: Run,
  step = 0,
): GridLook {
  const { wall, floor, dear, far, queued } = palette;
  const spread = Math.max(8, dearest - 1);
  const groundAt = (cell: number): Packed => {
    const price = values[cell];
    if (price > 1) return mix(floor, dear, Math.sqrt((price - 1) / spread));
    return price >= 0 ? floor : wall;
  };
  const priceAt = (cell: number): string =>
    values[cell] >= 0 && values[cell] !== 1 ? `×${shortCost(values[cell])}` : "";
  if (!run)
    return {
      colourAt: groundAt,
      labelAt: priceAt,
      labelLength: 2,
      line: outcome.route,
      isRoute: true,
    };

  const { queuedAt, visitedAt, costs, order, route } = run;
  const isOver = step >= order.length;
  return {
    colourAt(cell) {
      if (queuedAt[cell] > step) return groundAt(cell);
      // Dear ground shows through the wave, and is not greyed into looking like a wall.
      const isDear = values[cell] > 1;
      if (visitedAt[cell] > step) return isDear ? mix(groundAt(cell), queued, 0.55) : queued;
      return mix(groundAt(cell), far, isDear ? 0.2 : 0.5);
    },
    labelAt: (cell) => (visitedAt[cell] <= step ? String(shortCost(costs[cell])) : priceAt(cell)),
    labelLength: Math.max(2, String(Math.round(cost)).length),
    line: isOver ? route : wayAt(run, step),
    isRoute: isOver,
  };
}
