import type { Grid, Size } from "@gridwave/core";
import { path } from "@gridwave/formats/problems";
import { conversions, type Scenes } from "@gridwave/formats/scenes";
import { Random } from "@gridwave/judge/random";
import { hills, MILLION } from "../grid/random-grids";
import { GROUNDS } from "./grounds";

type Scene = Scenes["path"];

const SWAMP = `
  1111111111
  1111551111
  1115555111
  1115995111
  1115555111
  1111551111
  1111551111`;

const FIELD = "1111111111\n".repeat(7);

const CUP = `
  1111111111
  111####111
  111111#111
  111111#111
  111111#111
  111####111
  1111111111`;

const ROAD = `
  1111111111
  1999999991
  1999999991
  1999999991
  1119999111
  9999999999
  9999999999`;

/** A map with its ends on one row, this far in from each side. */
function across(map: string, row: number, inset: number): Scene {
  const { grid } = path.parse(map);
  const [from, to] = [inset, grid.cols - 1 - inset].map((col) => ({ row, col }));
  return conversions.path.sceneOf({ grid, from, to });
}

/** Ground that gets wetter as it gets lower, with rocks on the tops and here and there. */
export function countryside(size: Size, ends: Pick<Scene, "from" | "to">, random: Random): Grid {
  const { wall, open, grass, mud, water } = GROUNDS;
  const byHeight = [water, water, mud, mud, grass, open, open, open, grass, wall];
  const { rows, cols, values: heights } = hills(size, byHeight.length - 1, random);
  const values = Int8Array.from(heights, (height) =>
    random.chance(0.1) ? wall : byHeight[height],
  );
  for (const { row, col } of [ends.from, ends.to]) values[row * cols + col] = open;
  return { rows, cols, values };
}

function million(): Scene {
  const ends = { from: { row: 500, col: 100 }, to: { row: 500, col: 900 } };
  return conversions.path.sceneOf({ grid: countryside(MILLION, ends, new Random(7)), ...ends });
}

/** The view opens on the first. */
export const presets = {
  swamp: (): Scene => across(SWAMP, 3, 1),
  field: (): Scene => across(FIELD, 3, 2),
  cup: (): Scene => across(CUP, 3, 1),
  road: (): Scene => across(ROAD, 4, 2),
  million,
};
