import { isInside } from "@gridwave/core/trace";
import { asTyped } from "@gridwave/formats/problems";
import type { GridLook } from "../../canvas/grid-figure";
import { mix, type Packed, type Palette } from "../../canvas/palette";
import { trailOf } from "../../state/moment";
import type { Solved } from "../../worker/tasks";
import type { Position } from "./position";

/** A value as it was typed or, if that is long, to six digits. */
export function shortValue(value: number, values: ArrayLike<number>): number {
  return Number.isInteger(value) ? value : Number(asTyped(value, values).toPrecision(6));
}

/** The heat map: full colour where the wave has been, paler where it may go, palest outside. */
export function heightLook(
  { scene, analysis: { ground, extent, isWhole, outcome } }: Solved<"min-range">,
  { window, moment, fence, isAnswer }: Position,
  { surface, floor, wall, queued }: Palette,
): GridLook {
  const { values } = scene.grid;
  const { low, high } = window;
  const { head = 0, tail = 0, isLast = false } = moment ?? {};
  const turns = moment?.replay.turns;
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

  const lengthOf = (value: number): number => String(shortValue(value, values)).length;
  return {
    colourAt,
    labelAt: (cell) => (Number.isNaN(values[cell]) ? "" : String(shortValue(values[cell], values))),
    labelLength: Math.max(lengthOf(extent.low), lengthOf(extent.high), isWhole ? 1 : 5),
    markAt: (cell) =>
      sides?.[cell] && !isInside(window, values[cell]) ? "▼ ▲"[sides[cell] + 1] : undefined,
    line: isAnswer
      ? outcome.route
      : moment && (isLast ? moment.replay.route : trailOf(moment, values.length)),
    isRoute: isAnswer || isLast,
  };
}
