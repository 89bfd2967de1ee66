import { encode } from "fast-png";
import { routePicture } from "../../paint/picture";
import { heightPixels, type Pixels, wallPixels } from "../../paint/pixels";
import type { Raster } from "../raster";
import type { FoundRoute, RouteWriter } from "./write";

export function pngWriter({ grid }: Raster): RouteWriter {
  const usualGround = (route: FoundRoute): Pixels => {
    if ("range" in route) return heightPixels(grid, route);
    return "minutes" in route ? heightPixels(grid) : wallPixels(grid);
  };
  return (route, ground) => {
    const marked = "broken" in route ? route.broken : [];
    return [encode(routePicture(ground?.() ?? usualGround(route), route.path, marked))];
  };
}
