import { checkSize, quote } from "@gridwave/core/checks";
import { decodeText } from "../text/decode";
import { readRows } from "../text/rows";
import { Scanner } from "../text/scanner";
import type { Raster, Source } from "./raster";

/** Ground and swamp can be walked. Out-of-bounds, trees and water are walls. */
const OPEN = ".GS";
const WALLS = "@OTW";

/** A Moving AI benchmark map: `type`, `height`, `width` and `map` lines, then a letter a cell. */
export function readMovingAi({ bytes }: Source): Raster {
  const scanner = new Scanner(decodeText(bytes)).begin();
  const size = { rows: NaN, cols: NaN };
  for (let key = scanner.word(); key.toLowerCase() !== "map"; key = scanner.word()) {
    if (/^height$/i.test(key)) [size.rows] = scanner.wholeNumbers(["height"]);
    else if (/^width$/i.test(key)) [size.cols] = scanner.wholeNumbers(["width"]);
    else if (/^type$/i.test(key) && scanner.hasWord()) scanner.word();
    else throw scanner.expected("type, height, width or map", quote(key));
    scanner.nextLine();
  }
  if (Number.isNaN(size.rows + size.cols)) throw scanner.expected("height and width", '"map"');
  checkSize(size);
  const values = new Uint8Array(size.rows * size.cols);
  readRows(scanner, size, values.length, "cell", (offset) => {
    let count = 0;
    for (const letter of scanner.word()) {
      if (WALLS.includes(letter)) values[offset + count] = 1;
      else if (!OPEN.includes(letter))
        throw scanner.expected(`one of ${OPEN}${WALLS}`, quote(letter));
      count++;
    }
    return count;
  });
  return { grid: { ...size, values } };
}
