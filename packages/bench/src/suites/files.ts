import { deflateSync } from "node:zlib";
import { SIZE_LIMITS } from "@gridwave/core/checks";
import { gzipZeros, narrowTiff, tinyPng, zlibZeros } from "../inputs/bombs";
import { timeOnce } from "../measure";
import { runMetered, scratchFile } from "../processes";
import type { Suite } from "../report";

const [ANSWERED, REFUSED] = [0, 2];

/** A cell as many times as the limit allows, between two ends. */
function repeated(cell: string, start = "", end = ""): Buffer {
  const cells = Buffer.alloc(cell.length * SIZE_LIMITS.cells, cell);
  return Buffer.concat([Buffer.from(start), cells, Buffer.from(end)]);
}
const oneRow = (mark: string): Buffer => repeated(`7${mark}`, "", "7");
const profile = (): Buffer => Buffer.concat([Buffer.from("p\0\0"), zlibZeros(2000)]);

/** What each file is, its name, how the command should end, and its bytes. */
const FILES: [work: string, name: string, status: number, make: () => Buffer][] = [
  ["2×2 PNG, data inflates to 2 GB", "data.png", REFUSED, () => tinyPng({ IDAT: zlibZeros(2000) })],
  [
    "2×2 PNG, colour profile inflates to 2 GB",
    "profile.png",
    ANSWERED,
    () => tinyPng({ iCCP: profile(), IDAT: deflateSync(Buffer.alloc(6)) }),
  ],
  [
    "2×2 TIFF, data inflates to 2 GB",
    "data.tif",
    ANSWERED,
    () => narrowTiff(2, 1, zlibZeros(2000)),
  ],
  [
    "TIFF, 2,000 strips that each inflate to 10 MB",
    "strips.tif",
    ANSWERED,
    () => narrowTiff(2000, 2000, zlibZeros(10)),
  ],
  [".hgt.gz that inflates to 2 GB", "N00E000.hgt.gz", REFUSED, () => gzipZeros(2000)],
  ["one-row CSV, a cell past the limit", "row.csv", REFUSED, () => oneRow(",")],
  ["one row of text, a cell past the limit", "row.txt", REFUSED, () => oneRow(" ")],
  ["one-row CSV of 2^26 commas", "commas.csv", REFUSED, () => repeated(",")],
  [
    "one row of JSON, a value past the limit",
    "row.json",
    REFUSED,
    () => repeated("7,", "[[", "7]]"),
  ],
  [
    "470 MB of text, a cell past the limit",
    "rows.txt",
    REFUSED,
    () => repeated("1234.5 ", "", "7"),
  ],
  ["6 MB one-column CSV", "column.csv", ANSWERED, () => Buffer.alloc(6_000_000, "7\n3\n")],
];

export const suite: Suite = {
  title: "Files that ask for far more memory than their size: the whole min-range process",
  *rows() {
    for (const [work, name, status, make] of FILES) {
      const file = scratchFile(name, make());
      let peak = NaN;
      const milliseconds = timeOnce(
        () => (peak = runMetered(["min-range", file], status).megabytes),
      );
      const detail = status === ANSWERED ? "answered" : "refused";
      yield { work, value: peak, unit: " MB", atMost: 400, detail };
      yield { work: "the same, time", value: milliseconds / 1000, unit: " s", atMost: 10 };
    }
  },
};
