import { describe, expect, test } from "vitest";
import { read, refusal, rowsOf } from "../../test/files";

/** Four points whose grid is `[[3, 4], [1, 2]]`, with X, Y, Z and a count in the order given. */
function points(header, order = "xyz", mark = ",") {
  const lines = [0, 1, 2, 3].map((i) => {
    const point = { i, x: 10 + (i % 2), y: 20 + Math.floor(i / 2), z: i + 1 };
    return [...order].map((field) => point[field]).join(mark);
  });
  return [header, ...lines].join("\n");
}

describe("a list of points", () => {
  test.each([
    ["a.csv", points("lat (deg),lon (deg),elev (m)", "yxz"), "m"],
    ["a.csv", points("POINT_Y,POINT_X,grid_code", "yxz")],
    ["a.csv", points("OID_,pointid,grid_code,POINT_X,POINT_Y", "iizxy")],
    ["a.csv", points(",Latitude [°N],Longitude [°E],Height above sea level [ft]", "iyxz"), "ft"],
    ["a.csv", points('"northing_m";"easting_m";"elevFtUS"', "yxz", ";"), "us-ft"],
    ["a.csv", points("Heights in feet\n\nN,E,H", "yxz"), "ft"],
    ["a.csv", `${points("name,y,x,slope,elevation_cm", "iyxiz").replace(/^\d/gm, "p$&")}`, "cm"],
    ["a.csv", points("위도,경도,고도(m)", "yxz"), "m"],
    ["a.csv", points("y,x,z\ndeg,deg,ft", "yxz"), "ft"],
    ["a.csv", points("y,x,z,note\n,,(ft),", "yxz").replace(/\d$/gm, "$&,seen"), "ft"],
    ["a.csv", points("POINT_Y,POINT_X,elev_ft\n-,-,-", "yxz"), "ft"],
    ["a.xyz", points("Survey of x and y by date", "xyz", " ")],
    ["a.csv", points("east (ft),north (ft),z")],
    ["a.csv", points("x,y,ft"), "ft"],
    ["a.txt", points("# lat (deg) lon (deg) z (ft)", "yxz", " "), "ft"],
    ["a.xyz", points("Y\tX\tZ (US survey feet)", "yxz", "\t"), "us-ft"],
  ])("is known in %s by its header: %j", async (name, text, unit) => {
    const raster = await read(name, text);
    expect([rowsOf(raster).flat(), raster.heightUnit]).toEqual([[3, 4, 1, 2], unit]);
    expect(raster.georeference).toMatchObject({ x0: 9.5, y0: 21.5 });
  });

  test("has cells in the unit that its header gives them", async () => {
    expect((await read("a.csv", points("x (ft),y (ft),z"))).georeference.crs).toContain("0.3048");
  });

  test("is no grid of heights when it is scattered, or has two columns of values", async () => {
    const scattered = "x,y,z\n0,0,1\n1,0,2\n2.6,0,9";
    expect(await refusal(read("a.csv", scattered))).toContain("format: csv:no-points");
    expect((await read("a.csv", scattered, { format: "csv:no-points" })).grid.rows).toBe(3);
    expect(await refusal(read("a.csv", points("x,y,a,b", "xyzi")))).toContain("one column of");
  });

  test("needs nine points to be known with no header", async () => {
    const six = "1 2 9\n2 2 9\n3 2 9\n1 1 9\n2 1 9\n3 1 9\n";
    const rows = async (text, format) => (await read("a.txt", text, { format })).grid.rows;
    expect(await refusal(rows(six))).toContain("format: text:points or text:no-points");
    expect([await rows(six, "text:points"), await rows(six, "text:no-points")]).toEqual([2, 6]);
    const nine = `${six}1 0 9\n2 0 9\n3 0 9\n`;
    expect([await rows(nine), await rows(nine, "rows")]).toEqual([3, 9]);
    expect(await rows("1 1 1\n2 2 2\n3 3 3\n4 4 4\n5 5 5\n6 6 6")).toBe(6);
  });

  test("gives depths as heights, and asks if they have both signs", async () => {
    const row = async (a, b, format) =>
      rowsOf(await read("a.csv", `x,y,depth\n0,0,${a}\n1,0,${b}`, { format }))[0];
    expect([await row(0, 5), await row(0, -5)].flat()).toEqual([0, -5, 0, -5]);
    expect(await refusal(row(-2, 5))).toContain("format: csv:down or csv:up");
    expect([await row(-2, 5, "csv:down"), await row(-2, 5, "csv:up")].flat()).toEqual([
      2, -5, -2, 5,
    ]);
  });
});

