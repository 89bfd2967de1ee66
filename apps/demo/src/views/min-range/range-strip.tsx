import type { JSX, TargetedPointerEvent } from "preact";
import type { Probe } from "./analysis";
import { viewWords } from "./words";

/** Up to this many ranges, each gets a box of its own. */
const MAX_BOXES = 16;

interface Props {
  spread: number;
  /** The gap between one range and the next: 1, or 0 where values have fractions. */
  unit: number;
  least: number;
  range: number;
  probe?: Probe;
  onPick(range: number): void;
}

/** Every range from 0 up, marked with whether it can be done. */
export function RangeStrip({ spread, unit, least, range, probe, onPick }: Props): JSX.Element {
  const w = viewWords.value;
  const span = spread + unit || 1;
  const at = (value: number): string => `${100 * Math.min(1, value / span)}%`;
  const boxes = unit > 0 && span <= MAX_BOXES ? Array.from({ length: span }, (_, box) => box) : [];
  const verdict = (value: number): "yes" | "no" => (value >= least ? "yes" : "no");

  function point(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const value = ((event.clientX - left) / width) * span;
    onPick(Math.max(0, Math.min(spread, unit ? Math.floor(value) : value)));
  }

  return (
    <div class="strip">
      <p class="tag" style={{ "--at": at(range + unit / 2) }}>
        {range}: {w[verdict(range)]}
      </p>
      <div class="track" onPointerDown={point} onPointerMove={point}>
        {boxes.map((box) => (
          <span key={box} class={verdict(box)} style={{ width: at(1) }}>
            {box}
          </span>
        ))}
        {boxes.length === 0 && (
          <>
            <span class="no" style={{ width: at(least) }} />
            <span class="yes" style={{ flex: "1" }} />
          </>
        )}
        <i style={{ left: at(range), width: at(unit) }} />
        <input
          type="range"
          aria-label={w.rangeAsked}
          aria-valuetext={`${range}: ${w[verdict(range)]}`}
          max={spread}
          step={unit || "any"}
          value={range}
          onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div
        class="bounds"
        style={
          probe
            ? { marginLeft: at(probe.lower), width: at(probe.upper + 1 - probe.lower) }
            : { visibility: "hidden" }
        }
      />
      <p class="ticks">
        <span>0: {w[verdict(0)]}</span>
        <b>{probe && w.undecided(probe.lower, probe.upper)}</b>
        <span>
          {spread}: {w[verdict(spread)]}
        </span>
      </p>
    </div>
  );
}
