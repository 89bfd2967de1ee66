import type { Band } from "@gridwave/core";
import { HEIGHT_RAMP } from "@gridwave/formats/paint";
import type { JSX } from "preact";
import type { Desk } from "../../state/desk";
import { words } from "../../state/preferences";
import { shortValue } from "./look";

export const RAMP = `linear-gradient(to right, ${HEIGHT_RAMP.map((colour) => `rgb(${colour})`)})`;

/** Two handles on the heat map's own scale. One pushes the other rather than crossing it. */
export function WindowSlider({
  desk,
  window,
}: {
  desk: Desk<"min-range">;
  window: Band;
}): JSX.Element {
  const w = words.value;
  const {
    scene,
    analysis: { extent, isWhole },
  } = desk.solved.value;
  const part = (value: number): string =>
    `${100 * Math.max(0, Math.min(1, (value - extent.low) / (extent.high - extent.low) || 0))}%`;

  function set(end: keyof Band, value: number): void {
    const low = end === "low" ? value : Math.min(value, window.low);
    const high = end === "high" ? value : Math.max(value, window.high);
    desk.show({ window: { low, high } });
  }

  const ends = ["low", "high"] as const;
  return (
    <section class="card">
      <h2>{w.window}</h2>
      <div class="handles" style={{ "--low": part(window.low), "--high": part(window.high) }}>
        <span style={{ background: RAMP }} />
        {ends.map((end) => (
          <input
            key={end}
            type="range"
            class={end}
            aria-label={w[end]}
            min={extent.low}
            max={extent.high}
            step={isWhole ? 1 : "any"}
            value={window[end]}
            onInput={(event) => set(end, event.currentTarget.valueAsNumber)}
          />
        ))}
      </div>
      <p class="ticks">
        {ends.map((end) => (
          <span key={end}>
            {w[end]} <b>{shortValue(window[end], scene.grid.values)}</b>
          </span>
        ))}
      </p>
    </section>
  );
}
