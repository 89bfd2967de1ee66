import type { Band } from "@gridwave/core";
import type { Scenes } from "@gridwave/formats/scenes";
import { useEffect, useState } from "preact/hooks";
import { type Frame, frameAt } from "../../search/frame";
import type { Editor } from "../../state/editor";
import { END } from "../../state/playback";
import type { Diagnostic } from "../../words/diagnostic";
import { diagnosticOf, TaskWorker } from "../../worker/task-worker";
import type { Analysis, BandSearch, BandWave, bandWave, Probe } from "./analysis";

export type MinRangeEditor = Editor<Scenes["min-range"], Analysis>;

/**
 * Where the playback is. It runs through the textbook method's searches and ends on the answer.
 * With a band of the viewer's own, or no textbook run, it is the one search in that band.
 */
export interface Position {
  readonly band: Band;
  readonly probe?: Probe;
  readonly search?: BandSearch;
  readonly isAnswer: boolean;
  readonly lastStep: number;
  /** There is none until the search in this very band, on this very scene, has come. */
  readonly frame?: Frame;
  readonly fence?: BandWave["fence"];
  /** Why it will not come. */
  readonly failure?: Diagnostic;
}

interface Reply extends Band {
  readonly scene: Scenes["min-range"];
  readonly wave?: BandWave;
  readonly failure?: Diagnostic;
}

export const spawn = (): Worker =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

const searcher = new TaskWorker<{ bandWave: typeof bandWave }>(spawn);

export function usePosition({ solved, playback }: MinRangeEditor): Position {
  const { scene, analysis } = solved.value;
  const { probes, found, relief } = analysis;
  const [step, own] = [playback.step.value, playback.band.value];
  const probe = own ? undefined : probes.find(({ searches }) => step <= lastOf(searches).lastStep);
  const search = probe?.searches.find(({ lastStep }) => step <= lastStep);
  const band = own ?? search ?? found?.band ?? relief.extent;
  const { low, high } = band;
  const isAnswerBand = low === found?.band.low && high === found.band.high;

  const [reply, setReply] = useState<Reply>();
  useEffect(() => {
    searcher.cancel();
    if (isAnswerBand) return;
    searcher.run("bandWave", scene, { low, high }).then(
      (wave) => setReply({ scene, low, high, wave }),
      (error) => setReply({ scene, low, high, failure: diagnosticOf(error) }),
    );
  }, [scene, low, high, isAnswerBand]);

  const current =
    reply?.scene === scene && reply.low === low && reply.high === high ? reply : undefined;
  const wave = isAnswerBand ? { replay: found.replay, fence: undefined } : current?.wave;
  const isNarrated = !own && probes.length > 0;
  const lastStep = isNarrated
    ? lastOf(lastOf(probes).searches).lastStep + 1
    : (wave?.replay.steps ?? 0);
  const waveStep = search ? step - search.firstStep : isNarrated ? END : step;
  return {
    band,
    probe,
    search,
    isAnswer: !own && step >= lastStep,
    lastStep,
    frame: wave && frameAt(wave.replay, waveStep),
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
