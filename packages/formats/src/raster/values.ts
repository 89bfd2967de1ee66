import type { Grid } from "@gridwave/core";
import type { GridSolver } from "../problems/table";
import type { Sliceable } from "../text/decode";
import { InputError, type Remedy } from "../text/message";
import { asTyped } from "../text/numbers";
import { doubt, needless } from "./errors";
import { fillerOf } from "./filler";
import { blanked, withNoData } from "./no-data";
import type { ReadOptions } from "./options";
import { type Raster, type Source, type Stored, withNote } from "./raster";
import { scaled, stretched } from "./scale";

/** Turns what a file stores into what it means. No-data goes first, as it is a stored value. */
export function withMeantValues(
  { stored = {}, ...read }: Raster,
  source: Source<Sliceable>,
  problem: GridSolver,
  options: ReadOptions,
): Raster {
  const grid = withoutNoData(read.grid, stored, source, options);
  const raster = { ...read, grid };
  const { scaling, white, isDepth } = stored;
  const { heightRange, heightUnit = read.heightUnit } = options;
  if (heightRange) {
    if (!white) throw needless("heightRange", "this input is no grey picture");
    return { ...raster, grid: stretched(grid, white, heightRange) };
  }
  if (scaling) {
    const text = `applied the file's scale of ${scaling.scale} and offset of ${scaling.offset}`;
    return withNote({ ...raster, grid: scaled(grid, scaling) }, { id: "scaled", ...scaling, text });
  }
  // A TIFF with a place is a map, whose numbers are measurements.
  const isMap = source.format === "geotiff" && read.georeference;
  if (problem === "trail" && white && !isMap && !heightUnit) throw noRange(white);
  return isDepth && source.kind === "heights" ? upright(raster, source) : raster;
}

function withoutNoData(
  read: Grid,
  stored: Stored,
  { kind }: Source<Sliceable>,
  options: ReadOptions,
): Grid {
  if (options.noData === "none") return read;
  const given = [options.noData ?? []].flat();
  const known = stored.noData === undefined ? given : [stored.noData, ...given];
  let grid = known.reduce(withNoData, read);
  const { omitted } = stored;
  if (omitted && known.length > 0) grid = blanked(grid, (cell) => omitted[cell] === 1);
  if (kind !== "heights" || stored.isLiteral) return grid;

  const { values } = grid;
  if (omitted?.some((isOmitted, cell) => isOmitted && values[cell] === 0))
    throw fillerError(0, "this sparse file omits tiles, which could be no-data or 0", [
      "0",
      "none",
    ]);
  const filler = fillerOf(grid);
  if (filler === undefined) return grid;
  const value = asTyped(filler, values);
  const choices = [[value, ...given].join()];
  // Taking every value as a height would bring back the no-data that is already known.
  if (!Array.prototype.some.call(values, Number.isNaN)) choices.push("none");
  const text = `${value} stands far from the other heights, so it could mean no-data`;
  throw fillerError(value, text, choices);
}

function fillerError(value: number, text: string, values: string[]): InputError {
  const remedy = { option: "noData", values } as const;
  return new InputError({ id: "filler", value, text, remedy }, "ambiguous-input");
}

function noRange(white: number): InputError {
  const asTheyAre = "if each level is one unit of height";
  const or: Remedy = { option: "heightUnit", values: ["m"], when: asTheyAre };
  const when = "to give the heights of black and white";
  const text = `this picture has grey levels from 0 to ${white}, and does not say what heights they are`;
  const remedy: Remedy = { option: "heightRange", values: [], when, or };
  return new InputError({ id: "no-height-range", text, remedy }, "ambiguous-input");
}

/** Some write a depth as 20 and some as −20. Only where both signs occur is it unclear which. */
function upright(raster: Raster, source: Source<Sliceable>): Raster {
  const values = new Float64Array(raster.grid.values);
  const isDown = source.settings.includes("down");
  if (!isDown) {
    if (source.settings.includes("up") || !values.some((value) => value > 0)) return raster;
    if (values.some((value) => value < 0))
      throw doubt(source, "depth", "the depths have both signs, so they could count down or up");
  }
  const grid = { ...raster.grid, values: values.map((depth) => 0 - depth) };
  return withNote(
    { ...raster, grid },
    { id: "depth-column", text: "took the depths as heights below 0" },
  );
}
