import { endsOf } from "@gridwave/core/checks";
import { isInside } from "@gridwave/core/trace";
import { spellIndex } from "@gridwave/formats/paint";
import type { GridScene } from "@gridwave/formats/scenes";
import { narrate } from "../../components/queue";
import { language, words } from "../../state/preferences";
import { shortValue } from "../grid/heights";
import type { Position } from "./position";
import { viewWords } from "./words";

/** The band, and what its search is doing or why it ended as it did. */
export function narrateBand(scene: GridScene, { band, frame, fence, failure }: Position): string {
  const w = viewWords.value;
  const { grid } = scene;
  const short = (value: number): number => shortValue(value, grid);
  const [start, goal] = endsOf(grid, scene).map((cell) => grid.values[cell]);

  function progress(): string {
    if (!frame) return failure?.[language.value] ?? w.searching;
    if (Number.isNaN(start)) return words.value.neverBegins;
    if (!isInside(band, start)) return w.leavesOut("from", short(start));
    if (!frame.isLast) return narrate(frame, (cell) => spellIndex(grid, cell), "cell");
    if (!fence) return w.joins(frame.replay.route.length - 1);
    const ways = [
      ...(fence.below > -Infinity ? [w.downTo(short(fence.below))] : []),
      ...(fence.above < Infinity ? [w.upTo(short(fence.above))] : []),
    ];
    const isGoalOut = !Number.isNaN(goal) && !isInside(band, goal);
    return `${w.fenced(frame.tail, ways)} ${isGoalOut ? w.leavesOut("to", short(goal)) : ""}`;
  }

  return `${w.inWindow(short(band.low), short(band.high))} ${progress()}`;
}
