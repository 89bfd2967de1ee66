import { ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { type CellSize, type Grid, type TrailOptions, trailPath } from "@gridwave/core";
import { gridReader, terrainOf } from "@gridwave/formats/raster";
import { Random } from "@gridwave/judge/random";
import { FIELDS } from "../inputs/heights";
import { randomEnds } from "../inputs/queries";
import { inFloods, seeds, timeOnce } from "../measure";
import { runMetered, scratchFile } from "../processes";
import { figure, floodsRow, type Row, type Suite } from "../report";

const QUESTIONS: Record<string, Partial<TrailOptions>> = {
  "time, 16 moves": {},
  "time, no turn cost": { turnCost: 0 },
  "time, 8 moves": { moves: 8 },
  "length under a 30% grade": { minimize: "length", maxGrade: 30 },
  climb: { minimize: "climb" },
  peak: { minimize: "peak" },
};

/** Each seed is a trip between two random cells. */
function* trips(name: string, grid: Grid, cellSize: CellSize): Generator<Row> {
  const side = Math.round(Math.sqrt(grid.values.length));
  for (const [question, options] of Object.entries(QUESTIONS)) {
    const timeOf = (seed: number): number => {
      const ends = randomEnds(grid, new Random(seed));
      return timeOnce(() => trailPath(grid, { ...ends, cellSize, ...options }));
    };
    seeds(3).forEach(timeOf);
    const isDefault = Object.keys(options).length === 0;
    const timings = seeds(61).map((seed) => inFloods(side, () => timeOf(seed)));
    yield floodsRow(`${name}, ${question}`, timings, isDefault ? 10 : undefined);
  }
}

/** From corner to corner, which visits nearly every cell. */
function wholeTile(): Row {
  const heights = Int16Array.from(FIELDS.terrain(3601, 1).values, (height) => height / 2);
  const file = scratchFile("N37E127.hgt", Buffer.from(heights.buffer).swap16());
  let peak = NaN;
  const milliseconds = timeOnce(() => (peak = runMetered(["trail", file]).megabytes));
  return {
    work: "gridwave trail across a 3601² .hgt tile, peak memory",
    value: peak,
    unit: " MB",
    atMost: 500,
    detail: `${figure(milliseconds / 1000)} s`,
  };
}

/** Straight up and down an even slope of 20%, under a limit of 10%. */
function* evenSlopes(): Generator<Row> {
  const [rows, cols] = [200, 600];
  const values = Float64Array.from(
    { length: rows * cols },
    (_, cell) => 2 * Math.floor(cell / cols),
  );
  const [low, high] = [5, rows - 5].map((row) => ({ row, col: cols / 2 }));
  for (const minimize of ["time", "length"] as const) {
    for (const [way, from, to] of [
      ["up", low, high],
      ["down", high, low],
    ] as const) {
      const [trail, saw] = [undefined, 0].map((turnCost) =>
        trailPath(
          { rows, cols, values },
          { from, to, cellSize: 10, maxGrade: 10, minimize, turnCost },
        ),
      );
      ok(trail.status === "found" && saw.status === "found");
      const slower = figure(Math.round(1e4 * (trail.minutes / saw.minutes - 1)) / 100);
      const detail = `${slower}% slower than the ${saw.switchbacks} with no turn cost`;
      yield {
        work: `an even slope, ${minimize}, ${way}`,
        value: trail.switchbacks,
        unit: " switchbacks",
        atMost: 6,
        detail,
      };
    }
  }
}

export const suite: Suite = {
  title: "Trails",
  async *rows(files) {
    const heightmaps = files.filter((name) => !name.endsWith(".map"));
    for (const name of heightmaps) {
      const raster = await gridReader("trail", { name })(readFileSync(name));
      const { grid, cellSize } = await terrainOf(raster);
      yield* trips(basename(name), grid, cellSize);
    }
    if (heightmaps.length === 0) yield* trips("terrain 460²", FIELDS.terrain(460, 1), 80);
    yield* evenSlopes();
    yield wholeTile();
  },
};
