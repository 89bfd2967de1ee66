import { PROBLEM_NAMES, type ProblemName } from "@gridwave/formats/problems";
import { linkFragment, printSnapshot, readFragment, type Scenes } from "@gridwave/formats/scenes";
import { type Analyses, analyses } from "./analyses";
import { judgeText, readInput, routeFile } from "./files";
import { windowWave } from "./min-range";
import { presets } from "./presets";
import { randomScenes } from "./random-scenes";

/** A scene with all that is drawn and said about it. */
export interface Solved<Name extends ProblemName> {
  readonly scene: Scenes[Name];
  readonly analysis: Analyses[Name];
}

export type Openings = { [Name in ProblemName]: Solved<Name> & { preset: string } };

function opening<Name extends ProblemName>(name: Name): Solved<Name> & { preset: string } {
  const [[preset, make]] = Object.entries(presets[name]);
  const scene = make();
  return { preset, scene, analysis: analyses[name](scene) };
}

/** All that the page asks of a worker. */
export const tasks = {
  openings: () =>
    Object.fromEntries(PROBLEM_NAMES.map((name) => [name, opening(name)])) as Openings,
  analyse: <Name extends ProblemName>(name: Name, scene: Scenes[Name]) => analyses[name](scene),
  preset: <Name extends ProblemName>(name: Name, preset: string): Scenes[Name] =>
    presets[name][preset](),
  randomise: <Name extends ProblemName>(name: Name, scene: Scenes[Name], seed: number) =>
    randomScenes[name](scene, seed),
  windowWave,
  readInput,
  readFragment,
  linkFragment,
  snapshotFile: (...args: Parameters<typeof printSnapshot>) => new Blob([printSnapshot(...args)]),
  judgeText,
  routeFile,
};
