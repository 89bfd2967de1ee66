import type { Grid } from "@gridwave/core";
import { Random } from "@gridwave/judge/random";

/** Walls at random, but never on the two corners. */
export function scatteredWalls(side: number, density: number, seed: number): Grid<Uint8Array> {
  const random = new Random(seed);
  const values = Uint8Array.from({ length: side * side }, () => (random.chance(density) ? 1 : 0));
  values[0] = 0;
  values[values.length - 1] = 0;
  return { rows: side, cols: side, values };
}

/** Overlapping blocks with streets left between them. */
export function city(side: number, seed: number): Grid<Uint8Array> {
  const random = new Random(seed);
  const values = new Uint8Array(side * side);
  for (let block = 0; block < (side * side) / 900; block++) {
    const [height, width] = [random.int(6, 30), random.int(6, 30)];
    const corner = random.int(0, side - height) * side + random.int(0, side - width);
    for (let row = 0; row < height; row++)
      values.fill(1, corner + row * side, corner + row * side + width);
  }
  return { rows: side, cols: side, values };
}

/** A perfect maze with corridors seven cells wide, by recursive division. */
export function maze(side: number, seed: number): Grid<Uint8Array> {
  const room = 8;
  const random = new Random(seed);
  const values = new Uint8Array(side * side);
  // Cuts across the longer axis. An axis is its first room, its room count and its stride.
  type Axis = readonly [first: number, count: number, stride: number];
  const divide = (a: Axis, b: Axis): void => {
    const [[first, count, stride], along] = a[1] >= b[1] ? [a, b] : [b, a];
    if (count < 2) return;
    const cut = random.int(1, count - 1);
    const door = along[0] + random.int(0, along[1] - 1);
    for (let at = along[0] * room; at < (along[0] + along[1]) * room; at++) {
      const isDoor = Math.floor(at / room) === door && at % room < room - 1;
      if (!isDoor) values[((first + cut) * room - 1) * stride + at * along[2]] = 1;
    }
    divide([first, cut, stride], along);
    divide([first + cut, count - cut, stride], along);
  };
  divide([0, side / room, side], [0, side / room, 1]);
  return { rows: side, cols: side, values };
}

/** The cost of a road, grass, forest and swamp in `countryside`. Water, 4, is a wall. */
export const TILE_PRICES = { 0: 1, 1: 2, 2: 4, 3: 8 };

/** Overlapping patches of each kind of tile on grass, crossed by a few roads. */
export function countryside(side: number, seed: number): Grid<Uint8Array> {
  const random = new Random(seed);
  const values = new Uint8Array(side * side).fill(1);
  const paint = (height: number, width: number, tile: number): void => {
    const corner = random.int(0, side - height) * side + random.int(0, side - width);
    for (let row = 0; row < height; row++)
      values.fill(tile, corner + row * side, corner + row * side + width);
  };
  for (let patch = 0; patch < (side * side) / 150; patch++)
    paint(random.int(2, 16), random.int(2, 16), random.int(1, 4));
  for (let road = 0; road < (side * side) / 4000; road++) {
    paint(1, random.int(16, 64), 0);
    paint(random.int(16, 64), 1, 0);
  }
  return { rows: side, cols: side, values };
}

/** A cost for each cell, anywhere from 1 to 10. */
export function randomCosts(side: number, seed: number): Grid<Float64Array> {
  const random = new Random(seed);
  const values = new Float64Array(side * side).map(() => 1 + 9 * random.fraction());
  return { rows: side, cols: side, values };
}

/** Distinct random edges `[u, v]` with `u < v`. */
export function randomEdges(vertexCount: number, count: number, seed: number): [number, number][] {
  const random = new Random(seed);
  const keys = new Set<number>();
  while (keys.size < count) {
    const [u, v] = [random.int(0, vertexCount - 1), random.int(0, vertexCount - 1)];
    if (u < v) keys.add(u * vertexCount + v);
  }
  return [...keys].map((key) => [(key / vertexCount) | 0, (key % vertexCount) | 0]);
}
