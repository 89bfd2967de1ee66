import type { Cell, MinRangeOptions } from "@gridwave/core";
import { Random } from "@gridwave/judge/random";
import type { FieldName } from "./heights";

/** Step limits that rule out many steps of each field and still leave a route. */
const MAX_STEP: Record<FieldName, (side: number) => [straight: number, diagonal: number]> = {
  terrain: () => [8, 6],
  noise: () => [100, 100],
  percolation: () => [80, 60],
  gauntlet: (side) => [side ** 2 / 26, side ** 2 / 26],
};

function innerEnds(side: number, seed: number): MinRangeOptions {
  const random = new Random(-seed);
  const inner = (): Cell => ({
    row: random.int(side >> 3, side - (side >> 3)),
    col: random.int(side >> 3, side - (side >> 3)),
  });
  return { from: inner(), to: inner() };
}

export const VARIANTS = {
  corners: () => ({}),
  "inner cells": (_, side, seed) => innerEnds(side, seed),
  diagonal: () => ({ diagonal: "always" }),
  maxStep: (field, side) => ({ maxStep: MAX_STEP[field](side)[0] }),
  "diagonal and maxStep": (field, side) => ({
    diagonal: "always",
    maxStep: MAX_STEP[field](side)[1],
  }),
} as const satisfies Record<
  string,
  (field: FieldName, side: number, seed: number) => MinRangeOptions
>;

export type VariantName = keyof typeof VARIANTS;

export const isOrdinary = (field: FieldName): boolean => field === "terrain" || field === "noise";
