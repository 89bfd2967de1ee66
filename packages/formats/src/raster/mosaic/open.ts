import type { GridSolver } from "../../problems/table";
import type { Sliceable } from "../../text/decode";
import { type Dataset, datasetOf, type Files, naming } from "../dataset";
import type { ReadOptions } from "../options";
import { extensionOf } from "../raster";
import { checkReading } from "../read";
import { signatureOf } from "../signature";

/** Opens files as one input. Each is a raster or a VRT, and several must be tiles of one grid. */
export async function openDataset(
  names: readonly string[],
  problem: GridSolver,
  options: ReadOptions,
  files: Files,
): Promise<Dataset> {
  checkReading(problem, { ...options, name: names[0] });
  const open = async (name: string, bytes: Sliceable): Promise<Dataset> => {
    const isVrt = signatureOf(bytes) === "VRT" || extensionOf(name) === "vrt";
    const opener = isVrt ? (await import("./vrt")).vrtDataset : datasetOf;
    return opener(bytes, problem, { ...options, name }, files);
  };
  if (names.length === 1) return open(names[0], await files.open(names[0]));
  const tiles: Dataset[] = [];
  for (const name of names) tiles.push(await naming(name, open(name, await files.open(name))));
  return (await import("./tiles")).joined(tiles);
}
