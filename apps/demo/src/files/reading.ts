import { type KnightOptions, knightPath } from "@gridwave/core";
import { checkLimit } from "@gridwave/core/checks";
import { decodeText, MAX_INPUT_BYTES, problems } from "@gridwave/formats/problems";
import {
  conversions,
  isSnapshot,
  parseSnapshot,
  SCENE_LIMITS,
  type SceneName,
  type Snapshot,
} from "@gridwave/formats/scenes";
import type { Cases } from "../search/cases";
import type { Wording } from "../words/wording";
import { wordMessage } from "./messages";

/** A file or some pasted text, and how to take it. */
export interface Input {
  readonly content: Blob;
  readonly name?: string;
  readonly format?: string;
  readonly noData?: number;
  /** The coordinate system, as `EPSG:N` or the text of a `.prj` file. */
  readonly crs?: string;
}

interface Reading {
  readonly snapshot: Snapshot;
  /** What the reader dropped or assumed. */
  readonly notes?: readonly Wording[];
  readonly cases?: Cases;
}

/** Reads input for a view. A saved scene or a heightmap may belong to another, and goes there. */
export async function readInput(view: SceneName, input: Input): Promise<Reading> {
  const { content, name = "", crs } = input;
  checkLimit("input", content.size, MAX_INPUT_BYTES, "bytes");
  const bytes = new Uint8Array(await content.arrayBuffer());
  if (isSnapshot(bytes)) return { snapshot: parseSnapshot(decodeText(bytes)) };

  const { gridReader, problemFor } = await import("@gridwave/formats/raster");
  const problem = problemFor(name, view);
  if (problem === "depths") {
    const graph = problems.depths.parse(decodeText(bytes), { limits: SCENE_LIMITS });
    return { snapshot: { problem, scene: conversions.depths.sceneOf(graph) } };
  }
  if (problem === "knight") {
    const boards = problems.knight.parse(decodeText(bytes), { limits: SCENE_LIMITS });
    const snapshot = { problem, scene: conversions.knight.sceneOf(boards) };
    return { snapshot, cases: boards.length > 1 ? casesOf(boards) : undefined };
  }
  const raster = await gridReader(problem, input)(bytes);
  const { grid, maxBreaks, notes } = raster;
  const georeference = raster.georeference && {
    ...raster.georeference,
    crs: crs ?? raster.georeference.crs,
  };
  const scene = { ...conversions[problem].sceneOf({ grid, maxBreaks }), georeference };
  problems[problem].solve({ grid }, { maxWork: 0 });
  return { snapshot: { problem, scene }, notes: notes?.map(wordMessage) };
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
