import { describe, expect, test } from "vitest";
import {
  bytesOf,
  ESRI,
  geoTiff,
  png,
  read,
  readSample,
  refusal,
  rowsOf,
  sample,
  stripedTiff,
} from "../../test/files";
import { gridReader } from "./index";

const trail = { problem: "trail" };
const json = (rows, options) => read("a.json", JSON.stringify(rows), options);
/** A 6×6 slope that has `middle` at 3,3. */
const slope = (middle, step) =>
  Array.from({ length: 6 }, (_, row) =>
    Array.from({ length: 6 }, (_, col) => middle + step * (row + col - 6)),
  );
const withCell = (rows, value, row = 2, col = 2) => rows.with(row, rows[row].with(col, value));

describe("a filler", () => {
  test.each([-9999, -999, -999.9, 9999, 32767, -32768, 65535, -99999, 1e20, 3.4e38, -3.4e38])(
    "of %d is refused, until it is named or denied",
    async (filler) => {
      const rows = withCell(slope(1000, 3), filler);
      expect(await refusal(json(rows))).toContain(`noData: ${filler} or none`);
      expect(rowsOf(await json(rows, { noData: filler }))[2][2]).toBeNaN();
      expect(rowsOf(await json(rows, { noData: "none" }))).toEqual(rows);
    },
  );

  test.each([
    ["a.csv", "7,-9999"],
    ["a.txt", "7.5 8 9\n7 -9999 9"],
    ["a.xyz", "0 0 7\n1 0 -9999"],
    ["a.asc", ESRI.replace("value -9999", "value 4")],
    ["a.png", png(2, 1, Uint16Array.of(258, 65535), { depth: 16 })],
    ["a.tif", geoTiff({ GDAL_NODATA: "10\0" })],
  ])("is refused in %s", async (name, content) => {
    expect(await refusal(read(name, content))).toContain("stands far from the other heights");
  });

  test("is found within the range of the ground, by its neighbours", async () => {
    const shelf = Array.from({ length: 3 }, () => [-3000, -2000, -999, -200, -60, -50, -40, -30]);
    expect(await refusal(json(shelf))).toBe("no refusal");
    expect(await refusal(json(withCell(shelf, -999, 1, 7)))).toContain("noData: -999");
  });

  test.each([
    [-999, 1],
    [-999, 400],
    [-9999, 20],
    [32767, 5000],
  ])("is a height at %d on a slope of %d", async (value, step) => {
    expect(rowsOf(await json(slope(value, step)))[3][3]).toBe(value);
  });

  test("is a height in judge text, and a value in a map of costs", async () => {
    expect(rowsOf(await read("a.txt", "1 2\n7 -9999"))).toEqual([[7, -9999]]);
    expect(rowsOf(await json([[7, -9999]], { problem: "path" }))).toEqual([[7, -9999]]);
  });

  test("is named along with one that was already given", async () => {
    const rows = [[7, -9999, 32767]];
    expect(await refusal(json(rows, { noData: -9999 }))).toMatch(/noData: 32767,-9999$/);
    expect(rowsOf(await json(rows, { noData: [32767, -9999] }))).toEqual([[7, NaN, NaN]]);
  });
});

describe("no-data", () => {
  test("is -9999 in an ESRI grid that names none", async () => {
    const raster = await read("a.asc", ESRI.replace("NODATA_value -9999\n", ""));
    expect(rowsOf(raster)[0]).toEqual([1, 2, NaN]);
  });

  test.each([
    ["scaled-aux-a.tif", undefined, NaN],
    ["scaled-aux-a.tif", "none", -999.9],
    ["scaled-nodata-a.tif", -9999, NaN],
  ])("is compared before scaling in %s, given %s", async (name, noData, value) => {
    const rows = rowsOf(await readSample(name, { noData }));
    expect([rows[0][1], rows[3][0]]).toEqual([1003, value]);
  });

  test("may be infinite in a .aux.xml", async () => {
    const raster = await gridReader("min-range", { name: "a.asc" })(
      bytesOf(ESRI.replace("5.5", "-3.4e38")),
      (name) => (name === "a.asc.aux.xml" ? bytesOf("<NoDataValue>-inf</NoDataValue>") : undefined),
    );
    expect(rowsOf(raster)[1]).toEqual([4, NaN, 6]);
  });

  test("is named as it is stored", async () => {
    expect(await refusal(readSample("scaled-nodata-a.tif"))).toContain("noData: -9999 or");
  });

  test("is not even the file's own value, given none", async () => {
    expect(rowsOf(await read("a.tif", geoTiff(), { noData: "none" }))[0]).toEqual([10, 20, 9999]);
  });

  test("is asked about for the tiles that a sparse file omits", async () => {
    const lastRow = async (noData) =>
      rowsOf(await readSample("sparse-untagged.tif", { noData }))[1];
    expect(await refusal(lastRow())).toContain("noData: 0 or none");
    expect([await lastRow(0), await lastRow("none")].flat()).toEqual([NaN, NaN, 0, 0]);
  });
});

