import type { Grid } from "@gridwave/core";
import { decimalsOf, roundTo } from "../text/numbers";
import type { Raster, Scaling } from "./raster";

export interface BandMetadata {
  readonly scale?: unknown;
  readonly offset?: unknown;
}

/** A band's scale and offset, unless they change nothing. */
export function scalingOf(band: BandMetadata): Scaling | undefined {
  const [scale, offset] = [band.scale ?? 1, band.offset ?? 0].map((factor) =>
    Number(Number(factor).toPrecision(15)),
  );
  const isIdle = (scale === 1 && offset === 0) || !Number.isFinite(scale + offset);
  return isIdle ? undefined : { scale, offset };
}

/** Records a scale and an offset, to apply once all no-data is known. The first stands. */
export function withScaling(raster: Raster, band: BandMetadata): Raster {
  const scaling = scalingOf(band);
  return scaling ? { ...raster, stored: { scaling, ...raster.stored } } : raster;
}

/** Whole numbers get no more decimals than the scale and the offset have. */
export function scaled(grid: Grid, { scale, offset }: Scaling): Grid {
  const decimals = Math.max(decimalsOf(scale), decimalsOf(offset));
  const values = new Float64Array(grid.values).map((value) =>
    Number.isInteger(value) ? roundTo(value * scale + offset, decimals) : value * scale + offset,
  );
  return { ...grid, values };
}

/** Grey levels as heights, to a thousandth of a level or finer. */
export function stretched(grid: Grid, white: number, [low, high]: readonly number[]): Grid {
  const fine = Math.ceil(3 - Math.log10((high - low) / white));
  const decimals = Math.max(fine, decimalsOf(low), decimalsOf(high));
  const heights = Array.from({ length: white + 1 }, (_, level) =>
    roundTo(low + ((high - low) * level) / white, decimals),
  );
  const values = new Float64Array(grid.values).map((level) => heights[level] ?? NaN);
  return { ...grid, values };
}
