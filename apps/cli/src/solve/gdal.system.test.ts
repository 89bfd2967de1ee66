// The built command against GDAL: files that it writes are read, and it reads the files written.
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { sandbox } from "../../test/cli";
import { asc, hill } from "../../test/heights";
import { has } from "../../test/system";

const hasGdal = has("ogrinfo", "gdalwarp");

const SIDE = 70;
/** Noise along the top and right, enough to fill LZW's table below, and no-data between them. */
const heightAt = (row, col) =>
  row === 0 || col === SIDE - 1 || (row > 32 && col < SIDE - 2)
    ? 100 + ((row * 7919 + col * 104_729) % 9973) / 8
    : -9999;
const rows = Array.from({ length: SIDE }, (_, row) =>
  Array.from({ length: SIDE }, (_, col) => heightAt(row, col)).join(" "),
);
const DEM = `ncols ${SIDE}\nnrows ${SIDE}\nxllcorner 200000\nyllcorner 444000\ncellsize 30\nNODATA_value -9999\n${rows.join("\n")}\n`;

function withGdal(files) {
  const box = sandbox(files);
  const gdal = async (command, input = "") => {
    const [program, ...args] = command.split(" ");
    return (await execa(program, args, { cwd: box.cwd, input })).stdout;
  };
  return { ...box, gdal };
}

const routeIn = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));

describe.runIf(hasGdal)("GDAL", () => {
  test.each([
    ["-co COMPRESS=ZSTD -co PREDICTOR=3", "a.tif"],
    ["-co COMPRESS=LERC_ZSTD -co TILED=YES", "a.tif"],
    ["-co COMPRESS=LZW -co BLOCKYSIZE=70 -co ENDIANNESS=BIG -ot Float64", "a.tif"],
    [
      "-co COMPRESS=PACKBITS -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16 -co SPARSE_OK=YES",
      "a.tif",
    ],
    ["-a_nodata none -mask mask -co PROFILE=BASELINE", "a.tif"],
    ["-of AAIGrid", "a.asc"],
  ])("writes a grid with %s that is read and placed", async (options, name) => {
    const { gdal, run, read } = withGdal({ "dem.asc": DEM });
    await gdal(`gdal_translate -a_srs EPSG:5174 ${options} dem.asc ${name}`);
    expect(await run(`min-range ${name} --out route.csv`)).toMatchObject({
      exitCode: 0,
      stderr: "",
    });
    const route = routeIn(read("route.csv"));
    expect(route).toHaveLength(2 * SIDE - 1);
    expect(route.map(([, , value]) => value)).toEqual(
      route.map(([row, col]) => heightAt(row, col)),
    );
    const place = await gdal(`gdaltransform -t_srs EPSG:4326 -output_xy ${name}`, "0.5 0.5\n");
    expect(route[0].slice(3)).toEqual(
      place.split(" ").map((word) => expect.closeTo(Number(word), 4)),
    );
  });

  test.each([
    ["EPSG:26712+6358", "a.tif", 4_100_000, -1200 / 3937],
    ["EPSG:32612+8228 -co PROFILE=BASELINE", "a.tif", 4_100_000, 0.3048],
    ["EPSG:24047 -of AAIGrid", "a.asc", 1_900_000, 1],
  ])("writes a grid in %s whose place and heights are read", async (options, name, y, metres) => {
    const grid = `ncols 2\nnrows 1\nxllcorner 600000\nyllcorner ${y}\ncellsize 30\n100 101\n`;
    const { gdal, run, read } = withGdal({ "dem.asc": grid });
    await gdal(`gdal_translate -a_srs ${options} dem.asc ${name}`);
    await run(`trail ${name} --out a.geojson`);
    const [start] = JSON.parse(read("a.geojson")).features[0].geometry.coordinates;
    const place = await gdal(`gdaltransform -t_srs EPSG:4326 -output_xy ${name}`, "0.5 0.5\n");
    expect(start).toEqual([
      ...place.split(" ").map((word) => expect.closeTo(Number(word), 4)),
      expect.closeTo(100 * metres, 2),
    ]);
  });

  test.each([
    ["min-range", "LINESTRING Z (127.25 37.25 0,127.75 37.25 2.5)", "range (Real) = 2.5"],
    ["trail", "LINESTRING Z (127.25 37.25 0,127.75 37.25 2.5)", "climb (Real) = 2.5"],
    ["path --costs values", "LINESTRING (127.25 37.25,127.75 37.25)", "cost (Real) = 2.5"],
  ])("reads the route of %s from GeoJSON and GPX", async (command, line, figure) => {
    const grid = "ncols 2\nnrows 1\nxllcorner 127\nyllcorner 37\ncellsize 0.5\n0 2.5\n";
    const { gdal, run } = withGdal({ "a.asc": grid });
    await run(`${command} a.asc --crs EPSG:4326 --out a.geojson --out a.gpx`);
    const features = await gdal("ogrinfo -al a.geojson");
    expect(features).toContain(line);
    expect(features).toContain(figure);
    const points = await gdal("ogrinfo a.gpx track_points");
    expect(points).toContain("POINT (127.75 37.25)");
    expect(points.includes("ele (Real) = 2.5")).toBe(line.includes("Z"));
  });
});