describe("a grey picture", () => {
  const grey = png(3, 1, Uint8Array.of(0, 51, 255));

  test("needs a range or a unit for a trail", async () => {
    expect(await refusal(read("a.png", grey, trail))).toContain("heightRange");
    expect(rowsOf(await read("a.png", grey, { ...trail, heightUnit: "m" }))).toEqual([
      [0, 51, 255],
    ]);
    const options = { ...trail, heightRange: [-10.5, 39.5], noData: 255 };
    expect(rowsOf(await read("a.png", grey, options))).toEqual([[-10.5, -0.5, NaN]]);
  });

  test("may be a TIFF that has no place", async () => {
    expect(await refusal(readSample("two-bands.tif", { ...trail, band: 1 }))).toBe("no refusal");
    expect(await refusal(read("a.tif", geoTiff(), trail))).toBe("no refusal");
    expect(await refusal(read("a.tif", stripedTiff(3), trail))).toContain("from 0 to 65535");
  });
});

describe("a GeoTIFF", () => {
  test.each(["scalez-a.tif", "bigendian-nbits-a.tif"])("%s has GDAL's heights", async (name) => {
    expect(rowsOf(await readSample(name))[1].slice(0, 3)).toEqual([1002, 1005, 1008]);
  });

  test("is scaled by its Z only if it has a vertical system", async () => {
    const tags = { ModelPixelScale: [30, 30, 0.5], ModelTiepoint: [0, 0, 10, 5e5, 0, 100] };
    const first = async (more) => rowsOf(await read("a.tif", geoTiff({ ...tags, ...more })))[0];
    expect(await first({ VerticalCSTypeGeoKey: 5703 })).toEqual([100, 105, NaN]);
    expect(await first()).toEqual([10, 20, NaN]);
  });

  test("gives the band chosen, with its own scale and unit", async () => {
    expect(await refusal(readSample("two-bands.tif"))).toContain("2 bands; band: 1 or 2");
    expect(await refusal(readSample("two-bands.tif", { band: 3 }))).toContain("2 bands");
    const second = await readSample("two-bands.tif", { band: 2 });
    expect([rowsOf(second), second.heightUnit]).toEqual([[[5, 10, 15]], "ft"]);
  });

  test("takes from a .aux.xml only what it says of that band", async () => {
    const band = (number, noData) =>
      `<PAMRasterBand band="${number}"><NoDataValue>${noData}</NoDataValue></PAMRasterBand>`;
    const raster = await gridReader("min-range", { name: "a.tif", band: 2 })(
      sample("two-bands.tif"),
      (name) => (name === "a.tif.aux.xml" ? bytesOf(band(1, 10) + band(2, 20)) : undefined),
    );
    expect(rowsOf(raster)).toEqual([[5, NaN, 15]]);
  });

  test("may pack its bands in any number of bits", async () => {
    expect(rowsOf(await readSample("packed-27-bits.tif", { band: 2 })).flat()).toEqual([
      2 ** 27 - 1,
      123456789,
      7,
      0,
      2 ** 26,
      9,
    ]);
  });

  test("may hold heights in its colours", async () => {
    const row = async (options) => rowsOf(await readSample("rgba.tif", options))[0];
    expect(await refusal(row())).toContain("format: terrarium or terrain-rgb");
    expect(await row({ format: "terrain-rgb" })).toEqual([0.3, NaN]);
    expect(await row({ format: "terrarium" })).toEqual([390 + 163 / 256 - 32768, NaN]);
    expect(await row({ band: 2 })).toEqual([134, NaN]);
  });
});

test.each([
  [{ crs: "EPSG:4326" }, "has no georeference"],
  [{ band: 2 }, "only a GeoTIFF has bands"],
  [{ heightRange: [0, 9] }, "no grey picture"],
  [{ heightRange: [9, 0] }, "the lower first"],
])("refuses %j where it means nothing", async (options, message) => {
  expect(await refusal(json([[1]], options))).toContain(message);
});
