import { GridwaveError, mismatch } from "./error";

/** The largest input accepted. A server passes smaller ones to the parsers. */
export interface SizeLimits {
  readonly cells: number;
  readonly vertices: number;
  readonly edges: number;
}

export const SIZE_LIMITS: SizeLimits = {
  cells: 67_108_864,
  vertices: 16_777_216,
  edges: 67_108_864,
};

/** The most states in a route or a generic search: 2^24, past which a `Set` throws. */
export const MAX_STATES = 16_777_216;

/** Refuses `count` things when only `limit` are allowed. */
export function checkLimit(place: string, count: number, limit: number, things: string): void {
  if (count > limit) {
    throw new GridwaveError(
      "too-large",
      `${place}: ${count} ${things} is past the limit of ${limit}`,
    );
  }
}

/** Requires a whole number of at least `least`. */
export function checkWhole(place: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least) {
    throw mismatch("bad-option", place, `a whole number of at least ${least}`, value);
  }
}

/** Requires a cap on a count: a whole number from 0, or Infinity for no cap. */
export function checkCap(place: string, value: number): void {
  if (value !== Infinity) checkWhole(place, value, 0);
}

/** Requires one of the indices 0 to `count` − 1. */
export function checkIndex(place: string, value: number, count: number, thing: string): void {
  if (!Number.isInteger(value) || value < 0 || value >= count) {
    throw mismatch("out-of-range", place, `a ${thing} from 0 to ${count - 1}`, value);
  }
}

/** Requires a number from 0, which may be Infinity. */
export function checkAmount(place: string, value: number, kind = "a number"): number {
  if (typeof value === "number" && value >= 0) return value;
  throw mismatch("bad-option", place, `${kind} of at least 0`, value);
}

export function checkFinite(place: string, value: number): void {
  if (!Number.isFinite(value) || value < 0)
    throw mismatch("bad-option", place, "a finite number of at least 0", value);
}

/** The error for a sum that has passed the largest double. */
export function overflow(total: string): GridwaveError {
  return new GridwaveError("out-of-range", `${total} overflows: it is past ${Number.MAX_VALUE}`);
}
