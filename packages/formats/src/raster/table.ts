import type { Grid } from "@gridwave/core";
import type { GridSolver } from "../problems/table";
import { InputError } from "../text/message";
import { doubt, formatWith } from "./errors";
import { axesOf, heightUnitIn, roleOf } from "./headings";
import { readPlainText } from "./plain-text";
import { SAMPLE_POINTS, sampleOf, sweepsGrid } from "./point-list";
import { type Raster, type Source, withNote } from "./raster";
import { withoutSums } from "./sums";
import type { Points } from "./xyz";

/**
 * Rows of numbers, as text or CSV: a grid, or a list of points.
 *
 * @param isNamed Whether the user named the format.
 */
export async function readTable(
  source: Source,
  problem: GridSolver,
  isNamed: boolean,
): Promise<Raster> {
  const { format, settings, kind } = source;
  const isPoints = settings.includes("points");
  const mayBePoints = format !== "rows" && !settings.includes("no-points");
  // A format that is named with no doubt to settle asks for the columns as they are.
  const maySweep = kind === "heights" && (!isNamed || settings.length > 0);
  const arePoints = (labels: readonly string[], rows: number[][]): boolean =>
    mayBePoints && (isPoints || axesOf(labels) !== undefined || (maySweep && sweepsGrid(rows)));

  // Plain points go to their own reader, which is much the quicker.
  const sample = settings.some((one) => one.startsWith("decimal"))
    ? undefined
    : sampleOf(source.bytes);
  if (sample && arePoints(sample.labels, sample.rows))
    return asPoints(source, (await import("./xyz")).pointsOf(source.bytes));

  const isText = format === "text" || format === "rows";
  const { captions, ...table } = isText
    ? { ...readPlainText(source, problem), captions: { labels: [], titles: [] } }
    : (await import("./csv/csv")).readCsv(source);
  if (table.stored?.isLiteral) return table;
  const { labels, titles } = captions;
  const { grid } = table;
  if (arePoints(labels, firstRows(grid))) {
    const column = (col: number): Float64Array =>
      new Float64Array(grid.rows).map((_, row) => grid.values[row * grid.cols + col]);
    const points = await asPoints(source, { labels, titles, width: grid.cols, column });
    return { ...points, notes: [...(table.notes ?? []), ...(points.notes ?? [])] };
  }
  if (kind !== "heights") return withoutSums(table, source);
  const isDepth = labels.length > 0 && labels.every((one) => roleOf(one) === "depth");
  const heightUnit = heightUnitIn(captions);
  return withoutSums({ ...table, heightUnit, stored: { isDepth } }, source);
}

function firstRows({ rows, cols, values }: Grid): number[][] {
  return Array.from({ length: cols === 3 ? Math.min(rows, SAMPLE_POINTS) : 0 }, (_, row) =>
    [0, 1, 2].map((col) => values[3 * row + col]),
  );
}

/** With no header, fewer points than this could sweep a grid by chance. */
const ENOUGH_POINTS = 9;

async function asPoints(source: Source, points: Points): Promise<Raster> {
  const { gridded } = await import("./xyz");
  let raster: Raster;
  try {
    raster = gridded(points);
  } catch (error) {
    if (!(error instanceof InputError) || source.settings.includes("points")) throw error;
    const remedy = { ...formatWith(source, "no-points"), when: "if each column is heights" };
    throw new InputError({ ...error.detail, remedy }, error.code);
  }
  const { rows, cols } = raster.grid;
  const count = points.column(0).length;
  const isLine = Math.min(rows, cols) === 1;
  const isSettled = axesOf(points.labels)
    ? isLine || count > Math.max(rows, cols)
    : !isLine && count >= ENOUGH_POINTS;
  if (!isSettled && !source.settings.includes("points"))
    throw doubt(
      source,
      "points",
      "each line could be the X, Y and Z of a point, or a row of heights",
    );
  return withNote(raster, { id: "points", text: "took each line as the X, Y and Z of a point" });
}
