import type { Grid } from "@gridwave/core";
import { isInside } from "@gridwave/core/trace";
import type { GridLook } from "../../canvas/grid-figure";
import { mix, type Packed, type Palette } from "../../canvas/palette";
import { wayOf } from "../../search/frame";
import { heightLabels } from "../grid/heights";
import type { Analysis } from "./analysis";
import type { Position } from "./position";

/** The heat map: full colour where the wave has been, paler where it may go, palest outside. */
export function heightLook(
  grid: Grid,
  { relief, outcome }: Analysis,
  { band, frame, fence, isAnswer }: Position,
  { surface, floor, wall, queued }: Palette,
): GridLook {
  const { values } = grid;
  const { ground } = relief;
  const { low, high } = band;
  const { head = 0, tail = 0, isLast = false } = frame ?? {};
  const turns = frame?.replay.turns;
  const sides = isLast && !isAnswer ? fence?.sides : undefined;

  function colourAt(cell: number): Packed {
    const value = values[cell];
    if (Number.isNaN(value)) return 0;
    if (!(value >= low && value <= high)) {
      return sides?.[cell] ? wall : mix(ground[cell], floor, isAnswer ? 0.68 : 0.93);
    }
    if (isAnswer) return ground[cell];
    const turn = turns?.[cell] ?? 0;
    if (turn === 0 || turn > tail) return mix(ground[cell], surface, 0.55);
    return turn > head ? queued : ground[cell];
  }

  return {
    colourAt,
    ...heightLabels(grid, relief),
    markAt: (cell) =>
      sides?.[cell] && !isInside(band, values[cell]) ? "▼ ▲"[sides[cell] + 1] : undefined,
    line: isAnswer
      ? outcome.route
      : frame && (isLast ? frame.replay.route : wayOf(frame, values.length)),
    isRoute: isAnswer || isLast,
  };
}
