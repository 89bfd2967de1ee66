import { quote } from "@gridwave/core/checks";
import { InputError } from "../text/message";
import type { Raster } from "./raster";

/** The units that a user may name. */
export const HEIGHT_UNITS = ["m", "ft", "us-ft"] as const;
export type HeightUnit = (typeof HEIGHT_UNITS)[number];

const UNITS = [
  { id: "m", name: "metres", metres: 1, spelling: /^(m|met(er|re)s?)\b/i },
  {
    id: "us-ft",
    name: "US survey feet",
    metres: 1200 / 3937,
    spelling: /^(us.*f(oo|ee)?t|f(oo|ee)?t.?us)$/i,
  },
  { id: "ft", name: "feet", metres: 0.3048, spelling: /\bft\b|f(oo|ee)t/i },
  { id: "dm", name: "decimetres", metres: 0.1, spelling: /^(dm|decimet(er|re)s?)$/i },
  { id: "cm", name: "centimetres", metres: 0.01, spelling: /^(cm|centimet(er|re)s?)$/i },
  { id: "mm", name: "millimetres", metres: 0.001, spelling: /^(mm|millimet(er|re)s?)$/i },
  { id: "km", name: "kilometres", metres: 1000, spelling: /^(km|kilomet(er|re)s?)$/i },
];

/** The unit that a file means, however it spells it. */
export function unitOf(spelt: string | undefined): (typeof UNITS)[number] | undefined {
  return UNITS.find(({ spelling }) => spelling.test(spelt ?? ""));
}

/** The metres in one unit of a raster's heights. With no word on it, they are metres. */
export function metresPerUnit({ heightUnit = "m" }: Raster): number {
  const unit = unitOf(heightUnit);
  if (unit) return unit.metres;
  throw new InputError({
    id: "unknown-height-unit",
    text: `the file gives its values in ${quote(heightUnit)}, which is no unit of height that gridwave knows`,
    remedy: { option: "heightUnit", values: HEIGHT_UNITS },
  });
}
