import { ok } from "node:assert/strict";
import type { Query } from "./inputs/queries";
import { median, timeOnce } from "./measure";
import type { Finder } from "./peers";
import { figure, type Row } from "./report";

/** The mean time of a query: the median of a second's passes, each of which must be right. */
function meanTime(finder: Finder, queries: readonly Query[]): number {
  const passes: number[] = [];
  for (const begun = performance.now(); performance.now() - begun < 1000; ) {
    let total = 0;
    for (const { from, to, cost } of queries) {
      const search = finder(from, to);
      let found = NaN;
      total += timeOnce(() => (found = search()));
      ok(Math.abs(found - cost) < 1e-6, `expected a cost of ${cost}, found ${found}`);
    }
    passes.push(total / queries.length);
  }
  return median(passes);
}

/** Times the rivals, and returns the means to set one of our finders against the best of them. */
export function against(
  rivals: Record<string, Finder>,
  queries: readonly Query[],
): (work: string, finder: Finder, atLeast?: number) => Row {
  const [best] = Object.entries(rivals)
    .map(([name, finder]) => {
      for (const { from, to } of queries.slice(-3)) finder(from, to)();
      return { name, time: meanTime(finder, queries) };
    })
    .sort((a, b) => a.time - b.time);
  return (work, finder, atLeast) => {
    const ours = meanTime(finder, queries);
    const detail = `${figure(ours)} ms against ${figure(best.time)} ms (${best.name})`;
    return { work, value: best.time / ours, unit: "× faster", atLeast, detail };
  };
}
