import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { bytesOf, geoTiff, readSample, refusal, rowsOf, sample } from "../../../test/files";
import { openDataset } from "..";
import { allOf, cropped } from "../window";

function open(folder, names = Object.keys(folder), options = {}) {
  const beside = (name) => bytesOf(folder[name] ?? sample(name));
  const files = { open: async (name) => beside(name), beside, onNote() {} };
  return openDataset(names, "trail", options, { ...files, openTile: files.open });
}

async function rowsIn(opening) {
  const dataset = await opening;
  return rowsOf({ grid: await dataset.read(allOf(dataset.grid)) });
}

const asc = (x, y, rows, { size = 10, noData = -1 } = {}) =>
  `ncols ${rows[0].split(" ").length}\nnrows ${rows.length}\nxllcorner ${x}\nyllcorner ${y}\ncellsize ${size}\nNODATA_value ${noData}\n${rows.join("\n")}\n`;
const saying = (xml) => `<PAMDataset><PAMRasterBand band="1">${xml}</PAMRasterBand></PAMDataset>`;

test.each([
  "alpha-a.tif",
  "bigendian-nbits-a.tif",
  "depth-a.tif",
  "lerc-b.tif",
  "mask-band-a.tif",
  "packed-27-bits.tif",
  "scaled-aux-a.tif",
  "sparse-b.tif",
  "N37E127.hgt.zip",
  "datum-5174.asc",
])("a window of %s is that part of the whole", async (name) => {
  const { grid, georeference } = await readSample(name, { band: 1 });
  const dataset = await open({}, [name], { band: 1, heightUnit: "m" });
  const [top, left] = [grid.rows >> 1, grid.cols >> 1];
  const window = {
    top,
    left,
    rows: Math.min(40, grid.rows - top),
    cols: Math.min(40, grid.cols - left),
  };
  expect(rowsOf({ grid: await dataset.read(window) })).toEqual(
    rowsOf({ grid: cropped(grid, window) }),
  );
  expect(dataset.georeference).toEqual(georeference);
});

describe("tiles", () => {
  test("may overlap and leave gaps, each with its own no-data", async () => {
    const folder = {
      "east.asc": asc(10, 10, ["2 3", "7 6"], { noData: 7 }),
      "west.asc": asc(0, 0, ["1 -1", "4 5", "7 8"]),
    };
    expect(await rowsIn(open(folder))).toEqual([
      [1, 2, 3],
      [4, 5, 6],
      [7, 8, NaN],
    ]);
    expect((await open(folder)).georeference).toMatchObject({ x0: 0, y0: 30 });
  });

  test("keep their own scales and units, but one with no unit beside feet is a doubt", async () => {
    const folder = {
      "a.asc": asc(0, 0, ["30"]),
      "b.asc": asc(10, 0, ["50"]),
      "a.asc.aux.xml": saying("<Scale>0.1</Scale><UnitType>m</UnitType>"),
      "b.asc.aux.xml": saying("<UnitType>ft</UnitType>"),
      "c.asc": asc(20, 0, ["9"]),
    };
    expect(await rowsIn(open(folder, ["a.asc", "b.asc", "c.asc"]))).toEqual([[3, 15.24, 9]]);
    expect(await refusal(open(folder, ["b.asc", "c.asc"]))).toMatch(
      /c.asc does not say; heightUnit/,
    );
  });

  test("of SRTM share an edge, packed or not, and across the antimeridian", async () => {
    const tile = (byte) => new Uint8Array(2 * 1201 ** 2).fill(byte);
    const dataset = await open({
      "S17W180.hgt.zip": zipSync({ "S17W180.hgt": tile(1) }, { level: 0 }),
      "S17E179.hgt.gz": gzipSync(tile(2)),
      "S18E179.hgt": tile(3),
    });
    expect(dataset.grid).toEqual({ rows: 2401, cols: 2401 });
    expect(
      rowsOf({ grid: await dataset.read({ top: 1199, left: 1199, rows: 3, cols: 3 }) }),
    ).toEqual([
      [514, 514, 257],
      [771, 771, 257],
      [771, 771, NaN],
    ]);
  });

  test.each([
    [
      "b.asc",
      asc(15, 0, ["1"]),
      "b.asc does not line up with a.asc: it is shifted by 0.5 of a cell",
    ],
    ["b.asc", asc(10, 0, ["1"], { size: 20 }), "its cells are 20 by 20, not 10 by 10"],
    ["b.tif", geoTiff(), "b.tif does not line up with a.asc: it is in another coordinate system"],
    ["b.csv", "1,2\n3,4\n", "b.csv has no georeference"],
    ["b.tif", geoTiff().subarray(0, 30), "b.tif: cannot read this GeoTIFF"],
  ])("are refused by name: %#", async (name, content, message) => {
    expect(await refusal(open({ "a.asc": asc(0, 0, ["1"]), [name]: content }))).toContain(message);
  });
});

