import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Grid } from "@gridwave/core";
import { gridReader } from "@gridwave/formats/raster";

/** The Moving AI maps among the files on the command line. */
export function mapsIn(
  files: readonly string[],
): Promise<{ file: string; name: string; grid: Grid }[]> {
  const maps = files
    .filter((file) => file.endsWith(".map"))
    .map(async (file) => {
      const { grid } = await gridReader("wall-break", { name: file })(readFileSync(file));
      return { file, name: basename(file, ".map"), grid };
    });
  return Promise.all(maps);
}
