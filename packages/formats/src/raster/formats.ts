import type { GridSolver, SolverName } from "../problems/table";
import type { Sliceable } from "../text/decode";
import { InputError } from "../text/message";
import { extensionOf, type Reader, type ValueKind } from "./raster";
import { SETTINGS } from "./settings";

interface Format {
  readonly extensions: readonly string[];
  /** Its reader, loaded on demand. Text and CSV have none, since they may hold a grid or points. */
  readonly load?: () => Promise<Reader>;
  /** In place of that, a reader that takes only the slices that it needs. */
  readonly loadSliced?: () => Promise<Reader<Sliceable>>;
  /** Whether it holds heights and nothing else, or never heights. */
  readonly isHeights?: boolean;
  readonly settings?: readonly string[];
  /** Whether files beside it, such as a .prj, may say more about it. */
  readonly hasSidecars?: boolean;
}

const table = { settings: Object.values(SETTINGS).flat() };
const map = { hasSidecars: true };

export const FORMATS: Record<string, Format> = {
  text: { extensions: [], settings: [...SETTINGS.totals, ...SETTINGS.points, ...SETTINGS.depth] },
  rows: { extensions: [], settings: SETTINGS.totals },
  csv: { ...table, extensions: ["csv"] },
  tsv: { ...table, extensions: ["tsv", "tab"] },
  json: {
    extensions: ["json"],
    load: async () => (await import("./json-grid")).readJsonGrid,
  },
  asc: {
    ...map,
    extensions: ["asc"],
    load: async () => (await import("./esri-ascii")).readEsriAscii,
  },
  xyz: {
    ...map,
    extensions: ["xyz"],
    settings: SETTINGS.depth,
    load: async () => (await import("./xyz")).readXyz,
  },
  hgt: {
    extensions: ["hgt"],
    loadSliced: async () => (await import("./hgt")).readHgt,
    isHeights: true,
    hasSidecars: true,
  },
  geotiff: {
    ...map,
    extensions: ["tif", "tiff"],
    loadSliced: async () => (await import("./tiff/geotiff")).readGeoTiff,
  },
  png: { ...map, extensions: ["png"], loadSliced: async () => (await import("./png")).readPng },
  // These two are a PNG or a GeoTIFF, and are read as that.
  terrarium: { extensions: [], isHeights: true },
  "terrain-rgb": { extensions: [], isHeights: true },
  map: {
    extensions: ["map"],
    load: async () => (await import("./moving-ai")).readMovingAi,
    isHeights: false,
  },
};

/** @param isPriced Whether costs were given, so that a path's values are more than walls. */
export function valueKindOf(problem: GridSolver, isPriced = false): ValueKind {
  if (problem === "min-range" || problem === "trail") return "heights";
  return isPriced ? "costs" : "walls";
}

export function formatNames(problem: GridSolver): string[] {
  const isHeights = valueKindOf(problem) === "heights";
  return Object.keys(FORMATS).filter((name) => FORMATS[name].isHeights !== !isHeights);
}

export function unsupportedFormat(kind: string, problem: GridSolver): InputError {
  return new InputError({
    id: "unsupported",
    kind,
    text: `${kind} is an unsupported format; save the grid as one of ${formatNames(problem).join(", ")}`,
    remedy: { option: "format", values: [], when: "if its name does not say which" },
  });
}

export function formatByExtension(name: string): string | undefined {
  const extension = extensionOf(name.replace(/\.(zip|gz)$/i, ""));
  return Object.keys(FORMATS).find((key) => FORMATS[key].extensions.includes(extension));
}

/** The problem that a file is for: `wanted`, unless its extension names a format that is not. */
export function problemFor<Name extends SolverName>(
  name: string,
  wanted: Name,
): Name | "min-range" | "wall-break" {
  const format = formatByExtension(name) ?? (/\.(zip|gz)$/i.test(name) ? "text" : undefined);
  if (!format) return wanted;
  const isGrid = (problem: string): problem is GridSolver =>
    problem !== "knight" && problem !== "depths";
  if (isGrid(wanted) && formatNames(wanted).includes(format)) return wanted;
  return FORMATS[format].isHeights === false ? "wall-break" : "min-range";
}
