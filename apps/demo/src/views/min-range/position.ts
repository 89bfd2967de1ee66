import type { Band } from "@gridwave/core";
import type { Scenes } from "@gridwave/formats/scenes";
import { useEffect, useState } from "preact/hooks";
import { type Moment, momentOf } from "../../search/moment";
import type { Editor } from "../../state/editor";
import { END } from "../../state/playback";
import type { Wording } from "../../words/wording";
import { TaskWorker, wordingOf } from "../../worker/task-worker";
import type { Analysis, BandWave, bandWave, Search, Trial } from "./analysis";

export type MinRangeEditor = Editor<Scenes["min-range"], Analysis>;

/**
 * Where the playback is. It runs through the textbook method's searches and ends on the answer.
 * With a band of the viewer's own, or no textbook run, it is the one search in that band.
 */
export interface Position {
  readonly band: Band;
  readonly trial?: Trial;
  readonly search?: Search;
  readonly isAnswer: boolean;
  readonly lastStep: number;
  /** There is none until the search in this very band, on this very scene, has come. */
  readonly moment?: Moment;
  readonly fence?: BandWave["fence"];
  /** Why it will not come. */
  readonly failure?: Wording;
}

interface Reply extends Band {
  readonly scene: Scenes["min-range"];
  readonly wave?: BandWave;
  readonly failure?: Wording;
}

export const spawn = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

const searcher = new TaskWorker<{ bandWave: typeof bandWave }>(spawn);

export function usePosition({ solved, playback }: MinRangeEditor): Position {
  const { scene, analysis } = solved.value;
  const { trials, found, relief } = analysis;
  const [step, own] = [playback.step.value, playback.band.value];
  const trial = own ? undefined : trials.find(({ searches }) => step <= lastOf(searches).lastStep);
  const search = trial?.searches.find(({ lastStep }) => step <= lastStep);
  const band = own ?? search ?? found?.band ?? relief.extent;
  const { low, high } = band;
  const isAnswers = low === found?.band.low && high === found.band.high;

  const [reply, setReply] = useState<Reply>();
  useEffect(() => {
    searcher.cancel();
    if (isAnswers) return;
    searcher.run("bandWave", scene, { low, high }).then(
      (wave) => setReply({ scene, low, high, wave }),
      (error) => setReply({ scene, low, high, failure: wordingOf(error) }),
    );
  }, [scene, low, high, isAnswers]);

  const current =
    reply?.scene === scene && reply.low === low && reply.high === high ? reply : undefined;
  const wave = isAnswers ? { replay: found.replay, fence: undefined } : current?.wave;
  const isNarrated = !own && trials.length > 0;
  const lastStep = isNarrated
    ? lastOf(lastOf(trials).searches).lastStep + 1
    : (wave?.replay.steps ?? 0);
  const waveStep = search ? step - search.firstStep : isNarrated ? END : step;
  return {
    band,
    trial,
    search,
    isAnswer: !own && step >= lastStep,
    lastStep,
    moment: wave && momentOf(wave.replay, waveStep),
    fence: wave?.fence,
    failure: current?.failure,
  };
}

export function lastOf<Item>(items: readonly Item[]): Item {
  return items[items.length - 1];
}

/** A band of the given range that comes as near to working as any. */
export function bandOfRange(
  { found, relief: { extent } }: Analysis,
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
