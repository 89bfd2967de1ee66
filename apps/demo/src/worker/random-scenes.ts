import { type Cell, cellAt, type Grid, type Size } from "@gridwave/core";
import type { ProblemName } from "@gridwave/formats/problems";
import type { GridScene, Scenes } from "@gridwave/formats/scenes";
import { Random } from "@gridwave/judge/random";

/** Whole heights from 0 to `top`: smooth noise, with finer and fainter noise on top of it. */
export function hills({ rows, cols }: Size, top: number, random: Random): Grid {
  const heights = new Float64Array(rows * cols);
  const ease = (part: number): number => part * part * (3 - 2 * part);
  for (let span = Math.max(rows, cols, 6) / 4; span >= 1; span /= 2) {
    const across = Math.ceil(cols / span) + 1;
    const knots = Float32Array.from({ length: across * (Math.ceil(rows / span) + 1) }, () =>
      random.fraction(),
    );
    for (let cell = 0; cell < heights.length; cell++) {
      const [y, x] = [Math.floor(cell / cols) / span, (cell % cols) / span];
      const knot = Math.floor(y) * across + Math.floor(x);
      const [down, right] = [ease(y % 1), ease(x % 1)];
      const upper = knots[knot] * (1 - right) + knots[knot + 1] * right;
      const lower = knots[knot + across] * (1 - right) + knots[knot + across + 1] * right;
      heights[cell] += span * (upper * (1 - down) + lower * down);
    }
  }
  const low = heights.reduce((a, b) => Math.min(a, b));
  const spread = heights.reduce((a, b) => Math.max(a, b)) - low || 1;
  return {
    rows,
    cols,
    values: heights.map((height) => Math.round(((height - low) / spread) * top)),
  };
}

/** Walls on a share of the cells, but not on the ends. */
export function scattered(size: Size, share: number, ends: Cell[], random: Random): Grid {
  const { rows, cols } = size;
  const values = new Uint8Array(rows * cols).map(() => Number(random.chance(share)));
  for (const { row, col } of ends) values[row * cols + col] = 0;
  return { rows, cols, values };
}

function randomBoard({ grid }: GridScene, random: Random): GridScene {
  const [from, to] = [0, 1].map(() => cellAt(grid.cols, random.int(0, grid.values.length - 1)));
  return { grid: scattered(grid, 0.2, [from, to], random), from, to };
}

function randomEdges(vertexCount: number, random: Random): Int32Array {
  const pairs = new Map<number, number[]>();
  for (let tries = 0; tries < 1.4 * vertexCount; tries++) {
    const [u, v] = [0, 1].map(() => random.int(0, vertexCount - 1));
    if (u !== v) pairs.set(Math.min(u, v) * vertexCount + Math.max(u, v), [u, v]);
  }
  return Int32Array.from([...pairs.values()].flat());
}

/** New contents for a scene, at its size and with its options. */
export const randomScenes: {
  [Name in ProblemName]: (scene: Scenes[Name], seed: number) => Scenes[Name];
} = {
  "min-range"(scene, seed) {
    const top = Math.min(200, Math.max(9, scene.grid.rows + scene.grid.cols));
    return { ...scene, grid: hills(scene.grid, top, new Random(seed)) };
  },
  "wall-break": (scene, seed) => ({
    ...scene,
    grid: scattered(scene.grid, 0.35, [scene.from, scene.to], new Random(seed)),
  }),
  knight: (scene, seed) => randomBoard(scene, new Random(seed)),
  depths: (scene, seed) => ({ ...scene, edges: randomEdges(scene.vertexCount, new Random(seed)) }),
};
