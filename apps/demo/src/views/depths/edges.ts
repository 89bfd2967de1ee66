import type { Point } from "../../canvas/viewport";

/** A vertex's radius, in the layout's units. */
export const RADIUS = 0.33;

/** Past this many in view, more would be a slow blur; zooming in brings the rest. */
export const MAX_EDGES = 600;

const CLEARANCE = RADIUS + 0.12;
const SAMPLES = 40;
const BOWS = [0, 0.12, 0.24, 0.36, 0.5, 0.7].flatMap((bow) => [bow, -bow]);

/** The control point of an edge that bows by a share of its length, to its left. */
export function bendOf(from: Point, to: Point, bow: number): Point {
  return {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
}

/** An edge bows unless it leads from one band to the next. Opposite edges then keep apart. */
export function usualBow(from: Point, to: Point, isDirected: boolean): number {
  const rise = to.y - from.y;
  const isStraight = (isDirected ? rise > 0 : rise !== 0) && Math.abs(rise) < 2;
  return isStraight ? 0 : Math.min(0.35, (rise === 0 ? 1.1 : 3) / Math.hypot(to.x - from.x, rise));
}

export function pointsAlong(from: Point, to: Point, bow: number): Point[] {
  const bend = bendOf(from, to, bow);
  return Array.from({ length: SAMPLES }, (_, at) => {
    const [gone, left] = [at / SAMPLES, 1 - at / SAMPLES];
    const mixed = (axis: keyof Point): number =>
      left * left * from[axis] + 2 * left * gone * bend[axis] + gone * gone * to[axis];
    return { x: mixed("x"), y: mixed("y") };
  });
}

/** The usual bow if that passes no other vertex, or else the gentlest that does best. */
export function clearBow(
  from: Point,
  to: Point,
  isDirected: boolean,
  others: Point[],
  isInside: (point: Point) => boolean,
): number {
  let [best, widest] = [0, -Infinity];
  for (const bow of [usualBow(from, to, isDirected), ...BOWS]) {
    const points = pointsAlong(from, to, bow);
    let gap = points.every(isInside) ? CLEARANCE : 0;
    for (const { x, y } of points) {
      for (const other of others) {
        if (Math.abs(other.y - y) < gap) gap = Math.min(gap, Math.hypot(other.x - x, other.y - y));
      }
    }
    if (gap > widest) [best, widest] = [bow, gap];
    if (gap === CLEARANCE) break;
  }
  return best;
}
