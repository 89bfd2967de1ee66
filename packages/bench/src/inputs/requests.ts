import type { Barrier, Cell, Grid } from "@gridwave/core";
import { problems } from "@gridwave/formats/problems";
import { rowsOf } from "@gridwave/formats/text";
import { Random } from "@gridwave/judge/random";
import { FIELDS, shapeOf } from "./heights";
import { randomEdges, scatteredWalls } from "./maps";

export interface ApiRequest {
  path: string;
  body: string;
  /** Whether to send it with no Content-Length. */
  isChunked?: boolean;
}

export const json = (problem: string, body: object): ApiRequest => ({
  path: `/v1/${problem}`,
  body: JSON.stringify(body),
});

/** An ordinary request to each route, of about `side`² cells, squares or edges. */
export const ORDINARY: Record<string, (side: number) => ApiRequest> = {
  "min-range": (side) => json("min-range", { grid: rowsOf(FIELDS.noise(side, 1)) }),
  "wall-break": (side) => json("wall-break", { grid: rowsOf(scatteredWalls(side, 0.3, 1)) }),
  knight: (side) => json("knight", { rows: side, cols: side }),
  depths: (side) => graph(side ** 2 / 2, side ** 2),
  path: (side) => json("path", { grid: rowsOf(FIELDS.noise(side, 1)), costs: "values" }),
  trail: (side) => json("trail", { grid: rowsOf(FIELDS.terrain(side, 1)), cellSize: 30 }),
};

function graph(vertexCount: number, count: number): ApiRequest {
  return json("depths", { vertexCount, edges: randomEdges(vertexCount, count, 1) });
}

/** Heights to eleven decimals, which bring a grid of 2^20 cells close to the limit on bytes. */
function longHeights(): Grid {
  const grid = FIELDS.percolation(1024, 1);
  return { ...grid, values: grid.values.map((value) => Number(value.toFixed(11))) };
}

/** One corridor whose route is just inside the limit on its length. */
function longRoute(): number[][] {
  return Array.from({ length: 1024 }, (_, row) =>
    Array.from({ length: 1024 }, (_, col) =>
      row % 2 && row < 248 && col !== (row % 4 === 1 ? 1023 : 0) ? 1 : 0,
    ),
  );
}

/** No-data shuts off the goal, so the search goes on finding routes with fewer breaks. */
function sealedGoal(): number[][] {
  const rows = rowsOf(scatteredWalls(1024, 0.5, 1));
  rows[1022].fill(NaN);
  return rows;
}

const filled = (
  rows: number,
  cols: number,
  valueAt: (row: number, col: number) => number,
): number[][] =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => valueAt(row, col)),
  );

/** Adds noise below 1, with as many decimals as fit the limit on bytes. */
function noisy(rows: number[][]): number[][] {
  const random = new Random(1);
  return rows.map((row) => row.map((value) => Number((value + random.fraction()).toFixed(12))));
}

const fractions = (rows: number, cols: number): number[][] => noisy(filled(rows, cols, () => 0));

const serpentine = (): number[][] =>
  filled(1023, 1023, (row, col) => (row % 2 && col !== (row % 4 === 1 ? 1022 : 0) ? 1 : 0));

/** Rings the bottom-right cell with no-data, so that a search visits all that it can. */
function sealed(rows: number[][]): number[][] {
  rows[rows.length - 2].fill(NaN, -2);
  rows[rows.length - 1].fill(NaN, -2, -1);
  return rows;
}

const manyCells = (count: number, top: number): Cell[] =>
  Array.from({ length: count }, (_, at) => ({ row: top + (at >> 9), col: 2 * (at & 511) }));

const INNER_ENDS = { from: { row: 256, col: 256 }, to: { row: 766, col: 766 } };

function noisyMaze(): { grid: number[][]; from: Cell; to: Cell } {
  const { grid, from, to } = shapeOf("noisy maze", 1023, 1);
  const shortened = grid.values.map((value) => Number(value.toFixed(12)));
  return { from, to, grid: rowsOf({ ...grid, values: shortened }) };
}

function manyEnds(): ApiRequest {
  const grid = filled(1024, 1024, (row, col) => (row === 512 ? -1 : 1.03125 + ((row * col) % 7)));
  const ends = { from: manyCells(2 ** 16, 0), to: manyCells(2 ** 16, 513) };
  return json("path", { ...ends, grid, costs: "values", diagonal: "always", closest: true });
}

const padded = ({ path, body }: ApiRequest): ApiRequest => ({ path, body: body.padEnd(2 ** 24) });

