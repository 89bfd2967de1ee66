import { describe, expect, test } from "vitest";
import { ENCODINGS } from "../test/encodings";
import { bytesOf, ESRI, MAP, png, read, refusal, rowsOf } from "../test/files";
import { readBarriers, Upload } from "./problems";
import { avoiding, gridReader, isScenario, openDataset, readScenario } from "./raster";
import { isSnapshot } from "./scenes";

const SCENE = '{"preset": "언덕", "gridwave": 1}';
const DEGREES =
  'GEOGCS["세계",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],UNIT["degree",0.0174532925199433]]';

describe.each(Object.entries(ENCODINGS))("%s gives what UTF-8 gives", (_, encode) => {
  const saved = (text) => encode(text.replaceAll("\n", "\r\n"));

  test.each([
    ["a.txt", "2\n1 2\n3 9\n"],
    ["a.txt", "2 3\n010\n.#.\n", "wall-break"],
    ["a.dem", "1.5 NaN\n"],
    ["a.csv", "산의 높이\n번호,동쪽,서쪽\n1,5,7\n2,9,4\n합계,14,11\n"],
    ["a.tsv", "5\t7,5\n\t4\n"],
    ["a.txt", "\t동쪽\t서쪽\n북\t5\t\n남\t9\t4\n"],
    ["a.json", '{"이름": "산", "width": 2, "height": 1, "values": [1, null]}'],
    ["a.asc", ESRI],
    ["a.txt", ESRI],
    ["a.xyz", "경도,위도,고도(피트)\n1,5,7\n2,5,8\n"],
    ["a.txt", "위도 경도 수심\n5 1 7\n5 2 8\n"],
    ["a.txt", MAP, "path"],
  ])("for %s: %j", async (name, text, problem) => {
    expect(await read(name, saved(text), { problem })).toEqual(await read(name, text, { problem }));
  });

  test("for sidecars", async () => {
    const files = {
      "a.prj": DEGREES,
      "a.pgw": "2\n0\n0\n-2\n112\n1\n",
      "a.png.aux.xml": "<Description>산</Description><NoDataValue>9</NoDataValue>",
    };
    const raster = await gridReader("min-range", { name: "a.png" })(
      png(2, 1, Uint8Array.of(9, 7)),
      (name) => files[name] && saved(files[name]),
    );
    expect(rowsOf(raster)).toEqual([[NaN, 7]]);
    expect(raster.georeference).toMatchObject({ x0: 111, y0: 2, crs: DEGREES });
  });

  test("for a VRT of any name, and for other XML", async () => {
    const vrt = `<?xml version="1.0"?>\n<VRTDataset rasterXSize="1" rasterYSize="1"><VRTRasterBand>
      <SimpleSource><SourceFilename>산.asc</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>`;
    const open = async (name) => saved({ "a.xml": vrt, "산.asc": ESRI }[name]);
    const files = { open, openTile: open, beside() {}, onNote() {} };
    const dataset = await openDataset(["a.xml"], "trail", {}, files);
    expect([...(await dataset.read({ top: 0, left: 0, rows: 1, cols: 1 })).values]).toEqual([1]);
    expect(await refusal(read("a.txt", saved("<html>산")))).toContain("XML or HTML is an");
  });

  test("for a scenario, a scene and barriers", () => {
    const scenario = saved("version 1\n0\t마을.map\t4\t2\t3\t0\t1\t1\t2.5\n");
    expect([isScenario(scenario), readScenario(scenario).name]).toEqual([true, "마을.map"]);
    expect(isSnapshot(saved(SCENE))).toBe(true);
    expect(readBarriers(saved('[{"note": "문"}]\n'), "a.json")).toEqual([{ note: "문" }]);
  });

  test("for areas to avoid", async () => {
    const geometry = { type: "LineString", coordinates: [127.2, 127.3].map((lon) => [lon, 37.7]) };
    const feature = JSON.stringify({ type: "Feature", properties: { name: "강" }, geometry });
    const raster = await read("a.asc", ESRI, { crs: "EPSG:4326" });
    expect((await avoiding(raster, saved(feature))).areaAt({ row: 0, col: 0 })).toBe('"강"');
  });

  test("for an upload", () => {
    const bytes = saved(JSON.stringify({ note: "산", grid: Array(20_000).fill([1, 2]) }));
    const upload = new Upload(bytes.length, { cells: 1e5, containers: 1e5, values: 1e5 });
    upload.write(bytes);
    expect(upload.looksLikeJson).toBe(true);
    expect(upload.grid(upload.json().grid)).toMatchObject({ rows: 20_000, cols: 2 });
  });
});

test.each([0, 1, 2])(
  "a character that a file's head cuts in two changes nothing (%i)",
  async (pad) => {
    const lines = Array.from({ length: 2000 }, (_, at) => `${at >> 1}\u3000${at % 2}\u3000\u22127`);
    const text = `위도 경도 고도${" ".repeat(pad)}\n${lines.join("\n")}`;
    expect((await read("a.txt", bytesOf(text))).grid).toMatchObject({ rows: 1000, cols: 2 });
  },
);
