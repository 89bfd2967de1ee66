import type { Band } from "../grid/band";

/** What is known about the answer. It is `best` once no candidate is left. */
export interface Bounds {
  /** The best band known to join the ends; `ANY_VALUE` while none is known. */
  readonly best: Band;
  /** Any better band that joins the ends contains one of these. */
  readonly candidates: readonly Band[];
}

/**
 * Whether `band` is a better answer than `best`: narrower, or as narrow and lower. Widening a
 * band never makes it better, even where subtraction rounds, which is what pruning relies on.
 */
export function beats(band: Band, best: Band): boolean {
  const range = band.high - band.low;
  const bestRange = best.high - best.low;
  if (range !== bestRange) return range < bestRange;
  return band.high === best.high ? band.low > best.low : band.high < best.high;
}

/** The values that all the candidates share, and so every band that could beat the best. */
export function innerBand({ candidates }: Bounds): Band {
  let low = -Infinity;
  let high = Infinity;
  for (const candidate of candidates) {
    low = Math.max(low, candidate.low);
    high = Math.min(high, candidate.high);
  }
  return { low, high };
}

/** Whether a value is outside the inner band, yet could be in one that beats `best`. */
export function isUndecided(value: number, inner: Band, best: Band): boolean {
  if (value < inner.low) return beats({ low: value, high: inner.high }, best);
  return value > inner.high && beats({ low: inner.low, high: value }, best);
}
