import "./path.css";
import { spellIndex } from "@gridwave/formats/paint";
import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tilingOf } from "../../canvas/hexagons";
import { ChoiceField } from "../../components/field";
import { loadView } from "../../components/view";
import { Workbench } from "../../components/workbench";
import { palette, words } from "../../state/preferences";
import type { Brush } from "../grid/gestures";
import { selectedCell } from "../grid/grid-editor";
import { GridFields, ToolSwitch } from "../grid/grid-parts";
import { GridStage } from "../grid/grid-stage";
import { PathKinds } from "../grid/path-kinds";
import { isPainting } from "../grid/walls";
import { answerOf, type PathEditor } from "./answer";
import { GROUNDS, type GroundKind } from "./grounds";
import { groundLook } from "./look";
import { MoveFields } from "./move-fields";
import { Comparison, captionOf, commentaryOn, stepOf } from "./searches";
import { TripList } from "./trip-list";
import { viewWords } from "./words";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const load = (): Promise<FunctionComponent> => loadView("path", spawn, PathView);

const ground = signal<GroundKind>("wall");

function PathView({ editor }: { editor: PathEditor }): JSX.Element {
  const w = viewWords.value;
  const { scene, analysis } = editor.solved.value;
  const { grid, size = 1 } = scene;
  const { replays, outcome } = analysis;
  const { trips } = editor.version;
  const step = editor.playback.step.value;
  // Painting redraws often, and each queue takes a pass over its search.
  const commentary = useMemo(() => commentaryOn(grid, replays, step), [grid, replays, step, w]);
  const cell = selectedCell(editor);
  const brush: Brush = {
    isDown: isPainting.value,
    over: (value) => (value === GROUNDS[ground.value] ? GROUNDS.open : GROUNDS[ground.value]),
  };

  function choose(chosen: GroundKind): void {
    ground.value = chosen;
    isPainting.value = true;
  }

  return (
    <Workbench
      editor={editor}
      kinds={<PathKinds shown="path" />}
      introduction={w.introduction}
      answer={answerOf(editor)}
      outcome={outcome}
      leftOut={trips && w.onlyTrip}
      extent={tilingOf(scene.hex).extentOf(grid)}
      tools={
        <>
          <ToolSwitch isPainting={isPainting} />
          <ChoiceField
            label={w.ground}
            value={ground.value}
            choices={Object.keys(GROUNDS) as GroundKind[]}
            names={w.grounds}
            onChange={choose}
          />
        </>
      }
      selection={
        cell === undefined
          ? undefined
          : words.value.cellIs(
              spellIndex(editor.scene.grid, cell),
              w.priced(editor.scene.grid.values[cell]),
            )
      }
      scale={
        <>
          <li class="key-dear">{w.dear}</li>
          {size > 1 && <li class="key-swept">{w.swept}</li>}
          {scene.straighten && <li class="key-straight">{w.straight}</li>}
        </>
      }
      legend={["wall", "route", "queued", "seen"]}
      keys={`${w.labels} ${size > 1 ? w.placing : ""} ${words.value.wallKeys}`}
      commentary={commentary}
      insight={
        (trips || replays.length > 0) && (
          <>
            {trips && <TripList editor={editor} trips={trips} />}
            {replays.length > 0 && <Comparison replays={replays} />}
          </>
        )
      }
      settings={
        <>
          <GridFields editor={editor} fill={GROUNDS.open} />
          <MoveFields editor={editor} />
        </>
      }
    >
      {replays.length === 0 ? (
        <GridStage
          editor={editor}
          brush={brush}
          label={words.value.board}
          look={groundLook(scene, analysis, palette.value)}
        />
      ) : (
        <div class="replays">
          {replays.map((replay) => (
            <figure key={replay.strategy}>
              <figcaption>{captionOf(replay, step)}</figcaption>
              <GridStage
                editor={editor}
                brush={brush}
                label={w.strategies[replay.strategy]}
                look={groundLook(scene, analysis, palette.value, replay, stepOf(replay, step))}
              />
            </figure>
          ))}
        </div>
      )}
    </Workbench>
  );
}
