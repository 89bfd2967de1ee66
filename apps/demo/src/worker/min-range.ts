import type { Band, MinRangeFound } from "@gridwave/core";
import { extentOf } from "@gridwave/core/checks";
import { bandTrace, type Fence, fenceOf, textbookSteps } from "@gridwave/core/trace";
import { heightPixels, routeProfile } from "@gridwave/formats/paint";
import { optionsAsTyped, problems } from "@gridwave/formats/problems";
import type { Scenes } from "@gridwave/formats/scenes";
import { type Outcome, outcomeOf } from "./outcome";
import { type Replay, replayOf, stepsOf } from "./replay";

type Scene = Scenes["min-range"];

/** One BFS of the textbook method, and the steps of the whole narration that it takes up. */
export interface Search extends Band {
  readonly passed: boolean;
  readonly firstStep: number;
  readonly lastStep: number;
}

/** One question of the bisection, asked while the ranges `lower` to `upper` were undecided. */
export interface Trial {
  readonly range: number;
  readonly lower: number;
  readonly upper: number;
  readonly searches: Search[];
}

export interface MinRangeAnalysis {
  readonly outcome: Outcome;
  /** The least and greatest values; both 0 for a grid with none. */
  readonly extent: Band;
  readonly isWhole: boolean;
  /** Each cell's colour, without its alpha. */
  readonly ground: Int32Array;
  readonly found?: ReturnType<typeof routeProfile> & {
    /** The values on the route. It is wider than `best` only where slack was used. */
    readonly window: Band;
    readonly best: Band;
  };
  /** The textbook method's run; empty where that method does not apply or is too long to tell. */
  readonly trials: Trial[];
}

/** Past 200×200, the textbook method would keep the answer waiting. */
const MAX_NARRATED_CELLS = 40_000;

export function analyseMinRange(scene: Scene): MinRangeAnalysis {
  const { grid } = scene;
  const { solve } = problems["min-range"];
  const answer = solve(scene);
  const extent = extentOf(grid);
  const windowOf = ({ low, high }: MinRangeFound): Band => ({ low, high });
  const found = answer.status === "found" && {
    ...routeProfile(grid, answer.path),
    window: windowOf(answer),
    best: windowOf(scene.slack ? (solve({ ...scene, slack: 0 }) as MinRangeFound) : answer),
  };
  return {
    outcome: outcomeOf("min-range", scene, answer),
    extent: extent.low <= extent.high ? extent : { low: 0, high: 0 },
    isWhole: !(grid.values as Float64Array).some((value) => value % 1),
    ground: new Int32Array(heightPixels(grid).data.buffer).map((pixel) => pixel & 0xffffff),
    found: found || undefined,
    trials: grid.values.length > MAX_NARRATED_CELLS ? [] : trialsOf(scene),
  };
}

function trialsOf(scene: Scene): Trial[] {
  const trials: Trial[] = [];
  let firstStep = 0;
  for (const step of textbookSteps(scene.grid, optionsAsTyped(scene))) {
    if (step.type === "range") {
      trials.push({ range: step.range, lower: step.lower, upper: step.upper, searches: [] });
    } else if (step.type === "window") {
      const { low, high, route } = step;
      const lastStep = firstStep + stepsOf(step);
      trials[trials.length - 1].searches.push({
        low,
        high,
        passed: route.length > 0,
        firstStep,
        lastStep,
      });
      firstStep = lastStep + 1;
    } else if (step.type === "end" && step.outcome.status === "limit") {
      return [];
    }
  }
  return trials;
}

/** The BFS inside one window and, if it fails, the cells that stop it. */
export function windowWave(scene: Scene, window: Band): { replay: Replay; fence?: Fence } {
  const options = optionsAsTyped(scene);
  const trace = bandTrace(scene.grid, options, window);
  return {
    replay: replayOf(trace, scene.grid.values.length),
    fence: trace.route.length > 0 ? undefined : fenceOf(scene.grid, options, window, trace.order),
  };
}
