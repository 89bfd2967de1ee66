import type { Cell, Size } from "@gridwave/core";
import { roundTo } from "../../text/numbers";
import { withoutIt } from "../errors";
import type { Frame, Georeference } from "../raster";
import type { Window } from "../window";
import { cellOf, centreOf, georeferenceOf } from "./georeference";
import { locatorOf } from "./locator";
import { projectionOf } from "./projection";
import { isLocal, localUnitOf } from "./wkt";

/** The share of a cell by which two grids may differ, as files round their corners and sizes. */
export const SLACK = 0.02;

function cornersOf({ rows, cols }: Size): Cell[] {
  return [-0.5, rows - 0.5].flatMap((row) => [-0.5, cols - 0.5].map((col) => ({ row, col })));
}

function gapBetween(a: Cell, b: Cell): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
}

/** The cells of `base` that a grid in the same system covers or, in English, why it fits none. */
export function placeOn(base: Georeference, place: Georeference, size: Size): Window | string {
  const onBase = (cell: Cell): Cell => cellOf(base, centreOf(place, cell));
  const origin = onBase({ row: 0, col: 0 });
  const isAlike = cornersOf(size).every(
    ({ row, col }) =>
      gapBetween(onBase({ row, col }), { row: row + origin.row, col: col + origin.col }) <= SLACK,
  );
  if (!isAlike) return `its cells are ${spellCell(place)}, not ${spellCell(base)}`;
  const [top, left] = [Math.round(origin.row) + 0, Math.round(origin.col) + 0];
  const gap = gapBetween(origin, { row: top, col: left });
  if (gap > SLACK) return `it is shifted by ${roundTo(gap, 2)} of a cell`;
  return { top, left, rows: size.rows, cols: size.cols };
}

function spellCell({ xPerCol, yPerRow, xPerRow, yPerCol }: Georeference): string {
  const [width, height] = [xPerCol, -yPerRow].map((side) => Number(side.toPrecision(7)));
  return `${width} by ${height}${xPerRow || yPerCol ? " and turned" : ""}`;
}

/** Whether another system, however it is spelt, would leave a grid's corners where they are. */
export async function isSameSystem(frame: Frame, crs: string | undefined): Promise<boolean> {
  const own = frame.georeference?.crs;
  if (own === crs) return true;
  if (!own || !crs) return false;
  if (isLocal(own) || isLocal(crs))
    return isLocal(own) && isLocal(crs) && localUnitOf(own) === localUnitOf(crs);
  const place = georeferenceOf(frame);
  const keeps = (moved: (cell: Cell) => Cell): boolean =>
    cornersOf({ rows: frame.grid.rows - 1, cols: frame.grid.cols - 1 })
      .map(({ row, col }) => ({ row: row + 0.5, col: col + 0.5 }))
      .every((cell) => gapBetween(moved(cell), cell) <= SLACK);
  const [ours, theirs] = await Promise.all(
    [own, crs].map((system) =>
      locatorOf({ ...frame, georeference: { ...place, crs: system } }).catch(withoutIt),
    ),
  );
  if (ours && theirs) return keeps((cell) => ours.positionOf(theirs.lonLatOf(cell)));
  if (ours || theirs) return false;
  // Neither datum has a shift on record, so the projections and ellipsoids are all there is.
  const [to, from] = await Promise.all([own, crs].map(projectionOf));
  return (
    to.ellipsoid.a === from.ellipsoid.a &&
    keeps((cell) => cellOf(place, to.fromLonLat(from.toLonLat(centreOf(place, cell)))))
  );
}
