import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { MINUTES, PLACES, saved } from "../../../test/times";
import { locatorOf } from "../index";

const hasGdal = spawnSync("ogrinfo", ["--version"]).status === 0;
if (!hasGdal && !process.env.CI) console.warn("SKIPPED: the tests against GDAL need gdal-bin");

describe.skipIf(!hasGdal && !process.env.CI)("GDAL", () => {
  const cwd = mkdtempSync(join(tmpdir(), "gridwave-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const gdal = (program, args, input = "") => {
    const { stdout, stderr } = spawnSync(program, args, { cwd, input, encoding: "utf8" });
    expect(stderr).toBe("");
    return stdout;
  };

  test.each(Object.keys(PLACES))("finds the times and valid outlines: %s", async (place) => {
    const raster = await PLACES[place]();
    for (const name of ["a.tif", "a.geojson"])
      writeFileSync(join(cwd, name), await saved(name, raster));
    const { lonLatOf } = await locatorOf(raster);
    const places = MINUTES.flatMap((cells, row) => cells.map((_, col) => lonLatOf({ row, col })));
    const lines = places.map((lonLat) => `${lonLat.join(" ")}\n`).join("");
    const times = gdal("gdallocationinfo", ["-wgs84", "-valonly", "a.tif"], lines);
    expect(times.trim().split("\n").map(Number)).toEqual(MINUTES.flat());

    const holds = places.map((lonLat) => `ST_Intersects(geometry, MakePoint(${lonLat}, 4326))`);
    const sql = `SELECT minutes, ST_IsValid(geometry), ST_IsPolygonCCW(geometry), ${holds} FROM a`;
    const table = gdal("ogr2ogr", [
      "-f",
      "CSV",
      "/vsistdout/",
      "a.geojson",
      "-dialect",
      "sqlite",
      "-sql",
      sql,
    ]);
    const within = (limit) => MINUTES.flat().map((time) => Number(time >= 0 && time <= limit));
    expect(table.replaceAll('"', "").trim().split("\n").slice(1)).toEqual(
      [10, 5].map((limit) => [limit, 1, 1, ...within(limit)].join()),
    );
  });
});
