import "./min-range.css";
import type { Band } from "@gridwave/core";
import { spellIndex } from "@gridwave/formats/paint";
import { difference } from "@gridwave/formats/text";
import type { FunctionComponent, JSX } from "preact";
import { NumberField } from "../../components/field";
import { commentaryOf } from "../../components/queue";
import { loadView } from "../../components/view";
import { type Answer, Workbench } from "../../components/workbench";
import { judgedOf } from "../../search/outcome";
import { palette, words } from "../../state/preferences";
import { brief } from "../../words/numbers";
import { DiagonalField, failureOf, GridFields } from "../grid/grid-parts";
import { GridStage } from "../grid/grid-stage";
import { useHeightTools } from "../grid/height-tools";
import { HeightScale, shortValue } from "../grid/heights";
import { Profile } from "../grid/profile";
import { BandSlider } from "./band-slider";
import { Bisection } from "./bisection";
import { heightLook } from "./look";
import { narrateBand } from "./narration";
import { type MinRangeEditor, spawn, usePosition } from "./position";
import { viewWords } from "./words";

export const load = (): Promise<FunctionComponent> => loadView("min-range", spawn, MinRangeView);

function MinRangeView({ editor }: { editor: MinRangeEditor }): JSX.Element {
  const w = viewWords.value;
  const { scene, analysis } = editor.solved.value;
  const { grid } = scene;
  const { relief, outcome, found } = analysis;
  const { low, high } = found?.band ?? relief.extent;
  const position = usePosition(editor);
  const { brush, ...editing } = useHeightTools(editor);

  return (
    <Workbench
      editor={editor}
      introduction={w.introduction}
      answer={answerOf(editor)}
      judged={judgedOf(outcome, difference(high, low, grid.values))}
      outcome={outcome}
      extent={{ width: grid.cols, height: grid.rows }}
      {...editing}
      scale={<HeightScale scene={scene} relief={relief} />}
      legend={position.isAnswer ? ["route", "outside"] : ["outside", "queued", "fence"]}
      keys={words.value.heightKeys}
      commentary={{
        ...commentaryOf(position.frame, (cell) => spellIndex(grid, cell), "cell"),
        lastStep: position.lastStep,
        narration: narrateBand(scene, position),
      }}
      isLoading={!position.frame && !position.failure}
      insight={
        <>
          <BandSlider editor={editor} band={position.band} />
          <Bisection editor={editor} position={position} />
          {found && (
            <Profile scene={scene} route={outcome.route}>
              {w.climb(brief(found.climb), brief(found.steepestStep))}
            </Profile>
          )}
        </>
      }
      settings={<Settings editor={editor} />}
    >
      <GridStage
        editor={editor}
        brush={brush}
        label={words.value.board}
        look={heightLook(grid, analysis, position, palette.value)}
      />
    </Workbench>
  );
}

function answerOf(editor: MinRangeEditor): Answer {
  const w = viewWords.value;
  const {
    scene: { grid, maxStep = 0 },
    analysis: { found, outcome, leastStep },
  } = editor.solved.value;
  if (leastStep !== undefined) {
    const fix = { label: w.allow(leastStep), run: () => editor.edit({ maxStep: leastStep }) };
    return failureOf(editor, outcome, {
      meaning: w.tooSteep(maxStep, leastStep),
      fixes: [fix],
    });
  }
  if (!found) return failureOf(editor, outcome, { meaning: w.noWindow });
  const rangeOf = ({ low, high }: Band): number => difference(high, low, grid.values);
  const [range, least] = [rangeOf(found.band), rangeOf(found.best)];
  const [low, high] = [found.band.low, found.band.high].map((value) => shortValue(value, grid));
  const claim = least < range ? w.leastWithoutSlack(brief(least)) : w.nothingNarrower;
  return {
    headline: w.range(brief(range)),
    meaning: `${w.rangeMeans(low, high, outcome.route.length - 1)} ${claim}`,
  };
}

function Settings({ editor }: { editor: MinRangeEditor }): JSX.Element {
  return (
    <>
      <GridFields editor={editor} fill="edge" />
      <DiagonalField
        names={words.value.diagonals}
        value={editor.scene.diagonal}
        onChange={(diagonal) => editor.edit({ diagonal })}
      />
      {(["maxStep", "slack"] as const).map((option) => (
        <NumberField
          key={option}
          label={viewWords.value[option]}
          value={editor.scene[option]}
          min={0}
          placeholder={words.value.none}
          onChange={(value) => editor.edit({ [option]: value })}
          onClear={() => editor.edit({ [option]: undefined })}
        />
      ))}
    </>
  );
}
