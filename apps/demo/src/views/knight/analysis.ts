import { knightPath } from "@gridwave/core";
import { knightTrace } from "@gridwave/core/trace";
import { describeBlockedEnd } from "@gridwave/formats/problems";
import { conversions, type Scenes } from "@gridwave/formats/scenes";
import { type Outcome, routeOf } from "../../search/outcome";
import { type Replay, replayOf } from "../../search/replay";

export interface Analysis {
  readonly outcome: Outcome;
  /** There is none when the squares are too many to record. */
  readonly replay?: Replay;
}

export function analyse(scene: Scenes["knight"]): Analysis {
  const [board] = conversions.knight.questionOf(scene);
  const answer = knightPath(board);
  const trace = knightTrace(board);
  const replay = trace && replayOf(trace, scene.grid.values.length);
  const outcome = {
    status: answer.status,
    // Of the routes that tie, show the one that the wave on the screen finds.
    route: replay?.route ?? routeOf(scene.grid, answer),
    // A blocked square is a wall, as far as the advice on a blocked end goes.
    blocked:
      answer.status === "limit" ? undefined : describeBlockedEnd("wall-break", scene, answer),
  };
  return { outcome, replay };
}
