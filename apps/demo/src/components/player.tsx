import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { END, type Playback } from "../state/playback";
import { prefersStillness, words } from "../state/preferences";
import { grouped } from "../words/numbers";
import { IconButton } from "./controls";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
/** At normal speed: this many steps a second, or as many as end the search in the time below. */
const LEAST_RATE = 4;
const MOST_SECONDS = 30;
/** With reduced motion, the picture changes no more often than this. */
const STILL_MS = 700;

export function Player({
  playback,
  lastStep,
}: {
  playback: Playback;
  lastStep: number;
}): JSX.Element {
  const w = words.value;
  const { step, band, isPlaying: playing } = playback;
  const isPlaying = playing.value;
  const [speed, setSpeed] = useState(1);
  const at = Math.min(step.value, lastStep);
  const seek = useRef((_: number): void => {});
  seek.current = (to) => {
    step.value = to >= lastStep ? END : to;
  };
  const rate = speed * Math.max(LEAST_RATE, lastStep / MOST_SECONDS);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    let last = performance.now();
    let owed = 0;
    let frame = requestAnimationFrame(function tick(): void {
      if (!playing.value || step.value === END) {
        playing.value = false;
        return;
      }
      frame = requestAnimationFrame(tick);
      const elapsed = performance.now() - last;
      if (prefersStillness() && elapsed < STILL_MS) return;
      last += elapsed;
      // A hidden tab gets no frames, and should not come back to find the search over.
      owed += (rate * Math.min(elapsed, 1000)) / 1000;
      seek.current(step.value + Math.floor(owed));
      owed %= 1;
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, playing, rate, step]);

  const pauseAt = (to: number): void => {
    playing.value = false;
    seek.current(to);
  };
  const toggle = (): void => {
    if (!isPlaying && at === lastStep) seek.current(0);
    playing.value = !isPlaying;
  };

  return (
    <fieldset class="player" aria-label={w.playback}>
      <div class="row">
        <IconButton name="restart" isIdle={at === 0} onClick={() => pauseAt(0)} />
        <IconButton name="back" isIdle={at === 0} onClick={() => pauseAt(at - 1)} />
        <IconButton
          name={isPlaying ? "pause" : "play"}
          isPrimary
          isIdle={lastStep === 0}
          onClick={toggle}
        />
        <IconButton name="forward" isIdle={at === lastStep} onClick={() => pauseAt(at + 1)} />
        <IconButton
          name="skip"
          isIdle={step.value === END && !band.value}
          onClick={() => playback.show()}
        />
      </div>
      <input
        type="range"
        aria-label={w.step}
        max={lastStep}
        value={at}
        onInput={(event) => pauseAt(event.currentTarget.valueAsNumber)}
      />
      <span class="count">
        {grouped(at)} / {grouped(lastStep)}
      </span>
      <select
        aria-label={w.speed}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((times) => (
          <option key={times} value={times}>
            {times}×
          </option>
        ))}
      </select>
    </fieldset>
  );
}
