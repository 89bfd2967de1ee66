import { SCENE_LIMITS } from "@gridwave/formats/scenes";
import type { FunctionComponent, JSX, TargetedSubmitEvent } from "preact";
import { waveColours } from "../../canvas/wave-colours";
import { AnswerList } from "../../components/answer-list";
import {
  NumberField,
  type NumberFieldProps,
  numberWithin,
  refuse,
  TickField,
} from "../../components/field";
import { commentaryOf } from "../../components/queue";
import { Stage } from "../../components/stage";
import { loadView } from "../../components/view";
import { Workbench } from "../../components/workbench";
import { frameAt } from "../../search/frame";
import { notice } from "../../state/notice";
import { palette, words } from "../../state/preferences";
import { MAX_EDGES } from "./edges";
import { toggledEdge, withVertexCount } from "./editing";
import { type GraphEditor, graphGestures, pickedVertex, select } from "./gestures";
import { graphFigure } from "./graph-figure";
import { viewWords } from "./words";

/** The headline has room for this many lines of the judge's answer. */
const MAX_JUDGED = 14;

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export const load = (): Promise<FunctionComponent> => loadView("depths", spawn, DepthsView);

// Vertices are shown counted from 1, as in judge text.
function DepthsView({ editor }: { editor: GraphEditor }): JSX.Element {
  const w = viewWords.value;
  const {
    scene: graph,
    analysis: { replay, layout, depths },
  } = editor.solved.value;
  const { order, layers } = replay;
  const frame = frameAt(replay, editor.playback.step.value);
  const first = pickedVertex(editor);
  const cursor =
    (editor.cursor.value ?? Infinity) < graph.vertexCount ? editor.cursor.value : undefined;
  const selection = cursor === undefined ? undefined : w.vertexIs(cursor + 1, depths[cursor]);
  const { floor, accent } = palette.value;
  const waveAt = waveColours(frame, palette.value);

  return (
    <Workbench
      editor={editor}
      introduction={w.introduction}
      answer={{
        headline: w.deepest(layers.length - 1),
        meaning: w.depthsMean(graph.from + 1, order.length, graph.vertexCount - order.length),
      }}
      judged={`${depths.subarray(0, MAX_JUDGED).join(" ")}${depths.length > MAX_JUDGED ? " …" : ""}`}
      extent={layout}
      tools={<EdgeForm editor={editor} />}
      selection={selection}
      legend={["taken", "queued", "seen", "unreached"]}
      keys={w.graphKeys}
      commentary={commentaryOf(frame, (vertex) => String(vertex + 1), "vertex")}
      insight={
        <AnswerList
          title={w.list}
          answers={depths}
          labelOf={(vertex) => `${vertex + 1}: ${depths[vertex]}`}
          chosen={cursor}
          onChoose={(vertex) => select(editor, vertex)}
          fileName="depths-answers.txt"
        >
          <div class="fields">
            <VertexField
              label={w.lookUp}
              value={cursor === undefined ? undefined : cursor + 1}
              max={graph.vertexCount}
              onChange={(vertex) => select(editor, vertex - 1)}
              onClear={() => select(editor, undefined)}
            />
            <b class="looked-up">{selection}</b>
          </div>
        </AnswerList>
      }
      settings={<GraphFields editor={editor} />}
    >
      <Stage
        label={words.value.board}
        viewport={editor.viewport}
        gestures={graphGestures(editor)}
        figure={graphFigure({
          graph,
          layout,
          frame,
          cursor,
          colourAt: (vertex) => (vertex === first ? accent : waveAt(vertex) || floor),
          bandName: (band) => (band < layers.length ? w.depth(band) : words.value.legend.unreached),
        })}
      />
      {graph.edges.length > 2 * MAX_EDGES && <p class="aside">{w.moreEdges(MAX_EDGES)}</p>}
    </Workbench>
  );
}

function VertexField(props: NumberFieldProps): JSX.Element {
  return <NumberField {...props} isWhole min={1} />;
}

/** Its fields are no part of the scene, so they keep whatever is typed, and are read when it is sent. */
function EdgeForm({ editor }: { editor: GraphEditor }): JSX.Element {
  const w = viewWords.value;
  const labels = ["edgeFrom", "edgeTo"] as const;

  function toggle(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const rule = { min: 1, max: editor.scene.vertexCount, isWhole: true };
    const [u, v] = labels.map((name) => numberWithin(`${typed.get(name)}`.trim(), rule));
    if (notice.value?.isRefusal) notice.value = undefined;
    if (u === undefined || v === undefined)
      refuse(
        () => words.value.needsNumber(viewWords.value[labels[u === undefined ? 0 : 1]], rule),
        "board",
      );
    else if (u === v) refuse(() => viewWords.value.needsTwo, "board");
    else editor.edit({ edges: toggledEdge(editor.scene, u - 1, v - 1) });
  }

  return (
    <form class="row" onSubmit={toggle}>
      {labels.map((name, at) => (
        <label class="field" key={name}>
          <span>{w[name]}</span>
          <input name={name} defaultValue={at + 1} inputMode="numeric" autocomplete="off" />
        </label>
      ))}
      <button type="submit">{w.toggleEdge}</button>
    </form>
  );
}

function GraphFields({ editor }: { editor: GraphEditor }): JSX.Element {
  const w = viewWords.value;
  const { vertexCount, from, directed } = editor.scene;
  return (
    <>
      <VertexField
        label={w.vertices}
        value={vertexCount}
        max={SCENE_LIMITS.vertices}
        onChange={(count) => editor.edit(withVertexCount(editor.scene, count))}
      />
      <VertexField
        label={w.start}
        value={from + 1}
        max={vertexCount}
        onChange={(vertex) => editor.edit({ from: vertex - 1 })}
      />
      <TickField
        label={w.directed}
        value={directed}
        onChange={(isDirected) => editor.edit({ directed: isDirected })}
      />
    </>
  );
}
