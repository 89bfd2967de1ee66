import { mismatch } from "@gridwave/core/checks";
import type { GridSolver } from "../problems/table";
import type { Sliceable } from "../text/decode";
import { decodeHead } from "../text/decode";
import { InputError } from "../text/message";
import { COLOUR_HEIGHTS, type ColourHeight } from "./colour-heights";
import { foreignKind, unconverted } from "./convert";
import { FORMATS, formatByExtension, formatNames, unsupportedFormat } from "./formats";
import { signatureOf } from "./signature";
import { isTabDelimited } from "./tab-delimited";

interface Detected {
  readonly format: string;
  readonly settings: readonly string[];
  /** How a PNG or a GeoTIFF holds heights in its colours, if the user said that it does. */
  readonly colours?: ColourHeight;
}

/** Splits a format from its settings, and requires both to suit the problem. */
export function checkFormat(problem: GridSolver, spelt: string): Detected {
  const [format, ...settings] = spelt.split(/[:,]/);
  const names = formatNames(problem);
  if (!names.includes(format)) {
    const place = `the input format for ${problem}`;
    throw mismatch("bad-option", place, `one of ${names.join(", ")}`, format);
  }
  const known = FORMATS[format].settings ?? [];
  const stray = settings.find((setting) => !known.includes(setting));
  if (stray === undefined) return { format, settings };
  const wanted = known.length ? `any of ${known.join(", ")}` : "nothing";
  throw mismatch("bad-option", `after ${format}:`, wanted, stray);
}

/** A file's format: by its first bytes, or else as `given`, or else by its name. */
export function formatOf(
  { bytes, name, path }: { bytes: Sliceable; name: string; path: string },
  problem: GridSolver,
  given?: string,
): Detected {
  const named = given ?? formatByExtension(name) ?? (isTabDelimited(bytes) ? "tsv" : "text");
  // An SRTM tile has no signature, so its first heights could spell any.
  const isTile = named === "hgt" && Number.isInteger(Math.sqrt(bytes.length / 2));
  const found = isTile ? undefined : signatureOf(bytes);
  if (found ? !Object.hasOwn(FORMATS, found) : !given && !isNumerals(bytes)) {
    const kind = foreignKind(name, found);
    if (kind) throw unconverted(kind, `${kind} is an unsupported format`, path);
    if (found) throw unsupportedFormat(found, problem);
  }
  const detected = checkFormat(problem, given ?? found ?? named);
  const colours = COLOUR_HEIGHTS[detected.format];
  if (colours && (!found || found === "png" || found === "geotiff"))
    return { format: found ?? "png", settings: [], colours };
  if (!found || found === detected.format) return detected;
  throw new InputError({
    id: "unsupported",
    kind: `${found} (${given})`,
    text: `this file is ${found}, not ${given}`,
    remedy: { option: "format", values: [found] },
  });
}

/** Whether a file begins as rows of numbers do, whatever its extension. */
function isNumerals(bytes: Sliceable): boolean {
  return /^[\d\s.,#?+aelnu-]*$/i.test(decodeHead(bytes, 1024));
}