describe.runIf(hasGdal)("a walk with GDAL", () => {
  async function made(script) {
    const box = sandbox({
      "dem.asc": asc(hill),
      "cover.asc": asc(() => 2, { rows: 40, cols: 40 }),
    });
    const shell = (line) => execa("sh", ["-ec", line], { cwd: box.cwd });
    await shell(`gdal_translate -a_srs EPSG:4326 dem.asc dem.tif; ${script}`);
    return { ...box, shell };
  }

  test.each([
    ["a code", "-t_srs EPSG:32652", "a.tif"],
    ["keys of its own", "-t_srs '+proj=tmerc +lon_0=127.2 +datum=WGS84'", "a.tif"],
    ["a .prj", "-t_srs EPSG:5186 -tr 90 90 -of AAIGrid", "a.asc"],
  ])("the line that it prints fits friction to heights with %s", async (_, warp, name) => {
    const { run, shell } = await made(
      `gdalwarp ${warp} dem.tif ${name}; gdal_translate -a_srs EPSG:4326 cover.asc "it's mud.tif"`,
    );
    const trip = ["trail", name, ..."--from 9,9 --to 14,12 --turn-cost 0 --json".split(" ")];
    await shell((await run([...trip, "--friction", "it's mud.tif"])).stderr.split("with: ")[1]);
    const [dry, muddy] = [
      await run(trip),
      await run([...trip, "--friction", "it's mud-fitted.tif"]),
    ];
    expect(JSON.parse(muddy.stdout).minutes).toBeCloseTo(2 * JSON.parse(dry.stdout).minutes, 6);
  });

  test("a VRT is read as GDAL reads it, and its tiles are never overwritten", async () => {
    const { run } = await made(`mkdir t; gdal_translate -srcwin 0 0 13 20 dem.tif t/w.tif
      gdal_translate -srcwin 7 4 13 16 dem.tif t/e.tif
      gdalbuildvrt t/all.vrt t/w.tif t/e.tif; gdal_translate t/all.vrt all.tif`);
    const { stdout } = await run("trail all.tif");
    expect([stdout, (await run("trail t/all.vrt")).stdout]).toEqual([
      expect.stringMatching(/km/),
      stdout,
    ]);
    expect((await run("reach t/all.vrt --out t/e.tif")).stderr).toContain(
      "would overwrite the input",
    );
  });

  test("a GeoTIFF past the limits on bytes and cells is read by windows, and saved in place", async () => {
    const { run, cwd, shell } = await made(
      "gdal_translate -srcwin -9000 -9000 12000 12000 -co TILED=YES -co SPARSE_OK=YES dem.tif big.tif",
    );
    truncateSync(join(cwd, "big.tif"), 600_000_000);
    const big = await run("trail big.tif --from 9000,9000 --to 9019,9019 --show");
    expect(big.stdout.split("\n")[0]).toBe((await run("trail dem.tif")).stdout);
    expect(big.stdout).toMatch(/summit at 9019,90\d\d$/);
    await run("reach big.tif --from 9012,9002 --out times.tif");
    const { stdout } = await shell("gdallocationinfo -valonly -wgs84 times.tif 127.0025 36.9875");
    expect(stdout).toBe("0");
    expect((await run("trail big.tif --minimize peak")).stderr).toMatch(/with --bbox WEST/);
  });
});
