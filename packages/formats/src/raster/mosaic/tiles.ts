import { InputError } from "../../text/message";
import { shellWord } from "../../text/shell-word";
import type { Dataset } from "../dataset";
import { withoutIt } from "../errors";
import { centreOf } from "../place/georeference";
import { isSameSystem, placeOn } from "../place/lattice";
import { projectionOf } from "../place/projection";
import type { Georeference } from "../raster";
import { hull, relativeTo, type Window } from "../window";
import { type Piece, readMosaic, unitFactor } from "./mosaic";

/** Tiles as one input: the rectangle that holds them all. They must lie on one grid. */
export async function joined(tiles: readonly Dataset[]): Promise<Dataset> {
  const [first] = tiles;
  const places = await sideBySide(tiles.map(placeOf));
  const windows: Window[] = [];
  for (const [at, tile] of tiles.entries()) {
    if (!(await isSameSystem(first, places[at].crs)))
      throw misfit(tile, tiles, "it is in another coordinate system");
    const window = placeOn(places[0], places[at], tile.grid);
    if (typeof window === "string") throw misfit(tile, tiles, window);
    // A doubt is refused whether or not a window comes to that tile.
    unitFactor(tile, first);
    windows.push(window);
  }
  const whole = hull(windows);
  const pieces = tiles.map((tile, at): Piece => {
    const place = relativeTo(whole, windows[at]);
    return { name: tile.files[0], place, origin: place, open: async () => tile };
  });
  const [x0, y0] = centreOf(places[0], { row: whole.top - 0.5, col: whole.left - 0.5 });
  return {
    ...first,
    grid: { rows: whole.rows, cols: whole.cols },
    georeference: { ...places[0], x0, y0 },
    files: tiles.flatMap(({ files }) => files),
    read: (window) => readMosaic(pieces, first, window),
  };
}

function placeOf({ georeference, files: [name] }: Dataset): Georeference {
  if (georeference) return georeference;
  const text = `${name} has no georeference, so it cannot be joined to other tiles`;
  throw new InputError({ id: "misfit-tile", tile: name, text });
}

/** Tiles on both sides of the antimeridian are neighbours, and not a world apart. */
async function sideBySide(places: Georeference[]): Promise<Georeference[]> {
  const { crs } = places[0];
  const period = crs && (await projectionOf(crs).catch(withoutIt))?.period;
  if (!period || period === Infinity) return places;
  const turned = places.map((place) =>
    place.x0 < -period / 4 ? { ...place, x0: place.x0 + period } : place,
  );
  const spanOf = (all: Georeference[]): number =>
    Math.max(...all.map(({ x0 }) => x0)) - Math.min(...all.map(({ x0 }) => x0));
  return spanOf(places) > period / 2 && spanOf(turned) < period / 2 ? turned : places;
}

function misfit({ files: [name] }: Dataset, tiles: readonly Dataset[], why: string): InputError {
  const paths = tiles.map(({ path }) => shellWord(path)).join(" ");
  const command = `gdalwarp -r bilinear -ot Float32 -dstnodata nan -co TILED=YES ${paths} joined.tif`;
  const advice = tiles.every(({ georeference }) => georeference?.crs)
    ? `; resample them into one file with: ${command}`
    : "";
  const text = `${name} does not line up with ${tiles[0].files[0]}: ${why}${advice}`;
  return new InputError({ id: "misfit-tile", tile: name, text });
}
