import { gridFrom } from "@gridwave/core";
import { timesWriter } from "../src/raster";
import { bytesOf, readSample } from "./files";

const _ = -1;
/** A ring with an island in its hole, which has a hole too, and a cell that touches by a corner. */
export const MINUTES = [
  [9, 9, 9, 9, 9, 9, 9, _],
  [9, _, _, _, _, _, 9, _],
  [9, _, 0, 1, 2, _, 9, _],
  [9, _, 1, _, 2.5, _, 9, _],
  [9, _, 2, 3, 4, _, 9, _],
  [9, _, _, _, _, _, 9, _],
  [9, 9, 9, 9, 9, 9, 9, _],
  [_, _, _, _, _, _, _, 9],
];
export const TIMES = { minutes: gridFrom(MINUTES), limits: [5, 10], from: [{ row: 2, col: 2 }] };
export const grid = gridFrom(MINUTES.map((row) => row.map(() => 100)));
export const at = (crs, x0, y0, size = 30, turn = {}) => ({
  grid,
  georeference: { x0, y0, xPerCol: size, yPerRow: -size, crs, ...turn },
});
const like = async (name) => ({ grid, georeference: (await readSample(name)).georeference });
export const joined = (pieces) => Buffer.concat([...pieces].map(bytesOf));
export const saved = async (name, raster) => joined((await timesWriter(name)(raster))(TIMES));

export const PLACES = {
  "an EPSG code": () => at("EPSG:32612+5703", 320_000, 4_120_000),
  degrees: () => at("EPSG:4326", 127, 37, 0.001),
  "a rotated grid": () => at("EPSG:32612", 320_000, 4_120_000, 24, { xPerRow: 18, yPerCol: 18 }),
  "a grid with south up": () => at("EPSG:32612", 320_000, 4_120_000, 30, { yPerRow: 30 }),
  "a proj4 definition": () => at("+proj=utm +zone=33 +south +datum=WGS84", 500_000, 8_000_000),
  "the antimeridian": () => at("EPSG:32760", 819_340, 8_140_000),
  "a pole": () => at("EPSG:3031", -100, 100),
  "Esri's text": () => like("datum-5174.asc"),
  "Esri's polar text": () => like("polar-prj-3413.asc"),
  "ArcInfo's lines": () => like("oldprj.asc"),
  "a GeoTIFF's own keys": () => like("epsg-custom.tif"),
  "a code in feet": () => like("epsg-2227.tif"),
};
