import { minRangePath } from "@gridwave/core";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { ESRI, geoTiff, MAP, png, read, refusal, rowsOf, stripedTiff } from "../../test/files";
import { locatorOf, routeWriter } from "./index";

const walls = { problem: "wall-break" };
const colour = (...pixel) => png(1, 1, Uint8Array.from(pixel), { channels: pixel.length });

function tile() {
  const bytes = Buffer.alloc(2 * 1201 * 1201);
  bytes.writeInt16BE(-32768, 0);
  bytes.writeInt16BE(-258, 2);
  return bytes;
}

function vastPng() {
  const bytes = Buffer.from(png(1, 1, Uint8Array.of(0)));
  bytes.writeUInt32BE(100_000, 16);
  bytes.writeUInt32BE(100_000, 20);
  return bytes;
}

test.each([
  [
    "rows.json",
    "[[1, null], [NaN, 4]]",
    {},
    [
      [1, NaN],
      [NaN, 4],
    ],
  ],
  ["big-endian.tif", stripedTiff(3), {}, [[0], [1], [2]]],
  ["flat.JSON", '{"width": 1, "height": 2, "values": [1, 2]}', {}, [[1], [2]]],
  [
    "a.asc",
    ESRI,
    {},
    [
      [1, 2, NaN],
      [4, 5.5, 6],
    ],
  ],
  [
    "wrapped.asc",
    ESRI.toUpperCase().replaceAll(".", ",").replace("2 -9999\n4", "2\r\n-9999 4"),
    {},
    [
      [1, 2, NaN],
      [4, 5.5, 6],
    ],
  ],
  [
    "a.tif",
    geoTiff(),
    {},
    [
      [10, 20, NaN],
      [40, 50, 600],
    ],
  ],
  [
    "a.tif",
    geoTiff(),
    { noData: 10 },
    [
      [NaN, 20, NaN],
      [40, 50, 600],
    ],
  ],
  ["8-bit.png", png(2, 1, Uint8Array.of(0, 255)), {}, [[0, 255]]],
  ["16-bit.png", png(2, 1, Uint16Array.of(258, 65000), { depth: 16 }), {}, [[258, 65000]]],
  ["clear.png", png(2, 1, Uint8Array.of(7, 255, 7, 0), { channels: 2 }), {}, [[7, NaN]]],
  ["grey-as-colour.png", colour(9, 9, 9), {}, [[9]]],
  ["a.png", colour(129, 2, 128), { format: "terrarium" }, [[258.5]]],
  ["a.png", colour(1, 134, 163, 255), { format: "terrain-rgb" }, [[0.3]]],
  [
    "1-bit.png",
    png(3, 2, Uint8Array.of(0b10100000, 0b01100000), { depth: 1 }),
    walls,
    [
      [0, 1, 0],
      [1, 0, 0],
    ],
  ],
  [
    "palette.png",
    png(2, 1, Uint8Array.of(0, 1), {
      palette: [
        [255, 255, 255],
        [0, 0, 0],
      ],
    }),
    walls,
    [[0, 1]],
  ],
  [
    "a.map",
    MAP,
    walls,
    [
      [0, 1, 0],
      [1, 0, 0],
    ],
  ],
  [
    "named-wrongly.json",
    "1 2\n3 4",
    { format: "rows" },
    [
      [1, 2],
      [3, 4],
    ],
  ],
])("reads %s", async (name, content, options, rows) => {
  expect(rowsOf(await read(name, content, options))).toEqual(rows);
});

