import type { Cell, Found, Unreachable } from "@gridwave/core";
import { DIAGONALS } from "@gridwave/core/checks";
import type { Pixels } from "@gridwave/formats/paint";
import type { GridSolver, Questions } from "@gridwave/formats/problems";
import {
  extensionOf,
  type FoundRoute,
  type Frame,
  formatNames,
  HEIGHT_UNITS,
  knownRuler,
  locatorOf,
  type Raster,
  routeWriter,
} from "@gridwave/formats/raster";
import type { Wording } from "@gridwave/formats/text";
import { Option } from "commander";
import { CliError, wordingOf } from "../errors";
import {
  BAND,
  CELL,
  EPSG,
  filesFlag,
  flag,
  HEIGHT_RANGE,
  LON_LAT,
  NO_DATA,
  several,
} from "../flags";
import { checkNotInput, checkWritable, replaceFile } from "../io/files";
import { warn } from "../io/output";
import { withProgress } from "../io/progress";
import { loadRaster } from "./load-raster";
import { BIG, type Flags } from "./solve-command";

/** A command's own flags, and then those for the ends, the input and the output. */
export function gridFlags(solver: GridSolver, ...own: Option[]): Option[] {
  const [cells, places] = [several(CELL), several(LON_LAT)];
  return [
    flag("--from <ROW,COL>", "the start, counted from 0 (default: top left)", cells),
    flag("--to <ROW,COL>", "the goal (default: bottom right)", cells),
    ...own,
    flag("--from-lonlat <LON,LAT>", "the start, on a georeferenced file", places).conflicts("from"),
    flag("--to-lonlat <LON,LAT>", "the goal, on a georeferenced file", places).conflicts("to"),
    ...readingFlags(solver),
    filesFlag("--out <FILE>", "save the route as .png, .csv, .json, .geojson or .gpx; repeatable"),
  ];
}

export function readingFlags(solver: GridSolver): Option[] {
  return [
    new Option(
      "--input-format <NAME>",
      `in place of the file's extension: ${formatNames(solver).join(", ")}`,
    ),
    flag("--nodata <N>", 'take this stored value as no-data, or "none"', NO_DATA),
    flag("--band <N>", "which band of a GeoTIFF, from 1", BAND),
    ...(solver === "min-range" || solver === "trail"
      ? [
          flag(
            "--height-range <LOW,HIGH>",
            "the heights of a grey PNG's black and white",
            HEIGHT_RANGE,
          ),
        ]
      : []),
    flag("--crs <EPSG:N>", "the file's coordinate system", EPSG),
  ];
}

export function diagonalFlag(modes: readonly string[] = DIAGONALS): Option {
  return new Option("--diagonal <MODE>", "when to step diagonally").choices(modes);
}

export function heightUnitFlag(): Option {
  return new Option("--height-unit <UNIT>", "the unit of the file's heights").choices(HEIGHT_UNITS);
}

/** What the commands that search a grid have in common. */
export interface GridInput {
  readonly raster: Raster;
  readonly from: Cell[] | undefined;
  readonly to: Cell[] | undefined;
  readonly isBig: boolean;
  /** The route's length, if the grid has a place on Earth. */
  caption(answer: Found<Cell> | Unreachable): Promise<string[]>;
  /** Writes each `--out` file. */
  save(
    answer: FoundRoute | Unreachable,
    ground?: () => Pixels,
    question?: Questions["path"],
  ): Promise<void>;
}

/**
 * Reads a grid in any format. All that can be refused is refused before the search.
 *
 * @param others The command's other input files.
 */
export async function loadGrid(
  solver: GridSolver,
  file: string | undefined,
  flags: Flags,
  others: readonly string[] = [],
): Promise<GridInput> {
  const { out = [], fromLonlat, toLonlat } = flags;
  const formats = out.map((name) => routeWriter(name));
  checkOutputs(out, [file, ...others]);
  if (flags.hex) checkUnplaced(flags);
  const read = await loadRaster(solver, file, { ...flags, priced: flags.costs !== undefined });
  const raster = flags.hex ? { ...read, georeference: undefined } : read;

  const cellsAt = async (places: [number, number][], name: string): Promise<Cell[]> => {
    const locator = await locatorOf(raster);
    return places.map((place) => locator.cellAt(place, name));
  };
  const from = fromLonlat ? await cellsAt(fromLonlat, "--from-lonlat") : flags.from;
  const to = toLonlat ? await cellsAt(toLonlat, "--to-lonlat") : flags.to;
  const writers = await Promise.all(formats.map((writerFor) => writerFor(raster)));
  await noteUnplaced(raster, out);
  const isBig = raster.grid.values.length > BIG;

  return {
    raster,
    from,
    to,
    isBig,
    async caption(answer) {
      const ruler = await knownRuler(raster);
      return ruler && answer.status === "found"
        ? [`${ruler.metresAlong(answer.path)} m on the map`]
        : [];
    },
    async save(answer, ground, question) {
      const fileOf =
        answer.status === "found" &&
        ((name: string) => writers[out.indexOf(name)](answer, ground, question));
      await saveAll(out, isBig, fileOf || NO_ROUTE);
    },
  };
}

/** Refuses, before anything is read, a file that is an input or cannot be written. */
export function checkOutputs(
  out: readonly string[],
  inputs: readonly (string | undefined)[],
): void {
  for (const name of out) {
    for (const input of inputs) checkNotInput(name, input);
    checkWritable(name);
  }
}

/** Tells why a table will have no longitudes, if the file names a system. */
export async function noteUnplaced(frame: Frame, out: readonly string[]): Promise<void> {
  if (frame.georeference?.crs && out.some((name) => extensionOf(name) === "csv"))
    await locatorOf(frame).catch(async (error) => {
      const { en, ko } = await wordingOf(error);
      warn({ en: `saving x and y, as ${en}`, ko: `경도와 위도 대신 x와 y를 저장합니다: ${ko}` });
    });
}

export const NO_ROUTE = { en: "there is no route", ko: "경로가 없습니다" };

type Pieces = Iterable<string | Uint8Array>;

/** @param fileOf What each file holds, or why there is nothing to write. */
export async function saveAll(
  out: readonly string[],
  isBig: boolean,
  fileOf: Wording | ((name: string) => Pieces | Promise<Pieces>),
): Promise<void> {
  for (const name of out) {
    if (typeof fileOf === "function")
      await withProgress("writing", isBig, async () => replaceFile(name, await fileOf(name)));
    else {
      warn({
        en: `${fileOf.en}, so ${name} was not written`,
        ko: `${fileOf.ko}. ${name} 파일은 저장하지 않았습니다`,
      });
    }
  }
}

/** A georeference places square cells, so it says nothing true of hexagons. */
function checkUnplaced({ out = [], fromLonlat, toLonlat, crs }: Flags): void {
  const track = out.find((name) => ["geojson", "gpx"].includes(extensionOf(name)));
  const placing =
    (fromLonlat && "--from-lonlat") ??
    (toLonlat && "--to-lonlat") ??
    (crs && "--crs") ??
    (track && `--out ${track}`);
  if (!placing) return;
  throw new CliError({
    en: `${placing} cannot be used with --hex, as only square cells have coordinates`,
    ko: `좌표는 정사각형 칸에만 있으므로, ${placing} 옵션은 --hex 옵션과 함께 쓸 수 없습니다`,
  });
}
