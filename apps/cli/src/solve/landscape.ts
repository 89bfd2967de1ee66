import { type Cell, GridwaveError } from "@gridwave/core";
import { endsOf } from "@gridwave/core/checks";
import { spellCell } from "@gridwave/formats/paint";
import {
  avoiding,
  checkFriction,
  type Dataset,
  locatorOf,
  type Raster,
  scaleOf,
  windowWithin,
} from "@gridwave/formats/raster";
import { InputError } from "@gridwave/formats/text";
import { type Areas, allOf, holds, type Landscape } from "@gridwave/formats/windows";
import { blaming, CliError, wordingOf } from "../errors";
import { checkNotInput } from "../io/files";
import { readInput } from "../io/input";
import { warn } from "../io/output";
import { checkOutputs } from "./grid-input";
import { loadDataset } from "./load-raster";
import type { Flags, Stop } from "./solve-command";

/** Opens all that `trail` and `reach` read. Of a large map, that is only its header. */
export async function loadLandscape(files: string[], flags: Flags<"trail">): Promise<Landscape> {
  const { out = [], avoid = [], bbox } = flags;
  const names = files.length > 0 ? files : ["-"];
  const inputs = [...names, ...avoid, ...(flags.friction === undefined ? [] : [flags.friction])];
  if (inputs.filter((name) => name === "-").length > 1)
    throw new CliError({
      en: "standard input can give only one of the files",
      ko: "표준 입력으로는 파일을 하나만 줄 수 있습니다",
    });
  checkOutputs(out, inputs);
  const heights = await loadDataset("trail", names, flags);
  const scale = await scaleOf(heights, flags.cellSize);
  for (const note of scale.notes) warn(await wordingOf(note));
  const friction =
    flags.friction === undefined ? undefined : await loadFriction(flags.friction, heights);
  for (const tile of [...heights.files, ...(friction?.files ?? [])].filter(Boolean))
    for (const name of out) checkNotInput(name, tile);
  const shapes = new Map<string, Uint8Array>();
  for (const file of avoid) shapes.set(file, await readInput(file));
  return {
    heights,
    scale,
    friction,
    bounds: bbox ? await windowWithin(heights, bbox, "--bbox") : allOf(heights.grid),
    boundsName: `${bbox ? "a smaller " : ""}--bbox WEST,SOUTH,EAST,NORTH`,
    isWaterClosed: Boolean(heights.georeference) && !flags.crossWater,
    areasIn: avoid.length > 0 ? (raster) => areasIn(raster, shapes) : undefined,
  };
}

async function loadFriction(file: string, heights: Dataset): Promise<Dataset> {
  // A remedy is left out, as the flags of a reading are for the heights.
  const blamed = (error: unknown): Promise<never> =>
    blaming(`--friction ${file}`)(
      error instanceof InputError ? new InputError({ ...error.detail, remedy: undefined }) : error,
    );
  const friction = await loadDataset("path", [file], { priced: true }).catch(blamed);
  await checkFriction(friction, heights).catch(blamed);
  return { ...friction, read: (window) => friction.read(window).catch(blamed) };
}

async function areasIn(raster: Raster, shapes: ReadonlyMap<string, Uint8Array>): Promise<Areas> {
  // Areas are blanked in place, and the slope beside one needs the heights within it.
  let grid: Raster["grid"] = {
    ...raster.grid,
    values: new Float32Array(raster.grid.values.length),
  };
  const finders: Areas["areaAt"][] = [];
  const idle: string[] = [];
  for (const [file, geojson] of shapes) {
    const avoided = await avoiding({ ...raster, grid }, geojson).catch(blaming(`--avoid ${file}`));
    if (avoided.isUntouched) idle.push(file);
    grid = avoided.grid;
    finders.push(avoided.areaAt);
  }
  return {
    idle,
    isAvoided: (cell) => Number.isNaN(grid.values[cell]),
    areaAt(cell) {
      const areas = finders.map((areaAt) => areaAt(cell));
      const at = areas.findIndex(Boolean);
      return at < 0 ? undefined : `${areas[at]} of ${[...shapes.keys()][at]}`;
    },
  };
}

/** The cell of a stop, which must lie within the bounds. */
export async function cellOf(
  { heights, bounds }: Landscape,
  stop: Stop,
  end: "from" | "via" | "to",
): Promise<Cell> {
  const isPlace = Array.isArray(stop);
  const name = `--${end}${isPlace ? "-lonlat" : ""}`;
  const cell = isPlace ? (await locatorOf(heights)).cellAt(stop, name) : stop;
  if (holds(bounds, cell.row, cell.col)) return cell;
  try {
    endsOf(heights.grid, { from: cell });
  } catch (error) {
    throw new GridwaveError("out-of-range", (error as Error).message.replace(/^from/, name));
  }
  const spelt = isPlace ? stop.join() : spellCell(stop);
  throw new CliError({
    en: `${name}: ${spelt} is outside --bbox`,
    ko: `${name}: ${spelt} 위치는 --bbox 범위 밖입니다`,
  });
}
