import { difference } from "@gridwave/formats/text";
import type { JSX } from "preact";
import { Chip } from "../../components/controls";
import { brief } from "../../words/figure";
import { indexOf } from "../grid/grid-editor";
import { bandOfRange, lastOf, type MinRangeEditor, type Position } from "./position";
import { RangeStrip } from "./range-strip";
import { viewWords } from "./words";

/** The textbook method: the strip of ranges, those that it asked about, and their windows. */
export function Bisection({
  editor,
  position,
}: {
  editor: MinRangeEditor;
  position: Position;
}): JSX.Element {
  const w = viewWords.value;
  const {
    scene: { grid, from },
    analysis,
  } = editor.solved.value;
  const {
    relief: { extent },
    found,
    trials,
    isWhole,
  } = analysis;
  const { trial, search } = position;
  const rangeOf = ({ low, high } = extent): number => brief(difference(high, low, grid.values));
  const spread = rangeOf(extent);
  const least = found ? rangeOf(found.best) : Infinity;
  const mark = (passed: boolean): string => (passed ? "✓" : "✕");

  function pick(range: number): void {
    const tried = trials.find((asked) => asked.range === range);
    if (tried) editor.playback.show({ step: lastOf(tried.searches).lastStep });
    else
      editor.playback.show({
        band: bandOfRange(analysis, grid.values[indexOf(grid, from)], range),
      });
  }

  return (
    <section class="card">
      <h2>{w.method}</h2>
      <RangeStrip
        spread={spread}
        unit={isWhole ? 1 : 0}
        least={least}
        range={rangeOf(position.band)}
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
              onClick={() => editor.playback.show({ step: tried.lastStep })}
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
