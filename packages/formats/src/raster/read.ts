import type { GridSolver } from "../problems/table";
import type { Sliceable } from "../text/decode";
import { emptyInput } from "../text/scanner";
import { checkFormat, formatOf } from "./detect";
import { needless } from "./errors";
import { FORMATS, formatByExtension, valueKindOf } from "./formats";
import { unitOf } from "./height-unit";
import { checkOptions, type ReadOptions } from "./options";
import { type Beside, type Raster, type Source, wholeOf, withNote } from "./raster";
import { signatureOf } from "./signature";
import { readTable } from "./table";
import { checkTextLimits } from "./text-limits";
import { withMeantValues } from "./values";
import type { Window } from "./window";

type GridReader = (file: Sliceable, beside?: Beside) => Promise<Raster>;

/** A file that has been unpacked and recognised. */
interface OpenFile {
  /** The file as GDAL would be given it. */
  readonly path: string;
  read(window?: Window): Promise<Raster>;
}

/** Checks the options before any bytes are read, and returns the reader for them. */
export function gridReader(problem: GridSolver, options: ReadOptions = {}): GridReader {
  const open = windowReader(problem, options);
  return async (file, beside) => (await open(file, beside)).read();
}

/** The same, for a file that may be read several times, a window at a time. */
export function windowReader(
  problem: GridSolver,
  options: ReadOptions,
): (file: Sliceable, beside?: Beside) => Promise<OpenFile> {
  const { name = "", band } = options;
  const kind = valueKindOf(problem, options.priced);
  checkReading(problem, options);

  return async (given, besideGiven) => {
    const packed = { bytes: given, name, path: name, beside: besideGiven };
    const { beside, ...file } = isArchive(given)
      ? await (await import("./archive")).unpacked({ ...packed, bytes: wholeOf(given) }, problem)
      : packed;
    if (file.bytes.length === 0) throw emptyInput();
    const { colours, ...format } = formatOf(file, problem, options.format);
    const source = { ...file, ...format, kind };
    checkTextLimits(file.bytes, format, problem);
    if (band && band > 1 && format.format !== "geotiff")
      throw needless("band", "only a GeoTIFF has bands to choose from");

    const { load, loadSliced, hasSidecars } = FORMATS[format.format];
    const whole = (): Source => ({ ...source, bytes: wholeOf(file.bytes) });
    const read = async (window?: Window): Promise<Raster> => {
      let raster = loadSliced
        ? await (await loadSliced())(source, { band, colours, window })
        : load
          ? await (await load())(whole(), {})
          : await readTable(whole(), problem, options.format !== undefined);
      if ((hasSidecars || raster.georeference) && beside && source.name) {
        const isAllData = options.noData === "none";
        const wanted = { band: colours ? 0 : (band ?? 1), isAllData, window };
        raster = await (await import("./sidecars")).withSidecars(raster, source, beside, wanted);
      }
      raster = withSystem(asStated(raster, options), options.crs);
      raster = withMeantValues(raster, source, problem, options);
      if (options.heightUnit) raster = { ...raster, heightUnit: options.heightUnit };
      return kind === "heights" ? withStatedUnit(raster, options) : raster;
    };
    return { path: source.path, read };
  };
}

/** Refuses bad options, so that no stream is waited for in vain. */
export function checkReading(problem: GridSolver, options: ReadOptions): void {
  checkFormat(problem, options.format ?? formatByExtension(options.name ?? "") ?? "text");
  checkOptions(options);
}

function asStated(raster: Raster, { stated }: ReadOptions): Raster {
  if (!stated) return raster;
  const { georeference, scaling, heightUnit = raster.heightUnit } = stated;
  return {
    ...raster,
    georeference: georeference && { ...raster.georeference, ...georeference },
    heightUnit,
    stored: { ...raster.stored, ...(scaling && { scaling }) },
  };
}

function isArchive(bytes: Sliceable): boolean {
  return ["zip", "gz"].includes(signatureOf(bytes) ?? "");
}

/** The system given, or else the file's, or else a local one in the unit that its labels give. */
function withSystem(raster: Raster, given: string | undefined): Raster {
  const { georeference, stored } = raster;
  if (given && !georeference) throw needless("crs", "this input has no georeference");
  const unit = unitOf(stored?.mapUnit);
  const local = unit && `LOCAL_CS["points",UNIT["${unit.name}",${unit.metres}]]`;
  const crs = given || georeference?.crs || local;
  return georeference && crs ? { ...raster, georeference: { ...georeference, crs } } : raster;
}

async function withStatedUnit(read: Raster, { heightUnit }: ReadOptions): Promise<Raster> {
  const raster = read.georeference?.crs
    ? await (await import("./place/vertical")).withStatedHeights(read)
    : read;
  const unit = heightUnit ? undefined : unitOf(raster.heightUnit);
  if (!unit || unit.id === "m") return raster;
  const text = `the file's heights are in ${unit.name}`;
  return withNote(raster, { id: "height-unit", unit: unit.id, text });
}
