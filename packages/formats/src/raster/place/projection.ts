import { quote } from "@gridwave/core/checks";
import proj4 from "proj4";
import { InputError, type Message } from "../../text/message";

export type Point = [x: number, y: number];

/** Converts between a file's coordinates and WGS 84 longitude and latitude. */
export interface Projection {
  readonly notes: readonly Message[];
  readonly isInFeet: boolean;
  /** How far x runs before the world repeats. */
  readonly period: number;
  toLonLat(point: Point): Point;
  fromLonLat(point: Point): Point;
}

/** Common systems of elevation data beyond those that proj4 knows. All are on the GRS 80 ellipsoid. */
function definitionOf(code: number): string | undefined {
  if (code === 4258 || code === 4283 || code === 4737) return "+proj=longlat";
  if (code >= 26901 && code <= 26923) return `+proj=utm +zone=${code - 26900}`;
  if (code >= 25828 && code <= 25838) return `+proj=utm +zone=${code - 25800}`;
  if (code === 5179)
    return "+proj=tmerc +lat_0=38 +lon_0=127.5 +k=0.9996 +x_0=1000000 +y_0=2000000";
  if (code >= 5185 && code <= 5188) {
    return `+proj=tmerc +lat_0=38 +lon_0=${125 + 2 * (code - 5185)} +k=1 +x_0=200000 +y_0=600000`;
  }
  return undefined;
}

/** The projection for `EPSG:N` or well-known text. */
export async function projectionOf(crs: string, _near: Point): Promise<Projection> {
  const definition = definitionOf(Number(/^EPSG:(\d+)$/.exec(crs)?.[1]));
  try {
    const converter = proj4(definition ? `${definition} +ellps=GRS80` : crs, "EPSG:4326");
    return {
      notes: [],
      isInFeet: false,
      period: crs === "EPSG:4326" ? 360 : Infinity,
      toLonLat: (point) => converter.forward(point),
      fromLonLat: (point) => converter.inverse(point),
    };
  } catch {
    throw new InputError({
      id: "bad-crs",
      text: `the coordinate system ${quote(crs)} is not one that gridwave knows; put its well-known text in a .prj file beside the input`,
    });
  }
}
