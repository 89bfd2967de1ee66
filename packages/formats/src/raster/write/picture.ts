import { encode } from "fast-png";
import { routePicture } from "../../paint/picture";
import { heightPixels, type Pixels, tintCells, tintTimes, wallPixels } from "../../paint/pixels";
import { wholeRoute } from "../../problems/unit";
import type { Raster } from "../raster";
import type { FoundRoute, RouteWriter, TimesWriter } from "./writer";
import { stopsOf } from "./writer";

export function pngWriter({ grid }: Raster): RouteWriter {
  const usualGround = (route: FoundRoute): Pixels => {
    if ("range" in route) return heightPixels(grid, route);
    return "minutes" in route ? heightPixels(grid) : wallPixels(grid);
  };
  return (route, ground, question) => {
    const marked = "broken" in route ? route.broken : stopsOf(route);
    const pixels = ground?.() ?? usualGround(route);
    const path = wholeRoute(route.path, question);
    if (question) tintCells(pixels, question, path);
    return [encode(routePicture(pixels, path, marked, question))];
  };
}

export function bandsWriter({ grid }: Raster): TimesWriter {
  return ({ minutes, limits, from }) => {
    // No height is in an empty band, so all the relief is grey.
    const pixels = heightPixels(grid, { low: Infinity, high: -Infinity });
    tintTimes(pixels, minutes, limits);
    return [encode(routePicture(pixels, [], from))];
  };
}
