import { graphTrace } from "@gridwave/core/trace";
import { conversions, type Scenes } from "@gridwave/formats/scenes";
import { depthAt } from "../../search/frame";
import { type Replay, replayOf } from "../../search/replay";
import { type GraphLayout, layOut } from "./graph-layout";

export interface Analysis {
  readonly replay: Replay;
  readonly layout: GraphLayout;
  /** −1 for a vertex that is not reached. */
  readonly depths: Int32Array;
}

export function analyse(graph: Scenes["depths"]): Analysis {
  const replay = replayOf(graphTrace(conversions.depths.questionOf(graph)), graph.vertexCount);
  const depths = replay.turns.map((turn) => (turn ? depthAt(replay, turn - 1) : -1));
  return { replay, layout: layOut(replay, graph), depths };
}
