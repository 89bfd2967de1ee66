import { quote } from "@gridwave/core/checks";
import proj4 from "proj4";
import { InputError } from "../../text/message";

/** A coordinate system, however the file spelt it. */
export interface System {
  /** What proj4 is to read. */
  readonly definition: string;
  /** The code of the datum whose shift to look up, or 0 for none known. Absent if `definition` has it. */
  readonly datum?: number | undefined;
  /** What a message calls the datum. */
  readonly label: string;
}

export function refuse(why: string): never {
  const remedy = { option: "crs", values: [], when: "to name another" } as const;
  throw new InputError({ id: "bad-crs", text: `the coordinate system ${why}`, remedy });
}

export async function codedSystem(code: number): Promise<System> {
  const label = `EPSG:${code}`;
  // Those that proj4 knows are on WGS 84, and need no table.
  if (proj4.defs(label)) return { definition: label, label };
  const system = (await import("./epsg")).systemOf(code);
  if (system) return { ...system, label };
  // The index lacks a few that GeoTIFF's own listing has, such as 3411.
  const { toProj4 } = await import("geotiff-geokeys-to-proj4");
  const { proj4: definition, errors, isGCS } = toProj4({ ProjectedCSTypeGeoKey: code });
  const isPlain = !isGCS && !/\+axis=.?[sw]/.test(definition);
  if (isPlain && Object.keys(errors).length === 0) return { definition, datum: 0, label };
  return refuse(`${quote(label)} is not one that gridwave knows`);
}