/** From the most starts, a search of every cell for goals in a wall, and then for the closest. */
function fruitless(rows: number, options: object): ApiRequest {
  const grid = fractions(rows, 1024).map((row) => row.map((cost) => Number(cost.toFixed(9))));
  for (const row of grid.slice(-4)) row.fill(-1);
  for (const row of grid) row.fill(-1, -4);
  const query = { from: manyCells(2 ** 14, 0), closest: true, ...options };
  return padded(json("path", { grid, costs: "values", diagonal: "always", ...query }));
}

/** Lanes that cost next to nothing lead everywhere, and each cell beside them is left in the queue. */
function lanes(options: object, width = 1, cheap = 1e-6): ApiRequest {
  const random = new Random(1);
  const grid = filled(1024, 1024, (row, col) => {
    const isLane = row % (2 * width + 1) < width || col < width;
    return row === 959 ? -1 : isLane ? cheap : Number((1e5 + 1e5 * random.fraction()).toFixed(6));
  });
  return padded(
    json("path", { grid, costs: "values", diagonal: "always", closest: true, ...options }),
  );
}

/** The most goals for `within`. They are in two corners, so the box round them is the grid. */
function nearGoals(rows: number): object {
  return { within: 1, to: [...manyCells(63, rows - 1), { row: 0, col: 1023 }] };
}

/** The most barriers and avoided cells. */
function closures(): { barriers: Barrier[]; avoid: Cell[] } {
  const beside = ({ row, col }: Cell): Cell => ({ row, col: col + 1 });
  const barriers = manyCells(2 ** 14, 40).map((from) => ({ from, to: beside(from) }));
  return { barriers, avoid: manyCells(2 ** 14, 80) };
}

/** Stops, to and fro between a cell and the first. */
const toAndFro = (length: number, far: Cell): Cell[] =>
  Array.from({ length }, (_, at) => (at % 2 ? { row: 0, col: 0 } : far));

function rough(side: number, options: object): ApiRequest {
  const [grid, friction] = [fractions(side, side), noisy(filled(side, side, () => 1))];
  return padded(json("trail", { grid, friction, cellSize: 1, maxSlope: "none", ...options }));
}

/** Each stage follows one winding corridor, whose length is inside the limit on a route. */
function winding(side: number, stops: number): ApiRequest {
  const far = { row: 2 * Math.floor(Math.min((side - 1) / 2, 128_000 / side)), col: 5 };
  const grid = filled(side, side, (row, col) =>
    row > far.row || (row % 2 && col !== (row % 4 === 1 ? side - 1 : 0)) ? NaN : 0.5,
  );
  const via = toAndFro(stops + 1, far);
  return padded(json("trail", { grid, to: via.pop(), via, cellSize: 1, minimize: "climb" }));
}

const listOf = (count: number, item: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => item(at)).join();

