import type { Grid } from "@gridwave/core";
import { problems, rowsOf } from "@gridwave/formats/problems";
import { FIELDS } from "./heights";
import { randomEdges, scatteredWalls } from "./maps";

export interface ApiRequest {
  path: string;
  body: string;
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
