import { existsSync } from "node:fs";
import type { GridSolver } from "@gridwave/formats/problems";
import {
  checkCrs,
  gridReader,
  type HeightUnit,
  locatorOf,
  type Raster,
} from "@gridwave/formats/raster";
import { InputError } from "@gridwave/formats/text";
import { readInput } from "../io/files";
import { warn } from "../io/output";
import { withProgress } from "../io/progress";
import { worded } from "./wording";

interface RasterFlags {
  inputFormat?: string | undefined;
  nodata?: number | undefined;
  crs?: string | undefined;
  heightUnit?: HeightUnit | undefined;
  /** Whether `--costs` was given. */
  priced?: boolean | undefined;
}

/** Bytes beyond which reading could take a second. */
const LONG_READ = 2_000_000;

/** Reads a grid in any format, with the files beside it, and tells what was dropped or assumed. */
export async function loadRaster(
  problem: GridSolver,
  file: string | undefined,
  { inputFormat: format, nodata: noData, crs, heightUnit, priced }: RasterFlags,
): Promise<Raster> {
  const name = file === "-" ? undefined : file;
  const read = gridReader(problem, { name, format, noData, crs, heightUnit, priced });
  if (crs) await checkCrs(crs);
  const bytes = await readInput(file);
  const raster = await withProgress("reading", bytes.length > LONG_READ, () =>
    read(bytes, (other) => (existsSync(other) ? readInput(other) : undefined)),
  );
  for (const note of raster.notes ?? []) warn(worded(note));
  if (crs && !raster.georeference) warn("--crs has no effect, as this input has no georeference");
  return raster;
}

/**
 * Tells why a raster's longitudes and latitudes may be off, or why its coordinate system gives none.
 * Call it after all that cannot do without them, which reports the second as an error.
 */
export async function warnOfPlace(raster: Raster): Promise<void> {
  if (!raster.georeference?.crs) return;
  try {
    for (const note of (await locatorOf(raster)).notes) warn(worded(note));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(worded(error.detail));
  }
}
