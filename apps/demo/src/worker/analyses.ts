import { knightPath } from "@gridwave/core";
import { graphTrace, knightTrace, wallBreakTrace } from "@gridwave/core/trace";
import { type ProblemName, problems } from "@gridwave/formats/problems";
import { type Scenes, stagings } from "@gridwave/formats/scenes";
import { type GraphLayout, layOut } from "./graph-layout";
import { analyseMinRange, type MinRangeAnalysis } from "./min-range";
import { type Outcome, outcomeOf } from "./outcome";
import { type Replay, replayOf } from "./replay";

export interface Analyses {
  "min-range": MinRangeAnalysis;
  /** There is no replay when the states are too many to record. */
  "wall-break": { outcome: Outcome; broken: number; replay?: Replay };
  knight: { outcome: Outcome; replay?: Replay };
  depths: { replay: Replay; layout: GraphLayout };
}

export const analyses: { [Name in ProblemName]: (scene: Scenes[Name]) => Analyses[Name] } = {
  "min-range": analyseMinRange,

  "wall-break"(scene) {
    const { grid, maxBreaks } = scene;
    const answer = problems["wall-break"].solve(scene);
    const trace = wallBreakTrace(grid, scene);
    const layers = Math.min(maxBreaks, grid.values.length) + 1;
    return {
      outcome: outcomeOf("wall-break", scene, answer),
      broken: answer.status === "found" ? answer.broken.length : 0,
      replay: trace && replayOf(trace, layers * grid.values.length),
    };
  },

  knight(scene) {
    const [board] = stagings.knight.questionOf(scene);
    const trace = knightTrace(board);
    const replay = trace && replayOf(trace, scene.grid.values.length);
    // A blocked square is a wall, as far as the advice on a blocked end goes.
    const outcome = outcomeOf("wall-break", scene, knightPath(board));
    // Of the routes that tie, show the one that the wave on the screen finds.
    return { outcome: { ...outcome, route: replay?.route ?? outcome.route }, replay };
  },

  depths(scene) {
    const replay = replayOf(graphTrace(scene), scene.vertexCount);
    return { replay, layout: layOut(replay) };
  },
};
