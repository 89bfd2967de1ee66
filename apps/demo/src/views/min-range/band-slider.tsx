import type { Band } from "@gridwave/core";
import type { JSX } from "preact";
import { RAMP, shortValue } from "../grid/heights";
import type { MinRangeEditor } from "./position";
import { viewWords } from "./words";

/** Two handles on the heat map's own scale. One pushes the other rather than crossing it. */
export function BandSlider({ editor, band }: { editor: MinRangeEditor; band: Band }): JSX.Element {
  const w = viewWords.value;
  const {
    scene,
    analysis: {
      relief: { extent },
      isWhole,
    },
  } = editor.solved.value;
  const part = (value: number): string =>
    `${100 * Math.max(0, Math.min(1, (value - extent.low) / (extent.high - extent.low) || 0))}%`;

  function set(end: keyof Band, value: number): void {
    const low = end === "low" ? value : Math.min(value, band.low);
    const high = end === "high" ? value : Math.max(value, band.high);
    editor.playback.show({ band: { low, high } });
  }

  const ends = ["low", "high"] as const;
  return (
    <section class="card">
      <h2>{w.window}</h2>
      <div class="handles" style={{ "--low": part(band.low), "--high": part(band.high) }}>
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
            value={band[end]}
            onInput={(event) => set(end, event.currentTarget.valueAsNumber)}
          />
        ))}
      </div>
      <p class="ticks">
        {ends.map((end) => (
          <span key={end}>
            {w[end]} <b>{shortValue(band[end], scene.grid)}</b>
          </span>
        ))}
      </p>
    </section>
  );
}