describe("a VRT", () => {
  const rect = (tag, x, size = 2) => `<${tag}Rect xOff="${x}" yOff="0" xSize="${size}" ySize="1"/>`;
  const source = (name, rest = rect("Src", 0) + rect("Dst", 0)) =>
    `<ComplexSource><SourceFilename relativeToVRT="1">${name}</SourceFilename>${rest}</ComplexSource>`;
  const openVrt = (band, attributes = "") =>
    open(
      {
        "maps/all.vrt": `<VRTDataset rasterXSize="4" rasterYSize="1"><VRTRasterBand dataType="Int16" ${attributes}>${band}</VRTRasterBand></VRTDataset>`,
        "maps/a&b.asc": asc(0, 0, ["1 2 3"]),
        "maps/c.asc": asc(0, 0, ["5 6"]),
      },
      ["maps/all.vrt"],
    );

  test("places parts of files beside it, with its no-data and scale", async () => {
    const band = [
      "<Scale>10</Scale>",
      source("a&amp;b.asc", rect("Src", 1) + rect("Dst", 0)),
      source("c.asc", `${rect("Src", 0) + rect("Dst", 1)}<NODATA>5</NODATA>`),
    ];
    expect(await rowsIn(openVrt(band.join("")))).toEqual([[20, 30, 60, NaN]]);
  });

  test("opens no file that a window does not come to", async () => {
    const dataset = await openVrt(
      source("c.asc") + source("gone.tif", rect("Src", 0) + rect("Dst", 2)),
    );
    expect([...(await dataset.read({ top: 0, left: 0, rows: 1, cols: 2 })).values]).toEqual([5, 6]);
  });

  test.each([
    [source("c.asc", "<ScaleRatio>2</ScaleRatio>"), 'the element "ScaleRatio"'],
    ["<KernelFilteredSource/>", 'the element "KernelFilteredSource"'],
    [source("/vsimem/c.tif"), 'the source "/vsimem/c.tif"'],
    [source("NETCDF:c.nc:z"), 'the source "NETCDF:c.nc:z"'],
    [source("all.vrt"), 'the VRT "all.vrt" within it'],
    [source("c.asc", '<SourceProperties DataType="Float32"/>'), "a change of data type"],
    [source("c.asc", rect("Src", 0) + rect("Dst", 0.5)), "maps/c.asc does not line up"],
    [source("c.asc", rect("Src", 0) + rect("Dst", 0, 4)), "its cells are of another size"],
    ["<Unclosed>", "cannot read this VRT"],
    ["", "it names no files"],
    [source("c.asc"), 'the class "VRTDerivedRasterBand"', 'subClass="VRTDerivedRasterBand"'],
  ])("is refused with %s", async (band, message, attributes = "") => {
    expect(await refusal(openVrt(band, attributes))).toContain(message);
  });
});
