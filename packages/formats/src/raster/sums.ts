import { doubt } from "./errors";
import { type Raster, type Source, withNote } from "./raster";
import { between, cropped } from "./window";

/** Fewer numbers than this could add up by chance. */
const MIN_ADDENDS = 4;
/** A spreadsheet adds the decimals that it holds, and saves those that it shows. */
const ROUNDING = 1e-3;

/** Asks about a last row or column that is the sum of the others, and drops it if told to. */
export function withoutSums(raster: Raster, source: Source): Raster {
  if (source.settings.includes("no-totals")) return raster;
  const { rows, cols, values } = raster.grid;
  const hasRow = endInSums(values, { count: cols, step: 1 }, { count: rows, step: cols });
  const hasCol = endInSums(values, { count: rows, step: cols }, { count: cols, step: 1 });
  if (!hasRow && !hasCol) return raster;
  const what = `the last ${[hasRow && "row", hasCol && "column"].filter(Boolean).join(" and ")}`;
  if (!source.settings.includes("totals"))
    throw doubt(source, "totals", `${what} could be totals or data, being the sum of the others`);
  const grid = cropped(raster.grid, between(0, 0, rows - Number(hasRow), cols - Number(hasCol)));
  const text = `dropped ${what} as totals`;
  return withNote({ ...raster, grid }, { id: "dropped", what: "total", text });
}

interface Stride {
  readonly count: number;
  readonly step: number;
}

/** Whether the last cell of every line is the sum of the line's other cells, or is empty. */
function endInSums(values: ArrayLike<number>, lines: Stride, cells: Stride): boolean {
  let evidence = 0;
  for (let line = 0; line < lines.count; line++) {
    const last = line * lines.step + (cells.count - 1) * cells.step;
    if (Number.isNaN(values[last])) continue;
    let [sum, addends, isWhole] = [0, 0, true];
    for (let at = line * lines.step; at < last; at += cells.step) {
      if (!values[at]) continue;
      sum += values[at];
      addends++;
      isWhole &&= Number.isInteger(values[at]);
    }
    const slack = isWhole ? 0 : ROUNDING * Math.abs(sum) + 1e-9;
    if (!(Math.abs(sum - values[last]) <= slack)) return false;
    if (addends > 1) evidence += addends;
  }
  return evidence >= MIN_ADDENDS;
}
