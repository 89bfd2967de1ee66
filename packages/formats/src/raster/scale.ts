import { decimalsOf, roundTo } from "../text/numbers";
import { type Raster, withNote } from "./raster";

export interface BandMetadata {
  readonly scale: unknown;
  readonly offset: unknown;
}

/** Applies the scale and offset that GDAL stores for heights packed into integers. */
export function unscaled(raster: Raster, band: BandMetadata): Raster {
  const [scale, offset] = [band.scale ?? 1, band.offset ?? 0].map((factor) =>
    Number(Number(factor).toPrecision(15)),
  );
  if ((scale === 1 && offset === 0) || !Number.isFinite(scale + offset)) return raster;
  const decimals = Math.max(decimalsOf(scale), decimalsOf(offset));
  const values = new Float64Array(raster.grid.values).map((value) =>
    Number.isInteger(value) ? roundTo(value * scale + offset, decimals) : value * scale + offset,
  );
  const text = `applied the file's scale of ${scale} and offset of ${offset}`;
  const note = { id: "scaled", scale, offset, text } as const;
  return withNote({ ...raster, grid: { ...raster.grid, values } }, note);
}
