import { Option } from "commander";
import {
  BOX,
  CELL,
  filesFlag,
  flag,
  LON_LAT,
  MOVES,
  PERCENT,
  POSITIVE,
  SLOPE,
  several,
} from "../flags";
import { heightUnitFlag } from "./grid-input";
import type { Stop } from "./solve-command";

/** Where and how fast a walker can go, for `trail` and `reach`. */
export function walkerFlags(): Option[] {
  return [
    flag("--max-grade <PERCENT>", "the steepest leg allowed, up or down", PERCENT),
    flag(
      "--max-slope <PERCENT>",
      "keep off steeper ground, or none (default: 100, which is 45°)",
      SLOPE,
    ),
    new Option("--cross-water", "walk on level areas of 1 km² or more, which are taken as water"),
    flag("--moves <N>", "8 or 16 directions from a cell (default: 16)", MOVES),
    filesFlag("--avoid <FILE>", "keep off these GeoJSON polygons and lines; repeatable"),
    new Option("--friction <FILE>", "a grid like the heights, whose values multiply the time"),
    flag("--bbox <W,S,E,N>", "keep within these longitudes and latitudes", BOX),
    flag("--cell-size <M>", "a cell's side in metres (default: from the georeference)", POSITIVE),
    heightUnitFlag(),
  ];
}

/** Both fill one list, so that the stops keep the order in which they were typed. */
export function viaFlags(): Option[] {
  const byCell = flag("--via <ROW,COL>", "a stop on the way; repeatable", several<Stop>(CELL));
  const byPlace = flag(
    "--via-lonlat <LON,LAT>",
    "a stop, on a georeferenced file",
    several(LON_LAT),
  );
  byPlace.attributeName = () => byCell.attributeName();
  return [byCell, byPlace];
}
