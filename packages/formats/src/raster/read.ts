import { GridwaveError } from "@gridwave/core";
import { mismatch } from "@gridwave/core/checks";
import { type GridProblem, type ProblemName, problems } from "../problems/table";
import { decodeText } from "../text/decode";
import { readEsriAscii } from "./esri-ascii";
import { readHgt } from "./hgt";
import { readJsonGrid } from "./json-grid";
import { readMovingAi } from "./moving-ai";
import { badInput, type Raster, type Reader, withNoData } from "./raster";

interface Format {
  readonly extensions: readonly string[];
  readonly read: Reader;
  /** The one problem that it suits, if not both. */
  readonly only?: GridProblem;
  readonly settings?: readonly string[];
  /** Whether the format has no way to say that a number means no-data. */
  readonly lacksNoData?: boolean;
}

const readText: Reader = ({ bytes, problem, format }) => {
  try {
    return problems[problem].parse(decodeText(bytes), { bareRows: format === "rows" });
  } catch (error) {
    if (!(error instanceof GridwaveError)) throw error;
    let hint = "";
    if (error.code === "header-mismatch")
      hint = "; if the first line is data, use --input-format rows";
    else if (/found "[^"]*[,;]/.test(error.message))
      hint = "; for a spreadsheet, use --input-format csv";
    throw new GridwaveError(error.code, error.message + hint);
  }
};

// The readers that need a library are loaded on demand.
const readTable: Reader = async (source) => (await import("./csv/csv")).readCsv(source);
const readPng: Reader = async (source) => (await import("./png")).readPng(source);
const readTiff: Reader = async (source) => (await import("./geotiff")).readGeoTiff(source);

const TABLE_SETTINGS = [
  "header",
  "no-header",
  "names",
  "no-names",
  "decimal-point",
  "decimal-comma",
  "keep-empty",
  "skip-empty",
];

const FORMATS: Record<string, Format> = {
  text: { extensions: [], read: readText },
  rows: { extensions: [], read: readText },
  csv: { extensions: ["csv"], read: readTable, settings: TABLE_SETTINGS, lacksNoData: true },
  tsv: { extensions: ["tsv", "tab"], read: readTable, settings: TABLE_SETTINGS, lacksNoData: true },
  json: { extensions: ["json"], read: readJsonGrid, lacksNoData: true },
  asc: { extensions: ["asc"], read: readEsriAscii, lacksNoData: true },
  hgt: { extensions: ["hgt"], read: readHgt, only: "min-range" },
  geotiff: { extensions: ["tif", "tiff"], read: readTiff, lacksNoData: true },
  png: { extensions: ["png"], read: readPng },
  terrarium: { extensions: [], read: readPng, only: "min-range" },
  "terrain-rgb": { extensions: [], read: readPng, only: "min-range" },
  map: { extensions: ["map"], read: readMovingAi, only: "wall-break" },
};

export function formatNames(problem: GridProblem): string[] {
  return Object.keys(FORMATS).filter((name) => (FORMATS[name].only ?? problem) === problem);
}

/** A file name's extension in lower case, without the dot. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name)?.[1].toLowerCase() ?? "";
}

function formatByExtension(name: string): string | undefined {
  return Object.keys(FORMATS).find((key) => FORMATS[key].extensions.includes(extensionOf(name)));
}

/** The problem that a file is for: `wanted`, unless its extension names a format that is not. */
export function problemFor(name: string, wanted: ProblemName): ProblemName {
  const format = formatByExtension(name);
  if (!format) return wanted;
  return FORMATS[format].only ?? (wanted === "wall-break" ? wanted : "min-range");
}

interface ReadOptions {
  /** The file's name, whose extension picks the format. */
  name?: string;
  /** Overrides that: a format's name and any settings, as in `csv:header,names`. */
  format?: string;
  /** A value to take as no-data. */
  noData?: number;
}

/** Checks the choice of format before any bytes are read, and returns the reader for them. */
export function gridReader(
  problem: GridProblem,
  options: ReadOptions = {},
): (bytes: Uint8Array) => Promise<Raster> {
  const { name = "", noData } = options;
  const [format, ...settings] = (options.format ?? formatByExtension(name) ?? "text").split(/[:,]/);
  const names = formatNames(problem);
  if (!names.includes(format)) {
    throw mismatch(
      "bad-option",
      `the input format for ${problem}`,
      `one of ${names.join(", ")}`,
      format,
    );
  }
  const { read, settings: known = [], lacksNoData } = FORMATS[format];
  for (const setting of settings) {
    if (known.includes(setting)) continue;
    throw mismatch(
      "bad-option",
      `after ${format}:`,
      known.length ? `any of ${known.join(", ")}` : "nothing",
      setting,
    );
  }
  return async (bytes) => {
    if (bytes.length === 0) throw badInput("line 1: the input is empty");
    const raster = await read({ bytes, name, problem, format, settings });
    if (noData !== undefined) return { ...raster, grid: withNoData(raster.grid, noData) };
    const suspect = lacksNoData && problem === "min-range" ? suspectedNoData(raster) : undefined;
    if (suspect === undefined) return raster;
    const note = `took ${suspect} as a height; if it means no-data, use --nodata ${suspect}`;
    return { ...raster, notes: [...(raster.notes ?? []), note] };
  };
}

function suspectedNoData({ grid }: Raster): number | undefined {
  return [-9999, -32768, -3.4028234663852886e38].find((value) =>
    (grid.values as Float64Array).includes(value),
  );
}
