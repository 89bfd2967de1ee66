import type { Costs, Diagonal, Grid } from "@gridwave/core";
import { describeBlockedEnd } from "@gridwave/formats/problems";
import { type Raster, terrainOf } from "@gridwave/formats/raster";
import { conversions, type GridScene } from "@gridwave/formats/scenes";
import type { Wording } from "../words/wording";
import type { Input, Reading } from "./input";
import { wordMessage } from "./messages";

type Kind = "path" | "trail";

const HEIGHTMAP = /\.(asc|hgt|png|tiff?|xyz|zip|gz)$/i;
const MOVING_AI = /\.map(\.zip|\.gz)?$/i;

/** A map has a few kinds of ground. More different numbers than this are heights. */
const MAX_COSTS = 16;

/** Metres, for a heightmap that does not say. It is the cell of the commonest elevation data. */
const USUAL_CELL = 30;

const AS_WALLS: Wording = {
  en: "0 and . are open ground; 1 and # are walls.",
  ko: "0과 .은 빈칸, 1과 #은 벽으로 읽었습니다.",
};
const AS_COSTS: Wording = {
  en: "Each number is what its cell costs to enter. 0 and . cost 1; # and negative numbers are walls.",
  ko: "각 수를 그 칸에 들어가는 비용으로 읽었습니다. 0과 .의 비용은 1이고, #과 음수는 벽입니다.",
  remedy: { option: "numbers", values: ["heights"] },
};
const AS_HEIGHTS: Wording = {
  en: `The numbers are heights in metres, on cells of ${USUAL_CELL} m. Set the true cell size in the settings.`,
  ko: `수를 높이(미터)로, 칸의 크기를 ${USUAL_CELL} m로 보았습니다. 실제 칸 크기를 설정에 입력하세요.`,
  remedy: { option: "numbers", values: ["costs"] },
};

/** Reads a map of walls and costs, or a heightmap to plan a trail on. */
export async function readForPath(
  view: Kind,
  input: Input,
  read: (kind: Kind) => Promise<Raster>,
): Promise<Reading> {
  const { name = "", format = "", numbers } = input;
  const isHeightmap = HEIGHTMAP.test(name) || /^(terra|hgt)/.test(format);
  // These are the moves that the benchmark's own lengths are for.
  if (MOVING_AI.test(name)) return mapOf(await read("path"), { diagonal: "open-corners" });
  if (numbers === "costs") return mapOf(await read("path"));
  if (numbers === "heights") return trailOf(await read("path"), input);
  if (view === "trail") return trailOf(await read("trail"), input);
  const raster = await read(isHeightmap ? "trail" : "path");
  const isMaze = /\.png$/i.test(name) && !format && countValues(raster.grid) <= 2;
  if (isHeightmap) return isMaze ? mapOf(await read("path")) : trailOf(raster, input);
  return countValues(raster.grid) > MAX_COSTS
    ? trailOf(raster, input)
    : mapOf(raster, { isGuessed: true });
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

async function trailOf(raster: Raster, input: Input): Promise<Reading> {
  const { georeference, notes = [] } = raster;
  const isAssumed = !georeference && input.cellSize === undefined;
  const cellSize = isAssumed ? USUAL_CELL : input.cellSize;
  const terrain = await terrainOf(raster, cellSize);
  const scene = {
    ...conversions.trail.sceneOf({ grid: terrain.grid, cellSize: USUAL_CELL }),
    cellSize,
    georeference,
  };
  const said = [...notes, ...terrain.notes].map(wordMessage);
  return {
    snapshot: { problem: "trail", scene: withUsableEnds("trail", scene) },
    notes: isAssumed ? [...said, AS_HEIGHTS] : said,
  };
}
