import { endsOf } from "@gridwave/core/checks";
import { difference } from "@gridwave/formats/problems";
import type { JSX } from "preact";
import { Chip } from "../../components/controls";
import type { Desk } from "../../state/desk";
import { words } from "../../state/preferences";
import { shortValue } from "./look";
import { lastOf, type Position, windowOfRange } from "./position";
import { RangeStrip } from "./range-strip";

/** The textbook method: the strip of ranges, those that it asked about, and their windows. */
export function Bisection({
  desk,
  position,
}: {
  desk: Desk<"min-range">;
  position: Position;
}): JSX.Element {
  const w = words.value;
  const {
    scene: { grid, from },
    analysis,
  } = desk.solved.value;
  const { extent, found, trials, isWhole } = analysis;
  const { trial, search } = position;
  const rangeOf = ({ low, high } = extent): number =>
    shortValue(difference(high, low, grid.values), []);
  const spread = rangeOf(extent);
  const least = found ? rangeOf(found.best) : Infinity;
  const mark = (passed: boolean): string => (passed ? "✓" : "✕");

  function pick(range: number): void {
    const tried = trials.find((asked) => asked.range === range);
    const [start] = endsOf(grid, { from });
    if (tried) desk.show({ step: lastOf(tried.searches).lastStep });
    else desk.show({ window: windowOfRange(analysis, grid.values[start], range) });
  }

  return (
    <section class="card">
      <h2>{w.method}</h2>
      <RangeStrip
        spread={spread}
        unit={isWhole ? 1 : 0}
        least={least}
        range={rangeOf(position.window)}
        trial={trial}
        onPick={pick}
      />
      {trials.length > 0 && (
        <fieldset class="row tried">
          <legend>{w.rangesTried}</legend>
          {trials.map((asked) => (
            <Chip
              key={asked.range}
              label={`${asked.range} ${mark(asked.range >= least)}`}
              kind={asked.range >= least ? "yes" : "no"}
              isPressed={asked === trial}
              onClick={() => pick(asked.range)}
            />
          ))}
        </fieldset>
      )}
      {trial && (
        <fieldset class="row tried windows">
          <legend>{w.windowsTried(trial.range)}</legend>
          {trial.searches.map((tried) => (
            <Chip
              key={tried.low}
              label={`${tried.low}…${tried.high} ${mark(tried.passed)}`}
              kind={tried.passed ? "yes" : "no"}
              isPressed={tried === search}
              onClick={() => desk.show({ step: tried.lastStep })}
            />
          ))}
        </fieldset>
      )}
      <p class="aside">
        {found && w.turnsOnce}{" "}
        {trials.length > 0
          ? w.searches(
              trials.flatMap(({ searches }) => searches).length,
              ((spread + 1) * (spread + 2)) / 2,
            )
          : found && w.notNarrated}
      </p>
    </section>
  );
}