test.each([
  ["a.txt", "1 2\n3 4\n5 6", {}, "format: rows"],
  ["a.txt", "1,2\n3,4", {}, "format: csv"],
  ["a.txt", "1", { format: "constructor" }, "expected one of text"],
  ["a.map", MAP, {}, 'found "map"'],
  ["a.json", '{"width": 2, "height": 2, "values": [1]}', {}, "expected 4 numbers"],
  ["a.json", "[[1, 2]", {}, "cut short"],
  ["a.asc", ESRI.slice(0, -3), {}, "cut short"],
  ["a.asc", "ncols 99999\nnrows 99999\n1", {}, "past the limit"],
  ["N37E127.hgt", tile().subarray(0, 20_000), {}, "cut short"],
  ["a.tif", geoTiff().subarray(0, -2), {}, "cut short"],
  ["a.tif", stripedTiff(3, 2), {}, "a predictor in big-endian order"],
  ["a.png", colour(1, 2, 3), {}, "terrarium or terrain-rgb"],
  ["a.png", colour(255, 0, 0), walls, "found a colour"],
  ["a.png", colour(9), { format: "terrarium" }, "8-bit colour"],
  ["a.png", colour(9).subarray(0, 50), {}, "cut short"],
  ["a.png", vastPng(), {}, "past the limit"],
])("refuses a bad %s (%#)", async (name, content, options, message) => {
  expect(await refusal(read(name, content, options))).toContain(message);
});

describe("places", () => {
  test("an SRTM tile by its name, with cell centres on whole degrees", async () => {
    const raster = await read("dem/s34w071.hgt", tile());
    expect([...raster.grid.values.subarray(0, 2)]).toEqual([NaN, -258]);
    const locator = await locatorOf(raster);
    expect(locator.lonLatOf({ row: 1200, col: 0 })).toEqual([-71, -34]);
    expect(locator.cellAt([-70, -33], "end")).toEqual({ row: 0, col: 1200 });
    expect(() => locator.cellAt([-33, -70], "end")).toThrow("longitude comes first: -70,-33");
  });

  test("a projected GeoTIFF, by areas or by points", async () => {
    const points = geoTiff({ GTRasterTypeGeoKey: 2, ModelTiepoint: [0, 0, 0, 500000, 0, 0] });
    for (const file of [geoTiff(), points]) {
      expect((await locatorOf(await read("a.tif", file))).lonLatOf({ row: 0, col: 0 })).toEqual([
        129, 0,
      ]);
    }
  });

  test("nothing without a system that it knows", async () => {
    await expect(locatorOf(await read("a.txt", "0"))).rejects.toThrow("no georeference");
    expect(await refusal(locatorOf(await read("a.asc", ESRI)))).toContain("; crs:");
    await expect(
      locatorOf(await read("a.tif", geoTiff({ ProjectedCSTypeGeoKey: 1999 }))),
    ).rejects.toThrow('"EPSG:1999"');
  });
});

describe("writes", () => {
  async function written(name, raster, options) {
    return [...(await routeWriter(name)(raster))(minRangePath(raster.grid, options))];
  }

  test("CSV with the file's own coordinates when their system is unknown", async () => {
    const pieces = await written("a.csv", await read("a.asc", ESRI), { to: { row: 1, col: 0 } });
    expect(pieces.join("")).toBe("row,col,value,x,y\n0,0,1,127.25,37.75\n1,0,4,127.25,37.25\n");
  });

  test("GeoJSON with the route's figures", async () => {
    const [{ properties, geometry }] = JSON.parse(
      (await written("a.geojson", await read("a.tif", geoTiff()))).join(""),
    ).features;
    expect(properties).toEqual({
      steps: 3,
      lengthMetres: 90,
      range: 590,
      low: 10,
      high: 600,
      totalClimb: 590,
      steepestStep: 550,
    });
    expect([geometry.type, geometry.coordinates.length, geometry.coordinates[0]]).toEqual([
      "LineString",
      4,
      [129, 0, 10],
    ]);
  });

  test("a PNG with the route, the band in colour, the rest grey, and no-data clear", async () => {
    const { data, width } = decode(
      (await written("a.png", await read("a.txt", "1 2 9\nNaN 3 3")))[0],
    );
    const pixel = (row, col) => {
      const at = 4 * (Math.floor((row * width) / 3) * width + Math.floor((col * width) / 3));
      return [...data.subarray(at, at + 4)];
    };
    expect(pixel(1, 1.5)).toEqual([213, 60, 20, 255]);
    expect(new Set(pixel(0.1, 1.1)).size).toBe(4);
    expect(new Set(pixel(0.5, 2.5)).size).toBe(2);
    expect(pixel(1.5, 0.5)[3]).toBe(0);
  });
});
