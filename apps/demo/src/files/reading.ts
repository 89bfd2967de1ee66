import { type KnightOptions, knightPath } from "@gridwave/core";
import { type GridSolver, problems } from "@gridwave/formats/problems";
import {
  gridReader,
  isScenario,
  problemFor,
  type Raster,
  signatureOf,
} from "@gridwave/formats/raster";
import {
  conversions,
  isSnapshot,
  parseSnapshot,
  SCENE_LIMITS,
  type SceneName,
  type Snapshot,
} from "@gridwave/formats/scenes";
import { decodeText } from "@gridwave/formats/text";
import type { Cases } from "../search/cases";
import { TaskError } from "../worker/task-worker";
import { bytesOf } from "./bytes";
import type { Input, Reading } from "./input";
import { wordError, wordMessage } from "./messages";
import { readForPath } from "./path-reading";
import { withScenario } from "./scenario-reading";
import { checkSystem, optionsOf } from "./settings";

/**
 * Reads input for a view. A saved scene or a map may belong to another, and goes there.
 * @param shown The scene on show, which a scenario's trips may be for.
 */
export async function readInput(view: SceneName, input: Input, shown?: Snapshot): Promise<Reading> {
  const bytes = await bytesOf(input.content);
  if (isScenario(bytes)) return withScenario(shown, bytes);
  const scenario = input.sidecars?.find(({ name }) => /\.scen$/i.test(name));
  // A map that only its text gives away is for Path, unless it was brought to Wall-break.
  const isMap = signatureOf(bytes) === "map" && problemFor(input.name ?? "", view) === view;
  const reading = await readScene(
    scenario || (isMap && view !== "wall-break") ? "path" : view,
    input,
    bytes,
  ).catch((error) => {
    throw pointedElsewhere(error, view, bytes);
  });
  return scenario
    ? { ...reading, notes: [], ...withScenario(reading.snapshot, await bytesOf(scenario)) }
    : reading;
}

/** The strictest first. */
const JUDGED = ["knight", "depths", "wall-break", "min-range"] as const;
const MAX_GUESSED_BYTES = 5_000_000;

/** A refusal, with the view that does read this text if there is one. */
function pointedElsewhere(error: unknown, view: SceneName, bytes: Uint8Array): unknown {
  const refusal = wordError(error);
  const fits = JUDGED.find((other) => {
    try {
      return (
        other !== view &&
        refusal.line &&
        bytes.length <= MAX_GUESSED_BYTES &&
        problems[other].parse(decodeText(bytes), { limits: SCENE_LIMITS })
      );
    } catch {
      return false;
    }
  });
  return fits ? new TaskError({ ...refusal, fits }) : error;
}

async function readScene(view: SceneName, input: Input, bytes: Uint8Array): Promise<Reading> {
  if (isSnapshot(bytes)) return { snapshot: parseSnapshot(decodeText(bytes)) };

  const beside = (name: string): Promise<Uint8Array> | undefined => {
    const file = input.sidecars?.find((sidecar) => sidecar.name === name);
    return file && bytesOf(file);
  };
  const options = { ...optionsOf(input.settings), name: input.name };
  // A reader may work in the bytes that it is given, and Path may read twice.
  async function read(solver: GridSolver, priced?: boolean): Promise<Raster> {
    const reader = gridReader(solver, { ...options, priced });
    const raster = await reader(await bytesOf(input.content), beside);
    if (options.crs) await checkSystem(raster);
    return raster;
  }
  if (view === "path" || view === "trail")
    return {
      ...(await readForPath(view, options, read, signatureOf(bytes) === "map")),
      hasSettings: true,
    };

  const problem = problemFor(input.name ?? "", view);
  if (problem === "depths") {
    const graph = problems.depths.parse(decodeText(bytes), { limits: SCENE_LIMITS });
    return { snapshot: { problem, scene: conversions.depths.sceneOf(graph) } };
  }
  if (problem === "knight") {
    const boards = problems.knight.parse(decodeText(bytes), { limits: SCENE_LIMITS });
    const snapshot = { problem, scene: conversions.knight.sceneOf(boards) };
    return { snapshot, cases: boards.length > 1 ? casesOf(boards) : undefined };
  }
  const { grid, maxBreaks, notes, georeference, heightUnit } = await read(problem);
  const scene = { ...conversions[problem].sceneOf({ grid, maxBreaks }), georeference, heightUnit };
  problems[problem].solve({ grid }, { maxWork: 0 });
  return { snapshot: { problem, scene }, notes: notes?.map(wordMessage), hasSettings: true };
}

function casesOf(boards: readonly KnightOptions[]): Cases {
  const numbers = boards.flatMap(({ rows, from, to }) => [
    rows,
    from?.row,
    from?.col,
    to?.row,
    to?.col,
  ]);
  return {
    boards: Int32Array.from(numbers, Number),
    answers: Int32Array.from(boards, (board) => {
      const answer = knightPath(board);
      return answer.status === "found" ? answer.steps : -1;
    }),
    shown: 0,
  };
}
