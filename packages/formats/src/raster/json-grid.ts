import { gridFrom } from "@gridwave/core";
import { checkSize, mismatch } from "@gridwave/core/checks";
import { decodeText } from "../text/decode";
import { decoding } from "./errors";
import type { Raster, Source } from "./raster";

/** An array of rows, or `{ width, height, values }`. `null` is no-data. */
export async function readJsonGrid({ bytes }: Source): Promise<Raster> {
  // Python writes NaN, which JSON does not have.
  const text = decodeText(bytes).replace(/\bNaN\b/g, "null");
  const json = await decoding("JSON", () => JSON.parse(text));
  if (Array.isArray(json)) return { grid: gridFrom(json) };

  const { width, height, values } = json ?? {};
  if (width === undefined || height === undefined || !Array.isArray(values)) {
    throw mismatch("bad-input", "JSON", "an array of rows or { width, height, values }", json);
  }
  checkSize({ rows: height, cols: width });
  if (values.length !== width * height) {
    throw mismatch(
      "bad-input",
      "values",
      `${width * height} numbers (${height} rows of ${width})`,
      values.length,
    );
  }
  const cells = Float64Array.from(values, (value, at) => {
    if (value === null || typeof value === "number") return value ?? NaN;
    throw mismatch("bad-input", `values[${at}]`, "a number or null", value);
  });
  return { grid: { rows: height, cols: width, values: cells } };
}