/** The requests that take the most memory of those that the server parses, and their statuses. */
export const HEAVIEST: Record<string, [status: number, make: () => ApiRequest]> = {
  "1024² percolation, diagonal, as 15 MB of JSON": [
    200,
    () => json("min-range", { grid: rowsOf(longHeights()), diagonal: "always" }),
  ],
  "the same grid as text": [
    200,
    () => ({ path: "/v1/min-range", body: problems["min-range"].print({ grid: longHeights() }) }),
  ],
  "1024² gauntlet, route too long": [
    422,
    () => json("min-range", { grid: rowsOf(FIELDS.gauntlet(1024, 1)), diagonal: "always" }),
  ],
  "1023² noisy maze as 15 MB of JSON, inner ends, open-corners": [
    200,
    () => json("min-range", { ...noisyMaze(), diagonal: "open-corners" }),
  ],
  "the same, always and maxStep, sent in chunks": [
    200,
    () => ({
      ...json("min-range", { ...noisyMaze(), diagonal: "always", maxStep: 0.95 }),
      isChunked: true,
    }),
  ],
  "the same maze as text, with a character outside Latin-1": [
    200,
    () => {
      const lines = noisyMaze().grid.map((row) => row.join(" "));
      return { path: "/v1/min-range", body: `${lines.join("\n")}\u3000` };
    },
  ],
  "1023² noisy serpentine, inner ends, route too long": [
    422,
    () => json("min-range", { grid: noisy(serpentine()), ...INNER_ENDS }),
  ],
  "262,000 × 4 fractions, always, maxStep 0.9, route too long": [
    422,
    () => json("min-range", { grid: fractions(262_000, 4), diagonal: "always", maxStep: 0.9 }),
  ],
  "4 × 262,000 fractions, route too long": [
    422,
    () => json("min-range", { grid: fractions(4, 262_000), diagonal: "open-corners" }),
  ],
  "1023² serpentine, goal sealed, K = 1000, always": [
    422,
    () => json("wall-break", { grid: sealed(serpentine()), maxBreaks: 1000, diagonal: "always" }),
  ],
  "the same, with walls of fractions as 8 MB of JSON": [
    422,
    () => {
      const grid = serpentine().map((row) => row.map((wall) => wall * 0.123456789012));
      return json("wall-break", { grid: sealed(grid), maxBreaks: 1000, diagonal: "always" });
    },
  ],
  "path, 1024² fractions as costs, goal sealed, closest": [
    200,
    () =>
      json("path", {
        grid: sealed(fractions(1024, 1024)),
        costs: "values",
        diagonal: "always",
        closest: true,
      }),
  ],
  "the same, with costs that span eight orders of magnitude": [
    200,
    () => {
      const spread = (cost: number): number => Number((10 ** (8 * cost)).toPrecision(9));
      const grid = sealed(fractions(1024, 1024).map((row) => row.map(spread)));
      return padded(json("path", { grid, costs: "values", diagonal: "always", closest: true }));
    },
  ],
  "path, 1024², cheap lanes between dear rows, so that two thirds wait": [200, () => lanes({})],
  "the same, with barriers and avoided cells": [200, () => lanes(closures())],
  "the same, for a 2×2 unit": [200, () => lanes({ size: 2 }, 2)],
  "the same, with costs that suit buckets": [200, () => lanes({}, 1, 500)],
  "path, 65,536 starts and as many goals, walled apart, closest": [200, manyEnds],
  "the same, padded to the limit on bytes": [200, () => padded(manyEnds())],
  "path, 1024², 16,384 each of starts, goals, barriers and avoided cells": [
    200,
    () => fruitless(1024, { ...closures(), to: manyCells(2 ** 14, 80) }),
  ],
  "path, 1024², a 2×2 unit, within 1 of 64 hidden goals": [
    200,
    () => fruitless(1024, { ...nearGoals(1024), size: 2, avoid: manyCells(2 ** 12, 200) }),
  ],
  "path, 128 × 1024, turnCost, barriers, avoid, within 1 of 64 hidden goals": [
    200,
    () => fruitless(128, { ...nearGoals(128), ...closures(), turnCost: 9 }),
  ],
  "trail, 1024² fractions, lowest pass, grade too low": [
    200,
    () =>
      json("trail", { grid: fractions(1024, 1024), cellSize: 1, minimize: "peak", maxGrade: 1 }),
  ],
  "trail, 65,536 × 16 with a size for each row, goal sealed": [
    200,
    () => {
      const sides = Array.from({ length: 2 ** 16 }, (_, row) => 1 + (row % 9));
      const cellSize = { width: sides, height: sides };
      return json("trail", { grid: sealed(fractions(2 ** 16, 16)), cellSize, minimize: "climb" });
    },
  ],
  // On rough ground, dear turns leave most headings in the queue.
  "trail, 512², friction, turnCost 1000, memory spent": [
    422,
    () => rough(512, { turnCost: 1000, maxGrade: 40 }),
  ],
  "trail, 512², friction, least climb, 16 stops, work spent": [
    422,
    () => rough(512, { minimize: "climb", via: toAndFro(16, { row: 511, col: 511 }) }),
  ],
  "trail, 512², 16 stops along a winding corridor, route too long": [422, () => winding(512, 16)],
  "the same, 1024²": [422, () => winding(1024, 16)],
  "trail, 1024², least climb, 16 stops close together": [
    200,
    () => {
      const [to, ...via] = toAndFro(17, { row: 9, col: 9 });
      const grid = fractions(1024, 1024);
      return padded(json("trail", { grid, to, via, cellSize: 30, minimize: "climb" }));
    },
  ],
  "a route of 129,000 cells": [200, () => json("wall-break", { grid: longRoute(), maxBreaks: 0 })],
  "1024² half walls, K = 1000, work spent": [
    422,
    () => json("wall-break", { grid: sealedGoal(), maxBreaks: 1000 }),
  ],
  "250,000 edges": [200, () => graph(2 ** 18, 250_000)],
  "260,000 blocked squares": [
    200,
    () => {
      const blocked = listOf(260_000, (at) => `{"row":${9 + (at >> 9)},"col":${at & 511}}`);
      return { path: "/v1/knight", body: `{"rows":1024,"cols":1024,"blocked":[${blocked}]}` };
    },
  ],
  "260,000 objects and 780,000 fractions, refused": [
    400,
    () => ({
      path: "/v1/min-range",
      body: `{"grid":[${listOf(1_040_000, (at) => (at % 4 ? `${at}.12345678901` : "{}"))}]}`,
    }),
  ],
};
