import { GridwaveError } from "@gridwave/core";
import { checkLimit } from "@gridwave/core/checks";
import {
  decodeText,
  type GridProblem,
  MAX_INPUT_BYTES,
  type ProblemName,
  problems,
} from "@gridwave/formats/problems";
import {
  isSnapshot,
  parseSnapshot,
  SCENE_LIMITS,
  type Scenes,
  type Snapshot,
  stagings,
} from "@gridwave/formats/scenes";

/** A file or some pasted text, and how to take it. */
export interface Input {
  readonly content: Blob;
  readonly name?: string;
  readonly format?: string;
  readonly noData?: number;
  /** Which case of a knight input to show, from 1. */
  readonly caseNumber?: number;
}

interface Reading {
  readonly snapshot: Snapshot;
  /** What the reader dropped or assumed. */
  readonly notes?: readonly string[];
  readonly cases?: number;
}

/** Reads input for a view. A saved scene or a heightmap may belong to another, and goes there. */
export async function readInput(view: ProblemName, input: Input): Promise<Reading> {
  const { content, name = "", caseNumber = 1 } = input;
  checkLimit("input", content.size, MAX_INPUT_BYTES, "bytes");
  const bytes = new Uint8Array(await content.arrayBuffer());
  if (isSnapshot(bytes)) {
    return { snapshot: parseSnapshot(decodeText(bytes)) };
  }

  const { gridReader, problemFor } = await import("@gridwave/formats/raster");
  const problem = problemFor(name, view);
  if (problem === "depths") {
    const graph = problems.depths.parse(decodeText(bytes), { limits: SCENE_LIMITS });
    return { snapshot: { problem, scene: stagings.depths.sceneOf(graph) } };
  }
  if (problem === "knight") {
    const boards = problems.knight.parse(decodeText(bytes), { limits: SCENE_LIMITS });
    const scene = stagings.knight.sceneOf(boards.slice(Math.min(caseNumber, boards.length) - 1));
    return { snapshot: { problem, scene }, cases: boards.length };
  }
  const { grid, maxBreaks, notes } = await gridReader(problem, input)(bytes);
  const scene = stagings[problem].sceneOf({ grid, maxBreaks });
  problems[problem].solve({ grid }, { maxWork: 0 });
  return { snapshot: { problem, scene }, notes };
}

/** The scene as the judge's input, and whether that says all of it. */
export function judgeText<Name extends ProblemName>(
  problem: Name,
  scene: Scenes[Name],
): { text: string; isWhole: boolean } | undefined {
  const { print, parse } = problems[problem];
  const { questionOf, sceneOf } = stagings[problem];
  const { grid } = scene as Partial<Scenes["knight"]>;
  if (problem === "knight" && grid?.rows !== grid?.cols) return undefined;
  // A program for the problem with one break does not expect a K.
  const isOneBreak = "maxBreaks" in scene && scene.maxBreaks === 1;
  const text = print(questionOf(isOneBreak ? { ...scene, maxBreaks: undefined } : scene));
  const optionsOf = (version: Scenes[Name]): string =>
    JSON.stringify(questionOf(sceneOf(questionOf(version))), (key, value) =>
      key === "grid" || key === "edges" ? undefined : value,
    );
  return { text, isWhole: optionsOf(scene) === optionsOf(sceneOf(parse(text))) };
}

/** The file that the command line's `--out` would write. */
export async function routeFile<Name extends GridProblem>(
  problem: Name,
  scene: Scenes[Name],
  name: string,
): Promise<Blob> {
  const { routeWriter } = await import("@gridwave/formats/raster");
  const answer = problems[problem as GridProblem].solve(scene);
  if (answer.status !== "found") throw new GridwaveError("bad-input", "there is no route to save");
  return new Blob([...(await routeWriter(name)(scene))(answer)] as BlobPart[]);
}
