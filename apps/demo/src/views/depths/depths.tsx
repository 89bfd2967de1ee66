import { SCENE_LIMITS } from "@gridwave/formats/scenes";
import { useSignal } from "@preact/signals";
import type { ComponentProps, JSX } from "preact";
import { useState } from "preact/hooks";
import { graphFigure, MAX_EDGES } from "../../canvas/graph-figure";
import { Stage } from "../../canvas/stage";
import { waveColours } from "../../canvas/wave-colours";
import { NumberField } from "../../components/controls";
import { Workbench } from "../../components/workbench";
import type { Desk } from "../../state/desk";
import { toggledEdge, withVertexCount } from "../../state/editing";
import { depthAt, momentOf } from "../../state/moment";
import { palette, words } from "../../state/preferences";
import type { Session } from "../../state/session";
import { graphGestures } from "./gestures";

// Vertices are shown counted from 1, as in judge text.
export function DepthsView({ session }: { session: Session }): JSX.Element {
  const w = words.value;
  const desk = session.desks.depths;
  const {
    scene: graph,
    analysis: { replay, layout },
  } = desk.solved.value;
  const { order, layers, turns } = replay;
  const moment = momentOf(replay, desk.step.value);
  const picked = useSignal<number>();
  const first = picked.value;
  const cursor =
    (desk.cursor.value ?? Infinity) < graph.vertexCount ? desk.cursor.value : undefined;
  const { floor, accent } = palette.value;
  const waveAt = waveColours(moment, palette.value);

  return (
    <Workbench
      session={session}
      answer={{
        headline: w.deepest(layers.length - 1),
        meaning: w.depthsMean(graph.from + 1, order.length, graph.vertexCount - order.length),
      }}
      extent={layout}
      tools={<EdgeForm desk={desk} />}
      selection={
        cursor === undefined
          ? undefined
          : w.vertexIs(cursor + 1, turns[cursor] ? depthAt(replay, turns[cursor] - 1) : -1)
      }
      legend={["taken", "queued", "seen", "unreached"]}
      keys={w.graphKeys}
      moment={moment}
      spell={(vertex) => String(vertex + 1)}
      settings={<GraphFields desk={desk} />}
    >
      <Stage
        label={w.board}
        viewport={desk.viewport}
        gestures={graphGestures(desk, picked)}
        figure={graphFigure({
          graph,
          layout,
          moment,
          cursor,
          colourAt: (vertex) => (vertex === first ? accent : waveAt(vertex) || floor),
          bandName: (band) => (band < layers.length ? w.depth(band) : w.legend.unreached),
        })}
      />
      {graph.edges.length > 2 * MAX_EDGES && <p class="aside">{w.moreEdges(MAX_EDGES)}</p>}
    </Workbench>
  );
}

function VertexField(props: ComponentProps<typeof NumberField>): JSX.Element {
  return <NumberField {...props} isWhole min={1} />;
}

function EdgeForm({ desk }: { desk: Desk<"depths"> }): JSX.Element {
  const w = words.value;
  const max = desk.scene.vertexCount;
  const [ends, setEnds] = useState([1, 2]);
  const [u, v] = ends.map((end) => Math.min(end, max));
  const toggle = (event: Event): void => {
    event.preventDefault();
    if (u !== v) desk.edit({ edges: toggledEdge(desk.scene, u - 1, v - 1) });
  };
  return (
    <form class="row" onSubmit={toggle}>
      <VertexField label={w.edgeFrom} value={u} max={max} onChange={(end) => setEnds([end, v])} />
      <VertexField label={w.edgeTo} value={v} max={max} onChange={(end) => setEnds([u, end])} />
      <button type="submit" aria-disabled={u === v}>
        {w.toggleEdge}
      </button>
    </form>
  );
}

function GraphFields({ desk }: { desk: Desk<"depths"> }): JSX.Element {
  const w = words.value;
  const { vertexCount, from, directed } = desk.scene;
  return (
    <>
      <VertexField
        label={w.vertices}
        value={vertexCount}
        max={SCENE_LIMITS.vertices}
        onChange={(count) => desk.edit(withVertexCount(desk.scene, count))}
      />
      <VertexField
        label={w.start}
        value={from + 1}
        max={vertexCount}
        onChange={(vertex) => desk.edit({ from: vertex - 1 })}
      />
      <label class="row tick">
        <input
          type="checkbox"
          checked={directed}
          onChange={() => desk.edit({ directed: !directed })}
        />
        {w.directed}
      </label>
    </>
  );
}
