import type { Frame } from "../search/frame";
import { mix, type Packed, type Palette } from "./palette";

/** A state's colour: queued, or shaded by when it left the queue. 0 if the wave has not met it. */
export function waveColours(frame: Frame | undefined, palette: Palette): (state: number) => Packed {
  if (!frame) return () => 0;
  const {
    replay: { turns, order },
    head,
    tail,
  } = frame;
  const { queued, near, far } = palette;
  return (state) => {
    const turn = turns[state];
    if (!(turn > 0 && turn <= tail)) return 0;
    return turn > head ? queued : mix(near, far, turn / order.length);
  };
}
