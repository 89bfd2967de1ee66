import type { Scenes } from "@gridwave/formats/scenes";
import type { Point } from "../../canvas/viewport";
import type { Replay } from "../../search/replay";
import { clearBow, MAX_EDGES } from "./edges";

/** Vertices in bands from top to bottom: one for each depth, and a last for those not reached. */
export interface GraphLayout {
  readonly width: number;
  readonly height: number;
  readonly x: Float32Array;
  readonly y: Float32Array;
  /** The top of each band, and then the bottom of the last. */
  readonly bands: Float32Array;
  /** How each edge bows to miss the other vertices. Empty for a graph too crowded for that. */
  readonly bows: Float32Array;
}

/** Room at the left for the bands' names. A vertex takes about one unit. */
const GUTTER = 1.9;
const BAND_MARGIN = 0.15;
const MAX_AVOIDED = 100;

/** Within a band the vertices keep the queue's order, so the edges that BFS took do not cross. */
export function layOut(
  { order, layers, turns }: Replay,
  { edges, directed }: Scenes["depths"],
): GraphLayout {
  const count = turns.length;
  const unreached = turns.map((_, vertex) => vertex).filter((vertex) => turns[vertex] === 0);
  const bandCount = layers.length + Math.sign(unreached.length);
  const bandAt = (band: number): Int32Array =>
    band < layers.length ? order.subarray(layers[band - 1] ?? 0, layers[band]) : unreached;

  let widest = 0;
  for (let band = 0; band < bandCount; band++) widest = Math.max(widest, bandAt(band).length);
  const perLine = Math.min(widest, Math.max(14, Math.ceil(1.4 * Math.sqrt(count))));
  const span = Math.max(1.2 * perLine, Math.min(7, 2.2 * perLine), 5);

  const [x, y] = [new Float32Array(count), new Float32Array(count)];
  const bands = new Float32Array(bandCount + 1);
  for (let band = 0; band < bandCount; band++) {
    const vertices = bandAt(band);
    const across = Math.min(perLine, vertices.length);
    vertices.forEach((vertex, at) => {
      x[vertex] = GUTTER + (((at % across) + 0.5) * span) / across;
      y[vertex] = bands[band] + BAND_MARGIN + Math.floor(at / across) + 0.5;
    });
    bands[band + 1] = bands[band] + Math.ceil(vertices.length / across) + 2 * BAND_MARGIN;
  }

  const [width, height] = [GUTTER + span, bands[bandCount]];
  const isInside = (point: Point): boolean =>
    point.x < width && point.x > GUTTER / 2 && point.y > 0 && point.y < height;
  const isSparse = count <= MAX_AVOIDED && edges.length <= 2 * MAX_EDGES;
  const places = isSparse ? Array.from(x, (_, vertex) => ({ x: x[vertex], y: y[vertex] })) : [];
  const bows = Float32Array.from({ length: isSparse ? edges.length / 2 : 0 }, (_, edge) => {
    const [u, v] = edges.subarray(2 * edge, 2 * edge + 2);
    const others = places.filter((_, vertex) => vertex !== u && vertex !== v);
    return clearBow(places[u], places[v], directed, others, isInside);
  });
  return { width, height, x, y, bands, bows };
}
