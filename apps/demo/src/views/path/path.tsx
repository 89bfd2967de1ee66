import "./path.css";
import { spellIndex } from "@gridwave/formats/paint";
import type { Scenes } from "@gridwave/formats/scenes";
import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ChoiceField } from "../../components/field";
import { loadView } from "../../components/view";
import { type Answer, Workbench } from "../../components/workbench";
import type { Editor } from "../../state/editor";
import { palette, words } from "../../state/preferences";
import { brief } from "../../words/figure";
import type { Brush } from "../grid/gestures";
import { selectedCell } from "../grid/grid-editor";
import { DiagonalField, failureOf, GridFields, ToolSwitch } from "../grid/grid-parts";
import { GridStage } from "../grid/grid-stage";
import { PathKinds } from "../grid/path-kinds";
import { isPainting } from "../grid/walls";
import type { Analysis } from "./analysis";
import { GROUNDS, type Ground } from "./grounds";
import { groundLook } from "./look";
import { costOf } from "./run";
import { Comparison, captionOf, commentaryOn, stepOf } from "./searches";
import { viewWords } from "./words";

type PathEditor = Editor<Scenes["path"], Analysis>;

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const load = (): Promise<FunctionComponent> => loadView("path", spawn, PathView);

const ground = signal<Ground>("wall");

function PathView({ editor }: { editor: PathEditor }): JSX.Element {
  const w = viewWords.value;
  const { scene, analysis } = editor.solved.value;
  const { grid } = scene;
  const { runs, outcome } = analysis;
  const step = editor.playback.step.value;
  // Painting redraws often, and each queue takes a pass over its search.
  const commentary = useMemo(() => commentaryOn(grid, runs, step), [grid, runs, step, w]);
  const cell = selectedCell(editor);
  const brush: Brush = {
    isDown: isPainting.value,
    over: (value) => (value === GROUNDS[ground.value] ? GROUNDS.open : GROUNDS[ground.value]),
  };

  function choose(chosen: Ground): void {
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
      extent={{ width: grid.cols, height: grid.rows }}
      tools={
        <>
          <ToolSwitch isPainting={isPainting} />
          <ChoiceField
            label={w.ground}
            value={ground.value}
            choices={["wall", "open", "grass", "mud", "water"]}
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
      scale={<li class="key-dear">{w.dear}</li>}
      legend={["wall", "route", "queued", "seen"]}
      keys={`${w.labels} ${words.value.wallKeys}`}
      commentary={commentary}
      insight={runs.length > 0 && <Comparison runs={runs} />}
      settings={
        <>
          <GridFields editor={editor} fill={GROUNDS.open} />
          <DiagonalField
            value={editor.scene.diagonal}
            onChange={(diagonal) => editor.edit({ diagonal })}
          />
        </>
      }
    >
      {runs.length === 0 ? (
        <GridStage
          editor={editor}
          brush={brush}
          label={words.value.board}
          look={groundLook(grid, analysis, palette.value)}
        />
      ) : (
        <div class="runs">
          {runs.map((run) => (
            <figure key={run.strategy}>
              <figcaption>{captionOf(run, step)}</figcaption>
              <GridStage
                editor={editor}
                brush={brush}
                label={w.strategies[run.strategy]}
                look={groundLook(grid, analysis, palette.value, run, stepOf(run, step))}
              />
            </figure>
          ))}
        </div>
      )}
    </Workbench>
  );
}

function answerOf(editor: PathEditor): Answer {
  const w = viewWords.value;
  const { outcome, cost, runs } = editor.solved.value.analysis;
  if (outcome.status !== "found") return failureOf(editor, outcome, { meaning: w.walledIn });
  const headline = w.cost(brief(cost));
  if (runs.length === 0) return { headline, meaning: w.cheapest(outcome.route.length - 1) };
  const [bfs, dijkstra, aStar] = runs;
  // Sums of √2 in another order differ in their last digits.
  const isDearer = costOf(bfs) > cost * (1 + 1e-9);
  const onBfs = isDearer ? w.bfsPaysMore(brief(costOf(bfs))) : w.bfsPaysSame;
  return { headline, meaning: `${onBfs} ${w.visits(aStar.order.length, dijkstra.order.length)}` };
}
