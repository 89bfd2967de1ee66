import { unitOfLength } from "../height-unit";
import { floatCopy } from "../no-data";
import { type Georeference, type Raster, withNote } from "../raster";
import { lengthUnitIn, nodeOf } from "./wkt";

/** What a vertical system says of a file's values. */
export interface Vertical {
  readonly unit?: string | undefined;
  readonly isDepth?: boolean | undefined;
}

/** While a file is read, its own vertical system outlives a horizontal one that replaces its `crs`. */
export interface Place extends Georeference {
  readonly vertical?: Vertical | undefined;
}

/** The raster with the unit that its coordinate system gives its heights, and with depths as heights. */
export async function withStatedHeights(raster: Raster): Promise<Raster> {
  if (!raster.georeference) return raster;
  const { vertical: own, ...georeference }: Place = raster.georeference;
  const vertical = (await verticalOf(georeference.crs ?? "")) ?? own;
  const stated = { ...raster, georeference, heightUnit: raster.heightUnit ?? vertical?.unit };
  const isNegated = raster.notes?.some(({ id }) => id === "depth-column");
  if (!vertical?.isDepth || isNegated) return stated;
  // Negation would turn 0 into −0.
  const values = floatCopy(raster.grid.values).map((depth) => 0 - depth);
  const text = "the file's values are depths; took each as a height that far below zero";
  return withNote({ ...stated, grid: { ...raster.grid, values } }, { id: "depths", text });
}

/** The vertical part of a system in any spelling, or of `EPSG:N` for a vertical system alone. */
export async function verticalOf(crs: string): Promise<Vertical | undefined> {
  const code = /^EPSG:(?:\d+\+)?(\d+)$/i.exec(crs)?.[1];
  if (code) return (await import("#vertical-table")).default[Number(code)];
  if (crs.startsWith("+")) {
    const unit = /\+vunits=(\S+)/.exec(crs)?.[1];
    const isDepth = /\+axis=..d/.test(crs);
    return unit || isDepth ? { unit, isDepth } : undefined;
  }
  // ArcInfo's older form has NO, a unit's name, or how many units make a metre.
  const zUnits = /^Zunits[ \t]+(?!NO\b)(\S+)/im.exec(crs)?.[1];
  if (zUnits) return { unit: Number(zUnits) ? unitOfLength(1 / Number(zUnits)) : zUnits };
  const node =
    nodeOf(crs, "VERT_?CS|VERTCRS|VERTICALCRS") ??
    /AXIS\s*\["[^"]*",\s*(?:up|down)\b.*/is.exec(crs)?.[0];
  if (!node) return undefined;
  const unit = lengthUnitIn(node);
  return {
    unit: unit && unitOfLength(unit.metres, unit.name),
    isDepth: /,\s*down\s*[,\]]|"Direction"\s*,\s*-1/i.test(node),
  };
}
