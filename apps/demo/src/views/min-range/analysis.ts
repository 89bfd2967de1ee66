import { type Band, cellAt, type MinRangeOptions, minRangePath } from "@gridwave/core";
import { bandTrace, type Fence, fenceOf, textbookSteps } from "@gridwave/core/trace";
import { routeProfile } from "@gridwave/formats/paint";
import { describeBlockedEnd, describeStepLimit } from "@gridwave/formats/problems";
import { conversions, type Scenes } from "@gridwave/formats/scenes";
import type { Outcome } from "../../search/outcome";
import { type Replay, replayOf, stepsOf } from "../../search/replay";
import { type Relief, reliefOf } from "../grid/relief";

type Scene = Scenes["min-range"];

/** One BFS of the textbook method, and the steps of the whole narration that it takes up. */
export interface BandSearch extends Band {
  readonly passed: boolean;
  readonly firstStep: number;
  readonly lastStep: number;
}

/** One question of the bisection, asked while the ranges `lower` to `upper` were undecided. */
export interface Probe {
  readonly range: number;
  readonly lower: number;
  readonly upper: number;
  readonly searches: BandSearch[];
}

export interface Analysis {
  readonly outcome: Outcome;
  readonly relief: Relief;
  readonly isWhole: boolean;
  readonly found?: ReturnType<typeof routeProfile> & {
    /** The values on the route. It is wider than `best` only where slack was used. */
    readonly band: Band;
    readonly best: Band;
    /** The search in `band`. */
    readonly replay: Replay;
  };
  /** If the step limit alone leaves no route, the least that would give one. */
  readonly leastStep?: number;
  /** The textbook method's run; empty where that method does not apply or is too long to show. */
  readonly probes: Probe[];
}

/** The BFS inside one band and, if it fails, the cells that stop it. */
export interface BandWave {
  readonly replay: Replay;
  readonly fence?: Fence;
}

/** Past 200×200, the textbook method would keep the answer waiting. */
const MAX_NARRATED_CELLS = 40_000;

const { questionOf } = conversions["min-range"];

export function analyse(scene: Scene): Analysis {
  const question = questionOf(scene);
  const { grid, ...options } = question;
  const answer = minRangePath(grid, options);
  const common = {
    relief: reliefOf(grid),
    isWhole: !Array.prototype.some.call(grid.values, (value) => value % 1),
    probes: grid.values.length > MAX_NARRATED_CELLS ? [] : probesOf(scene),
  };
  if (answer.status !== "found") {
    const outcome = { status: answer.status, route: new Int32Array() };
    if (answer.status === "limit") return { ...common, outcome };
    const blocked = describeBlockedEnd("min-range", scene, answer);
    return { ...common, ...describeStepLimit(question, answer), outcome: { ...outcome, blocked } };
  }

  // Of the routes that tie, show the one that the wave on the screen finds. With slack, that may
  // keep to a narrower band, whose own wave must then find it.
  let band: Band = { low: answer.low, high: answer.high };
  let { replay } = bandWave(scene, band);
  for (
    let used = bandOn(scene, replay.route);
    used.low > band.low || used.high < band.high;
    used = bandOn(scene, replay.route)
  ) {
    band = used;
    replay = bandWave(scene, band).replay;
  }
  const tight = scene.slack ? minRangePath(grid, { ...options, slack: 0 }) : answer;
  const best = tight.status === "found" ? { low: tight.low, high: tight.high } : band;
  const path = Array.from(replay.route, (cell) => cellAt(grid.cols, cell));
  const facts = { ...band, range: band.high - band.low, leastRange: answer.leastRange };
  return {
    ...common,
    outcome: { status: "found", route: replay.route, facts },
    found: { ...routeProfile(grid, path), band, best, replay },
  };
}

function bandOn({ grid: { values } }: Scene, route: Int32Array): Band {
  return {
    low: route.reduce((low, cell) => Math.min(low, values[cell]), Infinity),
    high: route.reduce((high, cell) => Math.max(high, values[cell]), -Infinity),
  };
}

function optionsOf(scene: Scene): MinRangeOptions {
  const { grid, ...options } = questionOf(scene);
  return options;
}

function probesOf(scene: Scene): Probe[] {
  const probes: Probe[] = [];
  let firstStep = 0;
  for (const step of textbookSteps(scene.grid, optionsOf(scene))) {
    if (step.type === "range") {
      probes.push({ range: step.range, lower: step.lower, upper: step.upper, searches: [] });
    } else if (step.type === "window") {
      const { low, high, route } = step;
      const lastStep = firstStep + stepsOf(step);
      probes[probes.length - 1].searches.push({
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
  return probes;
}

export function bandWave(scene: Scene, band: Band): BandWave {
  const options = optionsOf(scene);
  const trace = bandTrace(scene.grid, options, band);
  return {
    replay: replayOf(trace, scene.grid.values.length),
    fence: trace.route.length > 0 ? undefined : fenceOf(scene.grid, options, band, trace.order),
  };
}
