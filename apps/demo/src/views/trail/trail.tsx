import { DEFAULT_MAX_SLOPE, DEFAULT_TURN_COST, MINIMIZE } from "@gridwave/core/checks";
import type { FunctionComponent, JSX } from "preact";
import { mix } from "../../canvas/palette";
import { ChoiceField, Field, NumberField, type Refusal, TickField } from "../../components/field";
import { SceneQuestions } from "../../components/questions";
import { settingWords } from "../../components/setting-words";
import { loadView } from "../../components/view";
import { Workbench } from "../../components/workbench";
import { language, palette, words } from "../../state/preferences";
import { detailClass } from "../../words/diagnostic";
import { numberIn } from "../../words/numbers";
import { GridFields } from "../grid/grid-parts";
import { GridStage } from "../grid/grid-stage";
import { useHeightTools } from "../grid/height-tools";
import { HeightScale, heightLabels } from "../grid/heights";
import { PathKinds } from "../grid/path-kinds";
import { Profile } from "../grid/profile";
import { answerOf, type TrailEditor } from "./answer";
import { OBSTACLES } from "./closed-ground";
import { Stops, stopKey } from "./stops";
import { viewWords } from "./words";
import "./trail.css";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const load = (): Promise<FunctionComponent> =>
  loadView("trail", spawn, TrailView, { canSketch: true });

function TrailView({ editor }: { editor: TrailEditor }): JSX.Element {
  const w = viewWords.value;
  const { scene, analysis } = editor.solved.value;
  const { grid, georeference } = scene;
  const { relief, refusal, outcome, closed, reach, trail, along } = analysis;
  const { brush, ...editing } = useHeightTools(editor);
  const colours = OBSTACLES.map((obstacle) => palette.value[obstacle]);
  const tint = palette.value.reach;
  const type = (event: KeyboardEvent): boolean =>
    stopKey(editor, event) || Boolean(brush.type?.(event));
  const look = {
    colourAt(cell: number) {
      if (closed?.cells[cell]) return colours[closed.cells[cell] - 1];
      return reach?.[cell] ? mix(relief.ground[cell], tint, 0.55) : relief.ground[cell];
    },
    ...heightLabels(grid, relief),
    line: outcome?.route,
    isRoute: true,
  };

  return (
    <Workbench
      editor={editor}
      kinds={<PathKinds shown="trail" />}
      introduction={w.introduction}
      answer={answerOf(editor)}
      questions={refusal && <SceneQuestions editor={editor} refusal={refusal} />}
      outcome={outcome}
      extent={{ width: grid.cols, height: grid.rows }}
      {...editing}
      scale={<HeightScale scene={scene} relief={relief} />}
      legend={["route", ...(closed?.obstacles ?? []), ...(reach ? ["reach" as const] : [])]}
      keys={`${words.value.heightKeys} ${w.stopKeys}`}
      insight={
        <>
          <Options editor={editor} />
          <Stops editor={editor} />
          {trail && outcome && (
            <Profile scene={scene} route={outcome.route} along={along}>
              {w.highest(trail)} {georeference ? "" : w.needsPlace}
            </Profile>
          )}
        </>
      }
      settings={
        <GridFields
          editor={editor}
          fill={editor.version.isOwn && !editor.version.preset ? undefined : "edge"}
        />
      }
    >
      <GridStage editor={editor} brush={{ ...brush, type }} label={words.value.board} look={look} />
    </Workbench>
  );
}

function Options({ editor }: { editor: TrailEditor }): JSX.Element {
  const w = viewWords.value;
  const { minimize, maxGrade, maxSlope = DEFAULT_MAX_SLOPE, moves } = editor.scene;
  const { cellSize, georeference, crossWater = false, turnCost, reach = false } = editor.scene;

  function limitSlope(typed: string): Refusal | undefined {
    const limit = ["", "none", words.value.none].includes(typed) ? Infinity : numberIn(typed);
    if (!(limit >= 0)) return () => words.value.needsNumber(viewWords.value.maxSlope, { min: 0 });
    // Without the default in it, the scene can be saved in an earlier format.
    editor.edit({ maxSlope: limit === DEFAULT_MAX_SLOPE ? undefined : limit });
    return undefined;
  }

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
        <Field
          label={w.maxSlope}
          text={maxSlope < Infinity ? String(maxSlope) : ""}
          placeholder={words.value.none}
          onCommit={limitSlope}
        />
        <NumberField
          label={w.turnCost}
          value={turnCost ?? DEFAULT_TURN_COST}
          min={0}
          max={1e6}
          onChange={(cost) =>
            editor.edit({ turnCost: cost === DEFAULT_TURN_COST ? undefined : cost })
          }
        />
        <ChoiceField<8 | 16>
          label={w.moves}
          value={moves}
          choices={[16, 8]}
          names={{ 8: "8", 16: "16" }}
          onChange={(count) => editor.edit({ moves: count })}
        />
        <NumberField
          label={settingWords.value.labels.cellSize}
          value={cellSize}
          min={0.001}
          max={1e6}
          placeholder={georeference && w.fromFile}
          onChange={(metres) => editor.edit({ cellSize: metres })}
          onClear={georeference && (() => editor.edit({ cellSize: undefined }))}
        />
        {georeference && (
          <TickField
            label={w.crossWater}
            value={crossWater}
            onChange={(isOpen) => editor.edit({ crossWater: isOpen || undefined })}
          />
        )}
        <TickField
          label={w.reach}
          value={reach}
          onChange={(isShown) => editor.edit({ reach: isShown || undefined })}
        />
      </div>
      {editor.solved.value.analysis.notes?.map((note) => (
        <p key={note.en} class={detailClass(note[language.value])}>
          {note[language.value]}
        </p>
      ))}
    </section>
  );
}
