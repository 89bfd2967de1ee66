import { difference } from "@gridwave/formats/text";
import type { JSX } from "preact";
import { Chip } from "../../components/controls";
import { brief } from "../../words/numbers";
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
    probes,
    isWhole,
  } = analysis;
  const { probe, search } = position;
  const rangeOf = ({ low, high } = extent): number => brief(difference(high, low, grid.values));
  const spread = rangeOf(extent);
  const least = found ? rangeOf(found.best) : Infinity;
  const mark = (passed: boolean): string => (passed ? "✓" : "✕");

  function pick(range: number): void {
    const tried = probes.find((asked) => asked.range === range);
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
        probe={probe}
        onPick={pick}
      />
      {probes.length > 0 && (
        <fieldset class="row tried">
          <legend>{w.rangesTried}</legend>
          {probes.map((asked) => (
            <Chip
              key={asked.range}
              label={`${asked.range} ${mark(asked.range >= least)}`}
              kind={asked.range >= least ? "yes" : "no"}
              isPressed={asked === probe}
              onClick={() => pick(asked.range)}
            />
          ))}
        </fieldset>
      )}
      {probe && (
        <fieldset class="row tried windows">
          <legend>{w.windowsTried(probe.range)}</legend>
          {probe.searches.map((tried) => (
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
        {probes.length > 0
          ? w.searches(
              probes.flatMap(({ searches }) => searches).length,
              ((spread + 1) * (spread + 2)) / 2,
            )
          : found && w.notNarrated}
      </p>
    </section>
  );
}
