import { checkLimit } from "@gridwave/core/checks";
import type { GridSolver } from "../../problems/table";
import { decodeText, type Sliceable } from "../../text/decode";
import { type Dataset, datasetOf, type Files, naming } from "../dataset";
import { needless } from "../errors";
import type { ReadOptions } from "../options";
import { wholeOf } from "../raster";
import { type Piece, readMosaic } from "./mosaic";
import { parseVrt } from "./vrt-xml";

/** A VRT of every tile on Earth is a quarter of this. */
const MAX_VRT_BYTES = 50_000_000;

/** A VRT that places local files side by side. Each is opened when a window first comes to it. */
export async function vrtDataset(
  bytes: Sliceable,
  problem: GridSolver,
  { name = "", crs, band, ...options }: ReadOptions,
  files: Files,
): Promise<Dataset> {
  checkLimit(name || "input", bytes.length, MAX_VRT_BYTES, "bytes");
  const vrt = parseVrt(decodeText(wholeOf(bytes)), name, band);
  if (crs && !vrt.georeference) throw needless("crs", "this input has no georeference");
  const georeference = vrt.georeference && {
    ...vrt.georeference,
    crs: crs ?? vrt.georeference.crs,
  };
  const stated = { georeference, scaling: vrt.scaling, heightUnit: vrt.heightUnit };

  const pieces = vrt.sources.map((source): Piece => {
    const noData =
      options.noData === "none" ? "none" : [options.noData ?? [], source.noData].flat();
    const reading = { ...options, name: source.name, band: source.band, noData, stated } as const;
    const open = async (tile: Sliceable): Promise<Dataset> =>
      naming(source.name, datasetOf(tile, problem, reading, files));
    let opened: Promise<Dataset> | undefined;
    return { ...source, open: () => (opened ??= files.openTile(source.name).then(open)) };
  });
  const first = await pieces[0].open();
  return {
    grid: vrt.size,
    georeference,
    heightUnit: first.heightUnit,
    files: [name, ...pieces.map((piece) => piece.name)],
    path: name,
    read: (window) => readMosaic(pieces, first, window),
  };
}
