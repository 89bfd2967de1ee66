import { MINIMIZE } from "@gridwave/core/checks";
import type { Scenes } from "@gridwave/formats/scenes";
import type { FunctionComponent, JSX } from "preact";
import { ChoiceField, NumberField } from "../../components/field";
import { loadView } from "../../components/view";
import { type Answer, Workbench } from "../../components/workbench";
import type { Editor } from "../../state/editor";
import { words } from "../../state/preferences";
import { failureOf, GridFields } from "../grid/grid-parts";
import { GridStage } from "../grid/grid-stage";
import { useHeightTools } from "../grid/height-tools";
import { HeightScale, heightLabels } from "../grid/heights";
import { PathKinds } from "../grid/path-kinds";
import { Profile } from "../grid/profile";
import type { Analysis } from "./analysis";
import { viewWords } from "./words";

type TrailEditor = Editor<Scenes["trail"], Analysis>;

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const load = (): Promise<FunctionComponent> => loadView("trail", spawn, TrailView);

function TrailView({ editor }: { editor: TrailEditor }): JSX.Element {
  const w = viewWords.value;
  const {
    scene: { grid, georeference },
    analysis: { relief, outcome, trail, along },
  } = editor.solved.value;
  const { brush, ...editing } = useHeightTools(editor);
  const look = {
    colourAt: (cell: number) => relief.ground[cell],
    ...heightLabels(grid, relief),
    line: outcome.route,
    isRoute: true,
  };

  return (
    <Workbench
      editor={editor}
      kinds={<PathKinds shown="trail" />}
      introduction={w.introduction}
      answer={answerOf(editor)}
      outcome={outcome}
      extent={{ width: grid.cols, height: grid.rows }}
      {...editing}
      scale={<HeightScale grid={grid} relief={relief} />}
      legend={["route"]}
      keys={words.value.heightKeys}
      insight={
        <>
          <Options editor={editor} />
          {trail && (
            <Profile grid={grid} route={outcome.route} along={along}>
              {w.highest(trail)} {georeference?.crs ? "" : w.needsPlace}
            </Profile>
          )}
        </>
      }
      settings={<GridFields editor={editor} fill="edge" />}
    >
      <GridStage editor={editor} brush={brush} label={words.value.board} look={look} />
    </Workbench>
  );
}

function answerOf(editor: TrailEditor): Answer {
  const w = viewWords.value;
  const { scene, analysis } = editor.solved.value;
  const { outcome, trail, leastGrade } = analysis;
  if (trail)
    return {
      headline: w.time(trail.minutes),
      meaning: `${w.best[scene.minimize]} ${w.measures(trail)}`,
    };
  if (leastGrade === undefined) return failureOf(editor, outcome, { meaning: w.noGround });
  const remedy = { label: w.allow(leastGrade), run: () => editor.edit({ maxGrade: leastGrade }) };
  return failureOf(editor, outcome, {
    meaning: w.tooSteep(scene.maxGrade ?? 0, leastGrade),
    remedy,
  });
}

function Options({ editor }: { editor: TrailEditor }): JSX.Element {
  const w = viewWords.value;
  const { minimize, maxGrade, moves, cellSize, georeference } = editor.scene;
  return (
    <section class="card">
      <h2>{w.trail}</h2>
      <div class="fields">
        <ChoiceField
          label={w.minimize}
          value={minimize}
          choices={MINIMIZE}
          names={w.measureNames}
          onChange={(choice) => editor.edit({ minimize: choice })}
        />
        <NumberField
          label={w.maxGrade}
          value={maxGrade}
          min={0}
          placeholder={words.value.none}
          onChange={(grade) => editor.edit({ maxGrade: grade })}
          onClear={() => editor.edit({ maxGrade: undefined })}
        />
        <ChoiceField<8 | 16>
          label={w.moves}
          value={moves}
          choices={[16, 8]}
          names={{ 8: "8", 16: "16" }}
          onChange={(count) => editor.edit({ moves: count })}
        />
        <NumberField
          label={words.value.cellSize}
          value={cellSize}
          min={0.001}
          max={1e6}
          placeholder={w.fromFile}
          onChange={(metres) => editor.edit({ cellSize: metres })}
          onClear={georeference && (() => editor.edit({ cellSize: undefined }))}
        />
      </div>
    </section>
  );
}
