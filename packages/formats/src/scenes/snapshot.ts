import { type Band, GridwaveError, gridFrom } from "@gridwave/core";
import { mismatch, quote } from "@gridwave/core/checks";
import { SOLVER_NAMES, solvers } from "../problems/table";
import { unitOf } from "../raster/height-unit";
import type { Georeference } from "../raster/raster";
import { decode, decodeHead } from "../text/decode";
import { parseJson, rowsOf } from "../text/json";
import { InputError } from "../text/message";
import { conversions, type SceneName, type Scenes } from "./scene";

/**
 * The formats of saved files and share links. Whatever any of them has written must stay
 * readable, so a change to the fields takes a new number. Format 2 adds to format 1 the
 * scenes of paths and trails, and a grid's georeference and height unit. Format 3 adds a trail's
 * `maxSlope`, `crossWater`, `via`, `turnCost` and `reach`, and lets its heights be in another unit
 * than metres; and a path's `hex`, `size`, `turnCost`, `straighten` and one-corner rule.
 */
const VERSIONS = [1, 2, 3];

/** JSON has no Infinity. */
const NO_LIMIT = "none";

/** The earliest format that holds all of a snapshot, so that older copies open what they can. */
export function versionOf({ problem, scene }: Snapshot): number {
  if ("minimize" in scene) {
    const isMetric = unitOf(scene.heightUnit ?? "m")?.id === "m";
    const { maxSlope, turnCost, crossWater, via, reach } = scene;
    const hasMore = (maxSlope ?? turnCost) !== undefined || crossWater || via?.length || reach;
    return isMetric && !hasMore ? 2 : 3;
  }
  if (problem === "path") {
    const { diagonal, hex, size, turnCost, straighten } = scene as Scenes["path"];
    return hex || size || turnCost || straighten || diagonal === "one-corner" ? 3 : 2;
  }
  const isPlaced = "grid" in scene && (scene.georeference || scene.heightUnit);
  return isPlaced ? 2 : 1;
}

/** A scene, and how it was being looked at. */
export interface Snapshot<Name extends SceneName = SceneName> {
  readonly problem: Name;
  readonly scene: Scenes[Name];
  /** The example that the scene is, until it is edited. */
  readonly preset?: string;
  /** Where the playback stands. Without it, at the answer. */
  readonly step?: number;
  /** For min-range, a window that the viewer chose. */
  readonly window?: Band;
}

export function printSnapshot(snapshot: Snapshot): string {
  const { scene, ...view } = snapshot;
  const lists =
    "grid" in scene
      ? {
          float32: scene.grid.values instanceof Float32Array || undefined,
          grid: rowsOf(scene.grid),
        }
      : { edges: pairsOf(scene.edges) };
  const limit = "maxSlope" in scene && scene.maxSlope === Infinity && { maxSlope: NO_LIMIT };
  const fields = { ...scene, ...limit, ...lists };
  return JSON.stringify({ gridwave: versionOf(snapshot), ...view, scene: fields });
}

function pairsOf(ends: Int32Array): number[][] {
  return Array.from({ length: ends.length / 2 }, (_, at) => [ends[2 * at], ends[2 * at + 1]]);
}

/** Tells a snapshot from other input, such as a grid in JSON, without parsing either. */
export function isSnapshot(bytes: Uint8Array): boolean {
  return /^\s*\{/.test(decodeHead(bytes, 200)) && /"gridwave"\s*:/.test(decode(bytes));
}

export function checkVersion(version: unknown): void {
  if (VERSIONS.some((known) => known === version)) return;
  if (typeof version !== "number") throw mismatch("bad-input", "gridwave", "a number", version);
  throw new InputError({
    id: "unsupported",
    kind: `gridwave ${version}`,
    text: `this was saved in format ${quote(version)}, and this copy of gridwave reads formats 1 to ${VERSIONS.at(-1)}`,
  });
}

export function parseSnapshot(text: string): Snapshot {
  const json = parseJson(text, "the file");
  const { gridwave, problem, scene, preset, step, window } = fieldsOf("the file", json);
  checkVersion(gridwave);
  const name = SOLVER_NAMES.find((known) => known === problem);
  if (!name) throw mismatch("bad-input", "problem", `one of ${SOLVER_NAMES.join(", ")}`, problem);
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
    window: window === undefined ? undefined : bandFrom(fieldsOf("window", window)),
  };
}

function fieldsOf(place: string, value: unknown): Record<string, unknown> {
  if (typeof value === "object" && value !== null) return value as Record<string, unknown>;
  throw mismatch("bad-input", place, "an object", value);
}

function sceneFrom<Name extends SceneName>(
  name: Name,
  fields: Record<string, unknown>,
): Scenes[Name] {
  const { sceneOf, questionOf } = conversions[name];
  const grid = name === "depths" ? undefined : gridFrom(fields.grid as number[][]);
  const values = grid && fields.float32 ? Float32Array.from(grid.values) : grid?.values;
  const maxSlope = fields.maxSlope === NO_LIMIT ? Infinity : fields.maxSlope;
  const given = { ...fields, maxSlope, grid: { ...grid, values } };
  const question = questionOf(given as unknown as Scenes[Name]);
  // With no work allowed, the solver only checks its arguments.
  solvers[name].solve(question, { maxWork: 0 });
  const { georeference, heightUnit } = fields;
  const crossWater = flagFrom(fields, "crossWater");
  return {
    ...sceneOf(question),
    ...(georeference !== undefined && {
      georeference: georeferenceFrom(fieldsOf("georeference", georeference)),
    }),
    ...(typeof heightUnit === "string" && { heightUnit }),
    ...(name === "trail" && crossWater && { crossWater }),
    ...(name === "trail" && flagFrom(fields, "reach") && { reach: true }),
    ...(name === "path" && isStraightened(fields) && { straighten: true }),
  };
}

function flagFrom(fields: Record<string, unknown>, name: string): boolean {
  const { [name]: flag = false } = fields;
  if (typeof flag === "boolean") return flag;
  throw mismatch("bad-input", name, "true or false", flag);
}

function isStraightened(fields: Record<string, unknown>): boolean {
  const { hex, size = 1 } = fields;
  const isAsked = flagFrom(fields, "straighten");
  if (isAsked && (hex || size !== 1))
    throw new GridwaveError("bad-option", `straighten cannot be used with ${hex ? "hex" : "size"}`);
  return isAsked;
}

function georeferenceFrom(fields: Record<string, unknown>): Georeference {
  const numberAt = (name: keyof Georeference): number => {
    const value = fields[name];
    if (typeof value === "number") return value;
    throw mismatch("bad-input", `georeference.${name}`, "a number", value);
  };
  const { crs, xPerRow, yPerCol } = fields;
  if (crs !== undefined && typeof crs !== "string") {
    throw mismatch("bad-input", "georeference.crs", "text", crs);
  }
  return {
    x0: numberAt("x0"),
    y0: numberAt("y0"),
    xPerCol: numberAt("xPerCol"),
    yPerRow: numberAt("yPerRow"),
    xPerRow: xPerRow === undefined ? undefined : numberAt("xPerRow"),
    yPerCol: yPerCol === undefined ? undefined : numberAt("yPerCol"),
    crs,
  };
}

function bandFrom({ low, high }: Record<string, unknown>): Band {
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
