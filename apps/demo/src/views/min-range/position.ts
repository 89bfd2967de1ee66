import type { Band } from "@gridwave/core";
import { useEffect, useState } from "preact/hooks";
import { type Desk, END } from "../../state/desk";
import { type Moment, momentOf } from "../../state/moment";
import { Lane } from "../../worker/lane";
import type { MinRangeAnalysis, Search, Trial, windowWave } from "../../worker/min-range";
import type { Solved } from "../../worker/tasks";
import { isSameSize } from "../grid/grid-desk";

/**
 * Where the playback is. It runs through the textbook method's searches and ends on the answer.
 * With a window of the viewer's own, or no textbook run, it is the one search in that window.
 */
export interface Position {
  readonly window: Band;
  readonly trial?: Trial;
  readonly search?: Search;
  readonly isAnswer: boolean;
  readonly lastStep: number;
  readonly moment?: Moment;
  readonly fence?: Wave["fence"];
  /** Whether `moment` is still that of the window before. */
  readonly isLoading: boolean;
}

type Wave = ReturnType<typeof windowWave> & Band & { solved: Solved<"min-range"> };

const lane = new Lane();

export function usePosition(desk: Desk<"min-range">, onError: (error: Error) => void): Position {
  const solved = desk.solved.value;
  const { trials, found, extent } = solved.analysis;
  const [step, own] = [desk.step.value, desk.window.value];
  const trial = own ? undefined : trials.find(({ searches }) => step <= lastOf(searches).lastStep);
  const search = trial?.searches.find(({ lastStep }) => step <= lastStep);
  const window = own ?? search ?? found?.window ?? extent;
  const { low, high } = window;

  const [newest, setNewest] = useState<Wave>();
  useEffect(() => {
    lane
      .run("windowWave", solved.scene, { low, high })
      .then((wave) => setNewest({ ...wave, low, high, solved }), onError);
  }, [solved, low, high, onError]);

  const wave =
    newest && isSameSize(newest.solved.scene.grid, solved.scene.grid) ? newest : undefined;
  const isNarrated = !own && trials.length > 0;
  const lastStep = isNarrated
    ? lastOf(lastOf(trials).searches).lastStep + 1
    : (wave?.replay.steps ?? 0);
  const waveStep = search ? step - search.firstStep : isNarrated ? END : step;
  return {
    window,
    trial,
    search,
    isAnswer: !own && step >= lastStep,
    lastStep,
    moment: wave && momentOf(wave.replay, waveStep),
    fence: wave?.fence,
    isLoading: wave?.solved !== solved || wave.low !== low || wave.high !== high,
  };
}

export function lastOf<Item>(items: readonly Item[]): Item {
  return items[items.length - 1];
}

/** A window of the given range that comes as near to working as any. */
export function windowOfRange(
  { found, extent }: MinRangeAnalysis,
  start: number,
  range: number,
): Band {
  const best = found?.best ?? extent;
  if (range >= best.high - best.low) {
    const low = Math.min(best.low, Math.max(extent.low, best.high - range));
    return { low, high: Math.max(best.high, low + range) };
  }
  const low = Math.max(best.low, start - range || best.low);
  return { low, high: low + range };
}
