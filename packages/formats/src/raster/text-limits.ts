import { checkLimit, SIZE_LIMITS } from "@gridwave/core/checks";
import type { GridSolver } from "../problems/table";
import type { Sliceable } from "../text/decode";
import { decodeHead, decodeSlices } from "../text/decode";
import { delimiterOf } from "./csv/delimiter";
import type { Source } from "./raster";
import { asciiCounter, Tally } from "./tally";

const LIMITS = {
  cells: SIZE_LIMITS.cells,
  /** The lines of a table, the cells on a line, and the arrays and objects of JSON. */
  side: 4_194_304,
  cellLength: 1_048_576,
};
const HEAD_BYTES = 65_536;

/** The lines of a key and a value that open an ESRI grid or a map, or a judge's line of sizes. */
const HEADER =
  /^\s*(((n(col|row)s|[xy]ll\w+|cellsize|d[xy]|nodata_value|type|height|width)\s+\S+\s+)+(map\s)?|\d{1,9}([ \t]+\d+){0,2}[ \t]*\n)/i;
const PACKED_ROW = /^(?!\d+\.\d+$)[\d.#?]+$/;
const STARTS_WITH_VALUE = /^["\s+-]*([\d.]|(nan?|#?n\/a|null)\b)/i;

/**
 * Refuses text that is past a limit before it is held whole, since parsing takes many times a file's
 * size. It makes one pass at most, a slice at a time.
 */
export function checkTextLimits(
  file: Sliceable,
  { format, settings }: Pick<Source, "format" | "settings">,
  problem: GridSolver,
  limits = LIMITS,
): void {
  const isTable = format === "csv" || format === "tsv";
  if (file.length <= (isTable || format === "json" ? limits.side : limits.cells)) return;
  const head = decodeHead(file, HEAD_BYTES).replaceAll("\r", "\n");
  const checkCells = (count: number): void => checkLimit("input", count, limits.cells, "cells");
  const tallied = (delimiter: string, check: (tally: Tally) => void): void => {
    const tally = new Tally(delimiter);
    for (const slice of decodeSlices(file)) {
      check(tally.add(slice));
      checkLimit("input", tally.longest, limits.cellLength, "characters in a cell");
    }
  };

  if (isTable || format === "xyz") {
    const isBare = STARTS_WITH_VALUE.test(head) && settings.length === 0;
    tallied(delimiterOf(head), ({ cells, lines, breaks, first, widest }) => {
      checkLimit("input", widest, limits.side, "cells on a line");
      if (!isTable) return checkCells(lines - Number(!isBare));
      // A line may end in CR LF, and have a blank one after it.
      checkLimit("input", Math.max(lines, Math.floor(breaks / 4)), limits.side, "lines");
      // A header and row names are no cells of the grid.
      checkCells(isBare ? cells : cells - first - lines + 1);
    });
  } else if (format === "json") {
    const count = asciiCounter(decodeSlices(file));
    checkLimit("JSON", count(/[[{]/), limits.side, "arrays and objects");
    checkLimit("JSON", count(/:/), limits.side, "keys");
    // A comma comes before each value but the first, and each key but the first.
    checkLimit("JSON", count(/,/) + 1 - Math.max(0, count(/:/) - 1), limits.cells, "values");
  } else if (/^(text|rows|asc|map)$/.test(format)) {
    const header = format === "rows" ? "" : (HEADER.exec(head)?.[0] ?? "");
    const row = /\S.*/.exec(head.slice(header.length))?.[0].trim() ?? "";
    const isMaze = problem === "wall-break" || (problem === "path" && PACKED_ROW.test(row));
    const isPacked = format === "map" || (format !== "asc" && isMaze);
    const spare = header.match(isPacked ? /\S/g : /\S+/g)?.length ?? 0;
    if (isPacked) checkCells(asciiCounter(decodeSlices(file))(/[!-~]/) - spare);
    else tallied(" ", ({ cells }) => checkCells(cells - spare));
  }
}
