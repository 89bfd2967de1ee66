import { equal } from "node:assert/strict";
import { type Grid, minRangePath } from "@gridwave/core";
import { textbookSteps } from "@gridwave/core/trace";
import { FIELDS, type FieldName } from "../inputs/heights";
import { isOrdinary, VARIANTS, type VariantName } from "../inputs/questions";
import { inFloods, median, seeds, time, timeOnce } from "../measure";
import { figure, floodsRow, type Row, type Suite } from "../report";

const ORDINARY_TARGETS: Partial<Record<VariantName, number>> = { corners: 3, "inner cells": 6 };

function* againstFloods(side: number, field: FieldName): Generator<Row> {
  const grids = seeds(isOrdinary(field) ? 9 : 3).map((seed) => FIELDS[field](side, seed));
  for (const variant of Object.keys(VARIANTS) as VariantName[]) {
    if (variant === "inner cells" && !isOrdinary(field)) continue;
    const solve = (at: number): string =>
      minRangePath(grids[at], VARIANTS[variant](field, side, at + 1)).status;
    solve(0);
    const statuses: string[] = [];
    const row = floodsRow(
      `${side}² ${field}, ${variant}`,
      grids.map((_, at) => inFloods(side, () => timeOnce(() => statuses.push(solve(at))))),
      (isOrdinary(field) && ORDINARY_TARGETS[variant]) || 100,
    );
    // Finding that there is no route is quick, and would flatter the figure.
    const failed = statuses.filter((status) => status !== "found").length;
    yield failed ? { ...row, detail: `${row.detail}; ${failed} with no route` } : row;
  }
}

function textbookRange(grid: Grid): number | undefined {
  for (const step of textbookSteps(grid)) {
    if (step.type === "end" && step.outcome.status === "found") return step.outcome.range;
  }
  return undefined;
}

function againstTextbook(): Row {
  const times = seeds(15).map((seed) => {
    const grid = FIELDS.noise(100, seed);
    const result = minRangePath(grid);
    equal(result.status === "found" && result.range, textbookRange(grid));
    return { ours: time(() => minRangePath(grid), 31), textbook: time(() => textbookRange(grid)) };
  });
  return {
    work: "100² noise, against the textbook method",
    value: median(times.map(({ ours, textbook }) => textbook / ours)),
    unit: "× faster",
    atLeast: 100,
    detail: `${figure(median(times.map(({ ours }) => ours)))} ms against ${figure(median(times.map(({ textbook }) => textbook)))} ms`,
  };
}

export const suite: Suite = {
  title: "Min-range",
  *rows() {
    yield againstTextbook();
    for (const side of [1000, 3162]) {
      for (const field of Object.keys(FIELDS) as FieldName[]) yield* againstFloods(side, field);
    }
  },
};
