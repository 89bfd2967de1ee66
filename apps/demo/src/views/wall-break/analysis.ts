import { cellAt } from "@gridwave/core";
import { wallBreakTrace } from "@gridwave/core/trace";
import { describeBlockedEnd, wallBreak } from "@gridwave/formats/problems";
import { conversions, type Scenes } from "@gridwave/formats/scenes";
import { type Outcome, routeOf } from "../../search/outcome";
import { type Replay, replayOf } from "../../search/replay";

export interface Analysis {
  readonly outcome: Outcome;
  readonly broken: number;
  /** There is none when the states are too many to record. */
  readonly replay?: Replay;
}

export function analyse(scene: Scenes["wall-break"]): Analysis {
  const question = conversions["wall-break"].questionOf(scene);
  const { grid, ...options } = question;
  const cells = grid.values.length;
  const answer = wallBreak.solve(question);
  const trace = wallBreakTrace(grid, options);
  const replay = trace && replayOf(trace, (Math.min(scene.maxBreaks, cells) + 1) * cells);
  // Of the routes that tie, show the one that the wave on the screen finds.
  const route = replay?.route.map((state) => state % cells) ?? routeOf(grid, answer);
  const broken = Array.from(
    route.filter((cell) => grid.values[cell] !== 0),
    (cell) => cellAt(grid.cols, cell),
  );
  const outcome: Outcome =
    route.length > 0
      ? { status: "found", route, facts: { broken } }
      : answer.status === "limit"
        ? { status: replay ? "unreachable" : "limit", route }
        : {
            status: answer.status,
            route,
            blocked: describeBlockedEnd("wall-break", scene, answer),
          };
  return { outcome, broken: broken.length, replay };
}
