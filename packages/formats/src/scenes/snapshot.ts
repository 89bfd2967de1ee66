import { type Band, GridwaveError, gridFrom } from "@gridwave/core";
import { mismatch, quote } from "@gridwave/core/checks";
import { PROBLEM_NAMES, type ProblemName, problems } from "../problems/table";
import { rowsOf } from "../text/json";
import { type Scenes, stagings } from "./scene";

/**
 * The format of saved files and share links. Whatever any version has written must stay
 * readable: a change to the fields takes a new number and a migration.
 */
export const VERSION = 1;

/** A scene, and how it was being looked at. */
export interface Snapshot<Name extends ProblemName = ProblemName> {
  readonly problem: Name;
  readonly scene: Scenes[Name];
  /** The example that the scene is, until it is edited. */
  readonly preset?: string;
  /** Where the playback stands. Without it, at the answer. */
  readonly step?: number;
  /** For min-range, a window that the viewer chose. */
  readonly window?: Band;
}

export function printSnapshot({ scene, ...view }: Snapshot): string {
  const lists =
    "grid" in scene
      ? {
          float32: scene.grid.values instanceof Float32Array || undefined,
          grid: rowsOf(scene.grid),
        }
      : { edges: pairsOf(scene.edges) };
  return JSON.stringify({ gridwave: VERSION, ...view, scene: { ...scene, ...lists } });
}

function pairsOf(ends: Int32Array): number[][] {
  return Array.from({ length: ends.length / 2 }, (_, at) => [ends[2 * at], ends[2 * at + 1]]);
}

/** Tells a snapshot from other input, such as a grid in JSON, without parsing either. */
export function isSnapshot(bytes: Uint8Array): boolean {
  const textTo = (end?: number): string => new TextDecoder().decode(bytes.subarray(0, end));
  return /^\s*\{/.test(textTo(100)) && /"gridwave"\s*:/.test(textTo());
}

export function checkVersion(version: unknown): void {
  if (version === VERSION) return;
  if (typeof version !== "number") throw mismatch("bad-input", "gridwave", "a number", version);
  throw new GridwaveError(
    "bad-input",
    `this was saved in format ${quote(version)}, and this copy of gridwave reads format ${VERSION}`,
  );
}

export function parseSnapshot(text: string): Snapshot {
  const { gridwave, problem, scene, preset, step, window } = fieldsOf("the file", jsonOf(text));
  checkVersion(gridwave);
  const name = PROBLEM_NAMES.find((known) => known === problem);
  if (!name) throw mismatch("bad-input", "problem", `one of ${PROBLEM_NAMES.join(", ")}`, problem);
  if (preset !== undefined && typeof preset !== "string") {
    throw mismatch("bad-input", "preset", "a name", preset);
  }
  if (step !== undefined && !(typeof step === "number" && Number.isInteger(step) && step >= 0)) {
    throw mismatch("bad-input", "step", "a whole number", step);
  }
  return {
    problem: name,
    scene: sceneFrom(name, fieldsOf("scene", scene)),
    preset,
    step,
    window: window === undefined ? undefined : windowFrom(fieldsOf("window", window)),
  };
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new GridwaveError("bad-input", `not valid JSON: ${(error as Error).message}`);
  }
}

function fieldsOf(place: string, value: unknown): Record<string, unknown> {
  if (typeof value === "object" && value !== null) return value as Record<string, unknown>;
  throw mismatch("bad-input", place, "an object", value);
}

function sceneFrom<Name extends ProblemName>(
  name: Name,
  fields: Record<string, unknown>,
): Scenes[Name] {
  const { sceneOf, questionOf } = stagings[name];
  const grid = name === "depths" ? undefined : gridFrom(fields.grid as number[][]);
  const values = grid && fields.float32 ? Float32Array.from(grid.values) : grid?.values;
  const question = questionOf({ ...fields, grid: { ...grid, values } } as unknown as Scenes[Name]);
  // With no work allowed, the solver only checks its arguments.
  problems[name].solve(question, { maxWork: 0 });
  return sceneOf(question);
}

function windowFrom({ low, high }: Record<string, unknown>): Band {
  if (
    typeof low === "number" &&
    typeof high === "number" &&
    high - low >= 0 &&
    high - low < Infinity
  ) {
    return { low, high };
  }
  throw mismatch(
    "bad-input",
    "window",
    "a low number and a high one",
    `${quote(low)}, ${quote(high)}`,
  );
}
