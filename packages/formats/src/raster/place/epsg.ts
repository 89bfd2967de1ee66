import text from "#epsg-table";
import type { Ellipsoid } from "./ellipsoid";

/** A Helmert shift to WGS 84, and the degrees where it holds. */
export interface Shift {
  readonly area: readonly [west: number, south: number, east: number, north: number];
  readonly towgs84: string;
}

/** A datum is known by the EPSG code of its geographic system. */
interface Table {
  systems: Record<number, [definition: string, datum: number] | undefined>;
  named: Record<string, number | undefined>;
  shifts: Record<number, Shift[] | undefined>;
  oldMeridianShifts: Record<number, Shift[] | undefined>;
  lookalikes: (Shift & Pick<Ellipsoid, "b">)[];
}

const table: Table = JSON.parse(text);

/** A system's proj4 definition, which has no datum shift, and its datum. */
export function systemOf(code: number): { definition: string; datum: number } | undefined {
  const system = table.systems[code];
  return system && { definition: system[0], datum: system[1] };
}

/** The datum that EPSG, GDAL or Esri calls by this name. */
export function datumNamed(name: string): number | undefined {
  const key = name.toLowerCase().replace(/^d_|[^a-z0-9]/g, "");
  return Object.hasOwn(table.named, key) ? table.named[key] : undefined;
}

/** A datum's shifts, best first. One that is as good as WGS 84 has none. */
export function shiftsOf(datum: number, isFromGreenwich: boolean): readonly Shift[] {
  return (isFromGreenwich ? table.shifts : table.oldMeridianShifts)[datum] ?? [];
}

/** Whether a coded datum's recorded shifts come before one that a file states, as they do in GDAL. */
export function isRecorded(datum = 0): boolean {
  return datum in table.shifts;
}

/** The shifts of datums, such as Greece's, that share this ellipsoid with those that need none. */
export function lookalikesOf({ b }: Ellipsoid): Shift[] {
  // The polar radii of GRS 1980 and WGS 84 are 0.1 mm apart.
  return table.lookalikes.filter((lookalike) => Math.abs(lookalike.b - b) < 5e-5);
}