test.each([
  ["A (ft),B (ft)", "ft"],
  ["west_cm,east_cm", "cm"],
  ["Elevation (feet)\nA,B", "ft"],
  ["Cells of 30 m; heights in feet above sea level\nA,B", "ft"],
  ["A,B\nft,ft", "ft"],
  ["# heights in feet", "ft"],
  ["Cell size (ft)\nA,B", undefined],
  ["Survey in Ft Collins\nA,B", undefined],
  ["100 ft,200 ft", undefined],
  ["Foot,Top", undefined],
  ["FT,KM", undefined],
])("takes the unit of a grid from %j", async (header, unit) => {
  expect((await read("a.csv", `${header}\n5,7\n9,4`)).heightUnit).toBe(unit);
});

test("refuses columns in different units", async () => {
  expect(await refusal(read("a.csv", "A (ft),B (m)\n5,7"))).toContain("some in m");
});

describe("text with tabs", () => {
  const cells = async (text) => rowsOf(await read("a.txt", text)).flat();

  test.each([
    ["Heights\t\t\n\tA\tB\nn\t5\t7\ns\t9\t4\n", [5, 7, 9, 4]],
    ['# survey\n\t"A\nwest"\tB\n  \nn\t5\t7\ns\t9\t4\n', [5, 7, 9, 4]],
    ["5,5\t7\n9\t4\n", [5.5, 7, 9, 4]],
    ["5\t\t8\n\t4\t6\n7\t3\t\n", [5, NaN, 8, NaN, 4, 6, 7, 3, NaN]],
  ])("is a table if it has labels or gaps: %j", async (text, values) => {
    expect(await cells(text)).toEqual(values);
  });

  test.each(["2\t\n5\t7\n9\t4\n", "2\t2\n5\t7\n9\t4\n", "\t5.0\t\t7\t\n\t9\t\t4e0\t\n"])(
    "is otherwise plain: %j",
    async (text) => expect(await cells(text)).toEqual([5, 7, 9, 4]),
  );

  test("is pointed to the reader of tables if its lines are uneven", async () => {
    expect(await refusal(cells("5\t7\t1\n2\t4\n"))).toContain("format: csv");
  });
});

describe("sums with no label", () => {
  test.each([
    ["a.csv", "10,12\n11,13\n21,25", "csv"],
    ["a.csv", "A,B,C\n10,12,22\n11,13,24", "csv"],
    ["a.tsv", "10\t12\t22\n11\t13\t24\n21\t25\t", "tsv"],
    ["a.csv", "n,10,12\ns,11,13\nTotaal,21,25", "csv"],
    ["a.txt", "10 12 22\n11 13 24\n21 25 46", "text"],
  ])("are asked about in %s: %j", async (name, text, format) => {
    expect(await refusal(read(name, text))).toContain(`${format}:totals or ${format}:no-totals`);
    const cells = async (setting) =>
      rowsOf(await read(name, text, { format: `${format}:${setting}` })).flat();
    expect(await cells("totals")).toEqual([10, 12, 11, 13]);
    expect((await cells("no-totals")).length).toBeGreaterThan(4);
  });

  test("may be rounded, and pass over no-data", async () => {
    const text = "100.1,NA\n100.1,7\n100.1,8\n300.4,15";
    expect(await refusal(read("a.csv", text))).toContain("the last row could be totals");
  });

  test.each([
    ["a.csv", "10,12\n11,13\n21,26"],
    ["a.csv", "5,7\n5,7"],
    ["a.csv", "0,0\n0,0\n0,0"],
    ["a.txt", "3 2\n10 12\n11 13\n21 25"],
  ])("are not seen in %s: %j", async (name, text) => {
    expect(await refusal(read(name, text))).toBe("no refusal");
  });
});
