import text from "#epsg-table";

/** A datum is known by the EPSG code of its geographic system. */
interface Table {
  systems: Record<number, [definition: string, datum: number] | undefined>;
  named: Record<string, number | undefined>;
  shifts: Record<number, string | undefined>;
  heightUnits: Record<number, string | undefined>;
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

/** A datum's Helmert shift to WGS 84, and whether it holds to 20 m wherever the datum is used. */
export function shiftOf(
  datum: number,
  isFromGreenwich: boolean,
): { shift: string | undefined; isSure: boolean } {
  const isRegional =
    REGIONAL.has(datum) || (!isFromGreenwich && REGIONAL_ON_OLD_MERIDIAN.has(datum));
  return { shift: BETTER_SHIFTS[datum] ?? table.shifts[datum], isSure: !isRegional };
}

export function verticalUnitOf(code: number): string | undefined {
  return table.heightUnits[code];
}

const BETTER_SHIFTS: Record<number, string | undefined> = {
  // Korean 1985 turns about a point in Korea. The listings drop that point, which costs 20 m.
  4162: "-114.62,475.963,675.018,1.162,-2.347,-1.592,6.342",
  // EPSG records none for ATF (Paris), though proj4 lists one.
  4901: "",
};

/**
 * Datums whose one listed shift is more than 20 m from GDAL 3.6 somewhere in their area, mostly
 * because each region has a shift of its own. NAD27 is 4267.
 */
const REGIONAL = new Set([
  4127, 4131, 4132, 4142, 4144, 4147, 4154, 4160, 4161, 4178, 4179, 4197, 4198, 4208, 4209, 4211,
  4214, 4220, 4222, 4224, 4230, 4239, 4240, 4248, 4253, 4261, 4267, 4281, 4282, 4284, 4292, 4603,
  4618, 4620, 4630, 4675, 4680, 4689, 4695, 4705, 4718, 4727, 4741, 4751, 6989, 8428,
]);

/** S-JTSK, Monte Mario and MGI. From Ferro or Rome, their recorded shifts cover only some regions. */
const REGIONAL_ON_OLD_MERIDIAN = new Set([4156, 4265, 4312]);
