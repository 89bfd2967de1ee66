import { trailPath } from "@gridwave/core";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { read, refusal, rowsOf } from "../../../test/files";
import { at, grid, joined, MINUTES, PLACES, saved, TIMES } from "../../../test/times";
import { locatorOf } from "../index";
import { routeWriter, timesWriter } from "./write";

describe("walking times", () => {
  test.each(Object.keys(PLACES))("come back from a GeoTIFF in their place: %s", async (place) => {
    const raster = await PLACES[place]();
    const back = await read("a.tif", await saved("a.tif", raster));
    expect(rowsOf(back)).toEqual(MINUTES.map((row) => row.map((time) => (time < 0 ? NaN : time))));
    const [there, here] = await Promise.all([back, raster].map(locatorOf));
    expect(there.lonLatOf({ row: 7, col: 2 })).toEqual(here.lonLatOf({ row: 7, col: 2 }));
  });

  test("fill a TIFF of many strips, with no place if the input has none", async () => {
    const values = Float32Array.from({ length: 300 * 500 }, (_, cell) => cell / 4);
    const minutes = { rows: 300, cols: 500, values };
    const write = await timesWriter("a.tiff")({ grid: minutes });
    const back = await read("a.tif", joined(write({ ...TIMES, minutes })));
    expect(back.georeference).toBeUndefined();
    expect(values.every((value, cell) => back.grid.values[cell] === value)).toBe(true);
  });

  test("have a colour for each band in a picture, and grey beyond", async () => {
    const { data, width } = decode(await saved("a.png", { grid }));
    const [soon, late, never] = [4.5, 6.5, 7.5].map((col) => {
      const pixel = 4 * ((4.5 * width) / 8 - 0.5) * width + 4 * Math.floor((col * width) / 8);
      return [...data.subarray(pixel, pixel + 3)];
    });
    expect([soon, late, never].map((colour) => new Set(colour).size)).toEqual([3, 3, 1]);
    expect(soon[1]).toBeGreaterThan(late[1]);
  });

  test.each([
    ["a.tif", at("+proj=laea +lat_0=5 +datum=WGS84", 0, 0), "cannot be written in a GeoTIFF"],
    ["a.geojson", { grid }, "no georeference"],
    ["a.geojson", at("+proj=longlat +a=3396190 +b=3376200", 0, 0, 1), "save the times as .tif"],
  ])("are refused before the search where %s would be wrong (%#)", async (name, raster, why) => {
    expect(await refusal(timesWriter(name)(raster))).toContain(why);
  });
});

describe("a trail's stops", () => {
  const raster = at("EPSG:4326", 126.5, 37.5, 1);
  const via = [
    { row: 0, col: 3 },
    { row: 4, col: 3 },
  ];
  const trail = trailPath(grid, { cellSize: 30, via });
  const file = async (name) => joined((await routeWriter(name)(raster))(trail));

  test("are waypoints before the track in GPX", async () => {
    expect(String(await file("a.gpx"))).toContain(
      '<wpt lat="33.00000000" lon="130.00000000"><ele>100</ele><name>Stop 2</name></wpt>\n<trk>',
    );
  });

  test("are points after the line in GeoJSON", async () => {
    const [track, ...stops] = JSON.parse(String(await file("a.geojson"))).features;
    expect(track.properties).toHaveProperty("switchbacks", 0);
    expect(
      stops.map(({ properties, geometry }) => [properties.stop, geometry.coordinates]),
    ).toEqual([
      [1, [130, 37, 100]],
      [2, [130, 33, 100]],
    ]);
  });

  test("are black dots in a picture", async () => {
    const { data } = decode(await file("a.png"));
    expect(via.map(({ row, col }) => data[4 * 125 * (1000 * row + col) + 4 * 62_062])).toEqual([
      20, 20,
    ]);
  });
});
