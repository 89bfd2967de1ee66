import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { words } from "../../state/preferences";
import type { Solved } from "../../worker/tasks";
import { shortValue } from "./look";

const MAX_COLUMNS = 300;

/** The line through the heights, in a box of 100 by 100. A long route keeps its peaks and pits. */
function pointsOf({ scene, analysis: { outcome, found } }: Solved<"min-range">): string {
  const { route } = outcome;
  const { low = 0, high = 0 } = found?.window ?? {};
  const per = Math.ceil(route.length / MAX_COLUMNS);
  const points: number[][] = [];
  for (let first = 0; first < route.length; first += per) {
    const heights = Array.from(
      route.subarray(first, first + per),
      (cell) => scene.grid.values[cell],
    );
    for (const height of new Set([Math.min(...heights), Math.max(...heights)])) {
      points.push([
        (100 * first) / (route.length - 1 || 1),
        high > low ? (100 * (high - height)) / (high - low) : 50,
      ]);
    }
  }
  return points.join(" ");
}

export function Profile({ solved }: { solved: Solved<"min-range"> }): JSX.Element | null {
  const w = words.value;
  const points = useMemo(() => pointsOf(solved), [solved]);
  const { found } = solved.analysis;
  if (!found) return null;
  const { values } = solved.scene.grid;
  return (
    <section class="card">
      <h2>{w.profile}</h2>
      <div class="profile">
        <div>
          <span>{shortValue(found.window.high, values)}</span>
          <span>{shortValue(found.window.low, values)}</span>
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={w.profile}>
          <polyline points={points} />
        </svg>
      </div>
      <p class="aside">
        {w.climb(shortValue(found.climb, []), shortValue(found.steepestStep, []))}
      </p>
    </section>
  );
}
