import { type Cell, type Grid, GridwaveError } from "@gridwave/core";
import { MINIMIZE } from "@gridwave/core/checks";
import { gradeAsLimit } from "@gridwave/formats/problems";
import { avoiding, type Raster, terrainOf } from "@gridwave/formats/raster";
import { Option } from "commander";
import { filesFlag, flag, MOVES, PERCENT, POSITIVE } from "../flags";
import { readInput } from "../io/files";
import { warn } from "../io/output";
import { messageOf, worded } from "../raster/wording";
import { explainBlockedEnd, gridFlags, heightUnitFlag, loadGrid } from "./grid-input";
import { BIG, type SolveCommand } from "./job";

export const trail: SolveCommand<"trail"> = {
  flags: () =>
    gridFlags(
      "trail",
      new Option("--minimize <WHAT>", "what to have least of, time by default").choices(MINIMIZE),
      flag("--max-grade <PERCENT>", "the steepest slope allowed, up or down", PERCENT),
      flag("--moves <N>", "8 or 16 directions from a cell (default: 16)", MOVES),
      filesFlag("--avoid <FILE>", "keep out of these GeoJSON polygons; repeatable"),
      flag("--cell-size <M>", "a cell's side in metres (default: from the georeference)", POSITIVE),
      heightUnitFlag(),
    ),
  help: `
Input: a heightmap file, or rows of heights with --cell-size. Results are in metres.
--minimize peak finds the lowest pass.

Examples:
  gridwave trail input.txt --cell-size 30 --show
  gridwave trail dem.tif --from-lonlat -112.987,37.2 --to-lonlat -112.947,37.285 \\
    --max-grade 10 --avoid lakes.geojson --out trail.gpx --out trail.png`,

  async load(file, flags) {
    const ends = [flags.from, flags.to, flags.fromLonlat, flags.toLonlat];
    if (ends.some((given = []) => given.length > 1))
      throw new GridwaveError(
        "bad-option",
        "a trail has one start and one goal; plan each stage by itself",
      );
    const { raster, from, to, save } = await loadGrid("trail", file, flags);
    const { minimize, maxGrade, moves, avoid = [] } = flags;
    const { grid: open, areaAt } = await withoutAreas(raster, avoid);
    const { grid, cellSize, notes } = await terrainOf({ ...raster, grid: open }, flags.cellSize);
    for (const note of notes) warn(worded(note));
    const question = { grid, from: from?.[0], to: to?.[0], cellSize, minimize, maxGrade, moves };
    return {
      question,
      isBig: grid.values.length > BIG / 4,
      finish(answer) {
        explainBlockedEnd("trail", question, answer, areaAt);
        if (answer.status === "found" || answer.reason !== "disconnected") return save(answer);
        if (answer.leastGrade !== undefined) {
          const least = gradeAsLimit(answer.leastGrade);
          warn(
            `no trail keeps to ${maxGrade}%; the least grade that gives one is ${least}% (--max-grade ${least})`,
          );
        } else {
          const barrier = avoid.length > 0 ? "an avoided area or no-data" : "no-data";
          warn(`${barrier} cuts the goal off from the start`);
        }
        return save(answer);
      },
    };
  },
};

async function withoutAreas(
  raster: Raster,
  files: readonly string[],
): Promise<{ grid: Grid; areaAt(cell: Cell): string | undefined }> {
  let { grid } = raster;
  const finders: ((cell: Cell) => string | undefined)[] = [];
  for (const file of files) {
    const avoided = await avoiding({ ...raster, grid }, await readInput(file)).catch((error) => {
      if (!(error instanceof GridwaveError)) throw error;
      throw new GridwaveError(error.code, `--avoid ${file}: ${messageOf(error)}`);
    });
    if (avoided.isUntouched) warn(`no area in ${file} touches the grid`);
    grid = avoided.grid;
    finders.push(avoided.areaAt);
  }
  return {
    grid,
    areaAt(cell) {
      const areas = finders.map((areaAt) => areaAt(cell));
      const at = areas.findIndex(Boolean);
      return at < 0 ? undefined : `${areas[at]} of ${files[at]}`;
    },
  };
}
