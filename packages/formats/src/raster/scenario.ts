import type { Size } from "@gridwave/core";
import { decodeHead, decodeText } from "../text/decode";
import { Scanner } from "../text/scanner";

/** A Moving AI `.scen` file: trips on one map, each with the length of its best route. */
export interface Scenario {
  readonly name: string;
  readonly size: Size;
  /** Four numbers a trip: the row and column of each end. The file has x and y, the other way round. */
  readonly ends: Int32Array;
  readonly lengths: Float64Array;
}

export const isScenario = (bytes: Uint8Array): boolean =>
  /^\s*version\s+[\d.]+\s+\d+\s/i.test(decodeHead(bytes, 128));

/** After `version`, each line is a bucket, the map's name, its width and height, two ends and a length. */
export function readScenario(bytes: Uint8Array): Scenario {
  const scanner = new Scanner(decodeText(bytes)).begin();
  while (scanner.hasWord()) scanner.word();
  const [ends, lengths]: number[][] = [[], []];
  let map: Pick<Scenario, "name" | "size"> | undefined;
  while (scanner.nextLine()) {
    const words: string[] = [];
    while (scanner.hasWord()) words.push(scanner.word());
    const numbers = words.slice(-7).map(Number);
    if (
      words.length < 9 ||
      !numbers.every((value, at) => (at < 6 ? Number.isInteger(value) : value >= 0))
    )
      throw scanner.expected(
        "a bucket, a map, its width and height, x and y of each end, and a length",
        `${words.length} words`,
      );
    const [cols, rows, x, y, goalX, goalY, length] = numbers;
    map ??= { name: words.slice(1, -7).join(" "), size: { rows, cols } };
    const { size } = map;
    ends.push(
      ...[y, x, goalY, goalX].map((value, at) =>
        scanner.within(value, 0, (at % 2 ? size.cols : size.rows) - 1, at % 2 ? "an x" : "a y"),
      ),
    );
    lengths.push(length);
  }
  if (!map) throw scanner.expected("a trip", "none");
  return { ...map, ends: Int32Array.from(ends), lengths: Float64Array.from(lengths) };
}
