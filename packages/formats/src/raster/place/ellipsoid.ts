import type { Point } from "./georeference";

/** The radii at the equator and at the poles, in metres. */
export type Ellipsoid = Readonly<Record<"a" | "b", number>>;

export const WGS_84: Ellipsoid = { a: 6_378_137, b: 6_356_752.314245 };

/** A place on an ellipsoid as metres from its centre. */
export function inSpace(lonLat: Point, { a, b }: Ellipsoid): number[] {
  const [lon, lat] = lonLat.map((degrees) => (degrees * Math.PI) / 180);
  const scale = Math.hypot(a * Math.cos(lat), b * Math.sin(lat));
  const ring = (a * a * Math.cos(lat)) / scale;
  return [ring * Math.cos(lon), ring * Math.sin(lon), (b * b * Math.sin(lat)) / scale];
}
