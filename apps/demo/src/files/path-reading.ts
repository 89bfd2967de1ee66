import type { Costs, Diagonal, Grid } from "@gridwave/core";
import { extentOf } from "@gridwave/core/checks";
import { describeBlockedEnd } from "@gridwave/formats/problems";
import { extensionOf, type Raster } from "@gridwave/formats/raster";
import { conversions, type GridScene, UNMEASURED } from "@gridwave/formats/scenes";
import type { Diagnostic } from "../words/diagnostic";
import { TaskError } from "../worker/task-worker";
import type { Reading } from "./input";
import { wordError, wordMessage } from "./messages";
import { askFor } from "./questions";
import type { Options } from "./settings";

type Kind = "path" | "trail";

const HEIGHTMAP = /\.(asc|hgt|png|tiff?|xyz|zip|gz)$/i;
const MOVING_AI = /\.map(\.zip|\.gz)?$/i;

/** A map has a few kinds of ground. More different numbers than this are heights. */
const MAX_COSTS = 16;

const AS_WALLS: Diagnostic = {
  en: "0 and . are open ground; 1 and # are walls.",
  ko: "0과 .은 빈칸, 1과 #은 벽으로 읽었습니다.",
};
const AS_COSTS: Diagnostic = {
  en: "Each number is what its cell costs to enter. 0 and . cost 1; # and negative numbers are walls.",
  ko: "각 수를 그 칸에 들어가는 비용으로 읽었습니다. 0과 .의 비용은 1이고, #과 음수는 벽입니다.",
  questions: [askFor("numbers", ["heights"])],
};
const X_FIRST: Diagnostic = {
  en: "A .scen file’s pairs are x,y, and the fields here are row, column. Drop the .scen to pick from its lines.",
  ko: ".scen 파일의 좌표는 x,y 순서이고, 여기서는 행, 열 순서로 입력합니다. .scen 파일을 끌어다 놓으면 목록에서 고를 수 있습니다.",
};
const OR_COSTS = askFor("numbers", ["costs"]);
const AS_HEIGHTS: Diagnostic = {
  en: `With more than ${MAX_COSTS} different numbers, it was read as heights.`,
  ko: `서로 다른 수가 ${MAX_COSTS}개를 넘어 높이로 읽었습니다.`,
  questions: [OR_COSTS],
};

/**
 * Reads a map of walls and costs, or a heightmap to plan a trail on.
 *
 * @param read With `priced`, a picture gives its grey levels rather than walls.
 */
export async function readForPath(
  view: Kind,
  { name = "", format = "", numbers, cellSize }: Options,
  read: (kind: Kind, priced?: boolean) => Promise<Raster>,
  isMovingAi: boolean,
): Promise<Reading> {
  // These are the moves that the benchmark's own lengths are for.
  if (isMovingAi || MOVING_AI.test(name)) {
    const map = mapOf(await read("path"), { diagonal: "open-corners" });
    return { ...map, notes: [X_FIRST] };
  }
  if (numbers === "costs") return mapOf(await read("path"));
  const isUnsaid = view === "path" && !numbers;
  if (isUnsaid && !format && extensionOf(name) === "png") {
    const greys = await read("path", true).catch(() => undefined);
    if (greys && countValues(greys.grid) <= 2) return mapOf(await read("path"));
  }
  const isHeightmap = HEIGHTMAP.test(name) || /^(terra|hgt)/.test(format);
  if (isHeightmap || (view === "trail" && !numbers)) return trailOf(await read("trail"), cellSize);

  const map = await read("path");
  if (!isUnsaid) {
    // Only the reader of maps takes rows of digits with nothing between them.
    const isDigits = !format && /^(txt)?$/.test(extensionOf(name)) && hasOnlyDigits(map.grid);
    return trailOf(isDigits ? map : await read("trail"), cellSize);
  }
  if (countValues(map.grid) <= MAX_COSTS) return mapOf(map, { isGuessed: true });
  const heights = await read("trail").catch((error) => {
    const { questions = [], ...refusal } = wordError(error);
    throw new TaskError({ ...refusal, questions: [...questions, OR_COSTS] });
  });
  return trailOf(heights, cellSize, [AS_HEIGHTS]);
}

function hasOnlyDigits(grid: Grid): boolean {
  const { low, high } = extentOf(grid);
  return low >= 0 && high <= 9;
}

/** It stops counting just past `MAX_COSTS`. */
function countValues({ values }: Grid): number {
  const seen = new Set<number>();
  for (let cell = 0; cell < values.length && seen.size <= MAX_COSTS; cell++) seen.add(values[cell]);
  return seen.size;
}

/** A map's corners are often walls or have no data, so each end starts on the nearest ground. */
function withUsableEnds<Of extends GridScene>(kind: Kind, scene: Of, costs?: Costs): Of {
  const [from, to] = (["start-blocked", "goal-blocked"] as const).map(
    (reason) =>
      describeBlockedEnd(kind, { ...scene, costs }, { status: "unreachable", reason })?.nearest,
  );
  return { ...scene, from: from ?? scene.from, to: to ?? scene.to };
}

function mapOf(
  { grid, georeference, notes = [] }: Raster,
  { diagonal, isGuessed }: { diagonal?: Diagonal; isGuessed?: boolean } = {},
): Reading {
  const given = Float64Array.from(grid.values);
  const isMaze = given.includes(0) && !given.some((value) => value > 0 && value !== 1);
  const costOf = (value: number): number =>
    value === 0 ? 1 : isMaze || !(value > 0 && value < Infinity) ? -1 : value;
  const costs = given.map(costOf);
  const values = costs.every((cost) => cost % 1 === 0 && cost < 128)
    ? Int8Array.from(costs)
    : costs;
  const scene = {
    ...conversions.path.sceneOf({ grid: { ...grid, values }, diagonal }),
    georeference,
  };
  const own = isMaze ? (isGuessed && given.includes(1) ? [AS_WALLS] : []) : [AS_COSTS];
  return {
    snapshot: { problem: "path", scene: withUsableEnds("path", scene, "values") },
    notes: [...notes.map(wordMessage), ...own],
  };
}

/** The view measures the scene, and asks for what that takes, however the scene came to it. */
function trailOf(raster: Raster, cellSize?: number, own: Diagnostic[] = []): Reading {
  const { grid, georeference, heightUnit, notes = [] } = raster;
  const question = { grid, cellSize: cellSize ?? UNMEASURED };
  const scene = { ...conversions.trail.sceneOf(question), georeference, heightUnit };
  return {
    snapshot: { problem: "trail", scene: withUsableEnds("trail", scene) },
    notes: [...notes.map(wordMessage), ...own],
  };
}
