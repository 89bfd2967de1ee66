import { endsOf } from "@gridwave/core/checks";
import { isInside } from "@gridwave/core/trace";
import { spellIndex } from "@gridwave/formats/paint";
import { narrate } from "../../components/queue";
import type { Words } from "../../words/en";
import type { Solved } from "../../worker/tasks";
import { shortValue } from "./look";
import type { Position } from "./position";

/** The window, and what its search is doing or why it ended as it did. */
export function narrateWindow(
  w: Words,
  { scene }: Solved<"min-range">,
  position: Position,
): string {
  const { grid } = scene;
  const { window, moment, fence } = position;
  const short = (value: number): number => shortValue(value, grid.values);
  const [start, goal] = endsOf(grid, scene).map((cell) => grid.values[cell]);

  function progress(): string {
    if (!moment) return "";
    if (Number.isNaN(start)) return w.neverBegins;
    if (!isInside(window, start)) return w.leavesOut("from", short(start));
    if (!moment.isLast) return narrate(w, moment, (cell) => spellIndex(grid, cell));
    if (!fence) return w.joins(moment.replay.route.length - 1);
    const ways = [
      ...(fence.below > -Infinity ? [w.downTo(short(fence.below))] : []),
      ...(fence.above < Infinity ? [w.upTo(short(fence.above))] : []),
    ];
    const isGoalOut = !Number.isNaN(goal) && !isInside(window, goal);
    return `${w.fenced(moment.tail, ways)} ${isGoalOut ? w.leavesOut("to", short(goal)) : ""}`;
  }

  return `${w.inWindow(short(window.low), short(window.high))} ${progress()}`;
}
