import type { Scenes } from "@gridwave/formats/scenes";
import type { GridLook } from "../../canvas/grid-figure";
import { tilingOf } from "../../canvas/hexagons";
import { mix, type Packed, type Palette } from "../../canvas/palette";
import type { Analysis } from "./analysis";
import { type CostReplay, wayAt } from "./cost-replay";
import { drawFootprints, drawStraightLine } from "./overlay";
import type { RouteShape } from "./route-shape";

/** A cost to read in a cell or in the queue. */
export const shortCost = (cost: number): number =>
  cost < 1 ? Number(cost.toPrecision(2)) : Number(cost.toFixed(1));

/** The dearer the ground the browner, under a search's wave at a step. */
export function groundLook(
  { grid: { values }, hex, size = 1 }: Scenes["path"],
  { dearest, outcome, cost, shape }: Analysis,
  palette: Palette,
  replay?: CostReplay,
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
  const isOver = !replay || step >= replay.order.length;
  const { swept, straight }: Partial<RouteShape> = isOver ? (replay?.shape ?? shape) : {};
  const sweptAt = (cell: number): Packed | undefined =>
    swept?.[cell] ? mix(groundAt(cell), palette.route, 0.35) : undefined;
  const look: GridLook = {
    tiling: tilingOf(hex),
    colourAt: (cell) => sweptAt(cell) ?? groundAt(cell),
    labelAt: priceAt,
    labelLength: 2,
    line: outcome.route,
    isRoute: isOver,
    overlay(pen, ends) {
      if (size > 1) drawFootprints(pen, ends, size);
      if (straight) drawStraightLine(pen, straight.path);
    },
  };
  if (!replay) return look;

  const { queuedAt, visitedAt, costs, route } = replay;
  const waveAt = (cell: number): Packed => {
    if (queuedAt[cell] > step) return groundAt(cell);
    // Dear ground shows through the wave, and is not greyed into looking like a wall.
    const isDear = values[cell] > 1;
    if (visitedAt[cell] > step) return isDear ? mix(groundAt(cell), queued, 0.55) : queued;
    return mix(groundAt(cell), far, isDear ? 0.2 : 0.5);
  };
  return {
    ...look,
    colourAt: (cell) => sweptAt(cell) ?? waveAt(cell),
    labelAt: (cell) => (visitedAt[cell] <= step ? String(shortCost(costs[cell])) : priceAt(cell)),
    labelLength: Math.max(2, String(Math.round(cost)).length),
    line: isOver ? route : wayAt(replay, step),
  };
}
