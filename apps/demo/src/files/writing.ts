import { cellAt } from "@gridwave/core";
import { type ProblemName, problems } from "@gridwave/formats/problems";
import {
  conversions,
  type GridScene,
  printSnapshot,
  type Scene,
  type Scenes,
  type Snapshot,
} from "@gridwave/formats/scenes";
import type { Outcome } from "../search/outcome";

export function snapshotFile(snapshot: Snapshot): Blob {
  return new Blob([printSnapshot(snapshot)]);
}

/** The judge's output for a list of answers. */
export function answersFile(answers: Int32Array): Blob {
  return new Blob([answers.join("\n"), "\n"]);
}

/** The scene as the judge's input, and whether that says all of it. */
export function judgeText<Name extends ProblemName>({
  problem,
  scene,
}: Snapshot<Name>): { text: string; isWhole: boolean } | undefined {
  const { print, parse } = problems[problem];
  const { questionOf, sceneOf } = conversions[problem];
  const given: Scene = scene;
  if (problem === "knight" && "grid" in given && given.grid.rows !== given.grid.cols)
    return undefined;
  // A program for the problem with one break does not expect a K.
  const isOneBreak = "maxBreaks" in given && given.maxBreaks === 1;
  const text = print(questionOf(isOneBreak ? { ...scene, maxBreaks: undefined } : scene));
  const optionsOf = (version: Scenes[Name]): string =>
    JSON.stringify(questionOf(sceneOf(questionOf(version))), (key, value) =>
      key === "grid" || key === "edges" ? undefined : value,
    );
  return { text, isWhole: optionsOf(scene) === optionsOf(sceneOf(parse(text))) };
}

/** The route on the board, in the kind of file that the name's extension asks for. */
export async function routeFile(
  scene: GridScene,
  { route, facts }: Outcome,
  name: string,
): Promise<Blob> {
  const { routeWriter } = await import("@gridwave/formats/raster");
  const path = Array.from(route, (cell) => cellAt(scene.grid.cols, cell));
  const write = await routeWriter(name)(scene);
  const pieces = facts ? write({ ...facts, status: "found", steps: path.length - 1, path }) : [];
  return new Blob(
    Array.from(pieces, (piece) => (typeof piece === "string" ? piece : piece.slice())),
  );
}
