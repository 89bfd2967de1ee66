import type { Grid } from "@gridwave/core";
import { spellWallState } from "@gridwave/formats/paint";
import type { Scenes } from "@gridwave/formats/scenes";
import type { FunctionComponent, JSX } from "preact";
import type { GridLook } from "../../canvas/grid-figure";
import { mix } from "../../canvas/palette";
import { waveColours } from "../../canvas/wave-colours";
import { NumberField } from "../../components/field";
import { commentaryOf } from "../../components/queue";
import { loadView } from "../../components/view";
import { Workbench } from "../../components/workbench";
import { frameAt, wayOf } from "../../search/frame";
import { judgedOf } from "../../search/outcome";
import type { Editor } from "../../state/editor";
import { palette, words } from "../../state/preferences";
import { DiagonalField, failureOf, GridFields } from "../grid/grid-parts";
import { GridStage } from "../grid/grid-stage";
import { depthLabel, wallTools } from "../grid/walls";
import type { Analysis } from "./analysis";
import { viewWords } from "./words";

const MAX_LAYERS = 12;

/** Cuts a route at each wall. The wall ends the piece in one layer and begins the next. */
function byLayer(route: Int32Array, { values }: Grid): Int32Array[] {
  const cuts = [0];
  for (let at = 0; at < route.length && cuts.length <= MAX_LAYERS; at++) {
    if (values[route[at]] !== 0) cuts.push(at);
  }
  return cuts.map((cut, layer) => route.subarray(cut, (cuts[layer + 1] ?? route.length) + 1));
}

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const load = (): Promise<FunctionComponent> => loadView("wall-break", spawn, WallBreakView);

function WallBreakView({
  editor,
}: {
  editor: Editor<Scenes["wall-break"], Analysis>;
}): JSX.Element {
  const w = viewWords.value;
  const {
    scene: { grid, maxBreaks },
    analysis: { outcome, broken, replay },
  } = editor.solved.value;
  const { values } = grid;
  const cells = values.length;
  const { brush, ...editing } = wallTools(editor, "wall");
  const frame = replay && frameAt(replay, editor.playback.step.value);
  const isRoute = frame?.isLast ?? true;
  const line = frame && !isRoute ? wayOf(frame, cells) : outcome.route;
  const pieces = byLayer(line, grid);
  const { wall, floor } = palette.value;
  const waveAt = waveColours(frame, palette.value);
  const layers = Math.min(MAX_LAYERS, maxBreaks + 1);
  const across = layers <= 3 ? layers : Math.ceil(Math.sqrt(layers));

  function lookOf(layer: number): GridLook {
    const offset = layer * cells;
    return {
      colourAt(cell) {
        const wave = waveAt(offset + cell);
        if (values[cell] === 0) return wave || floor;
        return wave ? mix(wall, wave, 0.4) : wall;
      },
      labelAt: (cell) => (Number.isNaN(values[cell]) ? "?" : depthLabel(frame, offset + cell)),
      labelLength: String(replay?.layers.length ?? 0).length,
      markAt: (cell) => (values[cell] !== 0 && waveAt(offset + cell) ? "✕" : undefined),
      line: pieces[layer],
      isRoute,
    };
  }

  return (
    <Workbench
      editor={editor}
      introduction={w.introduction}
      answer={
        outcome.status === "found"
          ? {
              headline: w.cells(outcome.route.length),
              meaning: w.cellsMean(outcome.route.length - 1, broken),
            }
          : failureOf(editor, outcome, { meaning: w.tooManyWalls(maxBreaks) })
      }
      judged={judgedOf(outcome, outcome.route.length)}
      outcome={outcome}
      extent={{ width: grid.cols, height: grid.rows }}
      {...editing}
      legend={["route", "queued", "seen", "wall", "broken"]}
      keys={`${w.statesRead} ${words.value.wallKeys}`}
      commentary={commentaryOf(frame, (state) => spellWallState(grid, state), "state")}
      settings={
        <>
          <NumberField
            label={w.maxBreaks}
            value={editor.scene.maxBreaks}
            isWhole
            min={0}
            onChange={(count) => editor.edit({ maxBreaks: count })}
          />
          <DiagonalField
            names={words.value.diagonals}
            value={editor.scene.diagonal}
            onChange={(diagonal) => editor.edit({ diagonal })}
          />
          <GridFields editor={editor} fill={0} />
        </>
      }
    >
      <div
        class="layers"
        style={{
          "--rows": grid.rows,
          "--cols": grid.cols,
          "--across": across,
          "--down": Math.ceil(layers / across),
        }}
      >
        {Array.from({ length: layers }, (_, layer) => (
          <figure key={w.layer(layer)}>
            <figcaption>{w.layer(layer)}</figcaption>
            <GridStage editor={editor} brush={brush} label={w.layer(layer)} look={lookOf(layer)} />
          </figure>
        ))}
      </div>
      {maxBreaks >= MAX_LAYERS && <p class="aside">{w.moreLayers(MAX_LAYERS)}</p>}
    </Workbench>
  );
}
