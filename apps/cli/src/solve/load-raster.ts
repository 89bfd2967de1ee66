import { existsSync, statSync } from "node:fs";
import type { GridSolver } from "@gridwave/formats/problems";
import {
  type Beside,
  checkCrs,
  type Dataset,
  gridReader,
  openDataset,
  type Raster,
  type ReadOptions,
} from "@gridwave/formats/raster";
import type { Message } from "@gridwave/formats/text";
import { wordingOf } from "../errors";
import { openInput, openPlainFile, openSliced, readInput } from "../io/input";
import { warn } from "../io/output";
import { withProgress } from "../io/progress";

type RasterFlags = Pick<ReadOptions, "crs" | "heightUnit" | "heightRange" | "band" | "priced"> & {
  inputFormat?: string | undefined;
  nodata?: ReadOptions["noData"];
};

/** Bytes beyond which reading could take a second. */
const LONG_READ = 2_000_000;

const beside: Beside = (name) => (existsSync(name) ? readInput(name) : undefined);

function optionsOf(flags: RasterFlags): ReadOptions {
  const { inputFormat: format, nodata: noData, crs, heightUnit, heightRange, band, priced } = flags;
  return { format, noData, crs, heightUnit, heightRange, band, priced };
}

/** Reads a grid in any format, with the files beside it, and tells what was done to it. */
export async function loadRaster(
  problem: GridSolver,
  file: string | undefined,
  flags: RasterFlags,
): Promise<Raster> {
  const read = gridReader(problem, { ...optionsOf(flags), name: file === "-" ? undefined : file });
  if (flags.crs) await checkCrs(flags.crs);
  const bytes = await openInput(file);
  const raster = await withProgress("reading", bytes.length > LONG_READ, () => read(bytes, beside));
  for (const note of raster.notes ?? []) warn(await wordingOf(note));
  return raster;
}

/** The same for files that are read a window at a time. What holds of many tiles is told once. */
export async function loadDataset(
  problem: GridSolver,
  files: readonly string[],
  flags: RasterFlags,
): Promise<Dataset> {
  if (flags.crs) await checkCrs(flags.crs);
  const names = files.map((file) => (file === "-" ? "" : file));
  const isLong = names.some((name) => existsSync(name) && statSync(name).size > LONG_READ);
  const seen = new Set<string>();
  const untold: Message[] = [];
  const tell = async (): Promise<void> => {
    for (const note of untold.splice(0)) warn(await wordingOf(note));
  };
  const dataset = await withProgress("reading", isLong, () =>
    openDataset(names, problem, optionsOf(flags), {
      open: (name) => openSliced(name || "-"),
      openTile: openPlainFile,
      beside,
      onNote(note) {
        if (!seen.has(note.text)) untold.push(note);
        seen.add(note.text);
      },
    }).finally(tell),
  );
  // A tile is opened only when a window needs it.
  return { ...dataset, read: (window) => dataset.read(window).finally(tell) };
}
