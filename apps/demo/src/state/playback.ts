import type { Band } from "@gridwave/core";
import { batch, signal } from "@preact/signals";

/** The playback's position when it shows the answer, however many steps there turn out to be. */
export const END = Infinity;

/** Where the viewer is in a search. */
export class Playback {
  readonly step = signal(END);
  readonly isPlaying = signal(false);
  /** For min-range, a band of values that the viewer chose to search in. */
  readonly band = signal<Band>();

  /** Pauses at a step, by default the last. Without a band, it leaves the viewer's own. */
  show({ step = END, band }: { step?: number; band?: Band } = {}): void {
    batch(() => {
      this.isPlaying.value = false;
      this.step.value = step;
      this.band.value = band;
    });
  }
}
