import { checkSize, quote } from "@gridwave/core/checks";
import { decodeText } from "../text/decode";
import { narrowed } from "../text/numbers";
import { Scanner } from "../text/scanner";
import { cutShort } from "./errors";
import type { Georeference, Raster, Source } from "./raster";

const KEY = /^(ncols|nrows|[xy]ll(corner|center)|cellsize|d[xy]|nodata_value)$/;
/** The format's own, for a header that gives none. */
const DEFAULT_NO_DATA = -9999;

/** Spaces part the values, so a comma inside one is a decimal comma, as ArcGIS writes in Europe. */
class EsriScanner extends Scanner {
  protected override mark = ",".charCodeAt(0);

  protected override valueIn(word: string): number | undefined {
    return (
      super.valueIn(word) ??
      (/^-?inf$/i.test(word) ? NaN : super.valueIn(word.replace(/,(?=\d)/, ".")))
    );
  }
}

/** An ESRI ASCII grid: lines of a key and a value, then the cells, wrapped in any way. */
export function readEsriAscii({ bytes }: Source): Raster {
  const text = decodeText(bytes);
  const scanner = new EsriScanner(text).begin();
  const header: Record<string, number | undefined> = {};
  while (scanner.nextLine() && KEY.test(scanner.peek(1)[0].toLowerCase())) {
    const key = scanner.word().toLowerCase();
    if (!scanner.hasWord()) throw scanner.expected(`a value for ${key}`, "none");
    header[key] = scanner.number();
  }
  const { nrows: rows, ncols: cols, nodata_value: noData = DEFAULT_NO_DATA } = header;
  if (rows === undefined || cols === undefined) {
    throw scanner.expected("ncols and nrows", quote(scanner.word()));
  }
  checkSize({ rows, cols });

  const shape = ` (${rows} rows of ${cols})`;
  if (2 * rows * cols > text.length)
    throw cutShort("ESRI grid", `expected ${rows * cols} values${shape}`);
  const values = new Float64Array(rows * cols);
  for (let cell = 0; cell < values.length; cell++) {
    if (!scanner.nextLine())
      throw cutShort("ESRI grid", `expected ${values.length} values${shape}, found ${cell}`);
    values[cell] = scanner.number();
  }
  if (scanner.nextLine()) throw scanner.miscounted("value", values.length, "more", shape);
  const grid = { rows, cols, values: narrowed(values, noData) };
  return { grid, georeference: placeOf(header, rows), stored: { noData } };
}

function placeOf(
  header: Record<string, number | undefined>,
  rows: number,
): Georeference | undefined {
  const { cellsize = NaN, dx = cellsize, dy = cellsize, xllcenter = NaN, yllcenter = NaN } = header;
  const { xllcorner = xllcenter - dx / 2, yllcorner = yllcenter - dy / 2 } = header;
  if (!(dx > 0 && dy > 0) || Number.isNaN(xllcorner + yllcorner)) return undefined;
  return { x0: xllcorner, y0: yllcorner + rows * dy, xPerCol: dx, yPerRow: -dy };
}
