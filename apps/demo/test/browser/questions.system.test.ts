import { describe, expect, test } from "vitest";
import { geoTiff, png } from "../../../../packages/formats/test/files";
import { useSite } from "../page";

const esri = (cellSize, rows, corner = "xllcorner 500000\nyllcorner 4000000") =>
  `ncols ${rows[0].length}\nnrows ${rows.length}\n${corner}\ncellsize ${cellSize}\n${rows.map((row) => row.join(" ")).join("\n")}\n`;

const SLOPE = [
  [10, 12, 14],
  [11, 13, 15],
];

describe("a refusal is a question", () => {
  const site = useSite();

  test("whose answers add up, and can be changed without losing ends or options", async () => {
    const me = await site.open({ hash: "trail" });
    await me.drop("dem.png", png(3, 2, Uint8Array.of(0, 51, 255, 0, 102, 204)));
    await me.reads("dialog [role=alert]", "What heights are black and white?");
    await me.type("Heights of black", "110, 100");
    await me.reads("dialog [role=alert]", "the lower first");
    await me.type("Heights of black", "100, 110");
    await me.reads(".work [role=alert]", "How many metres wide is a cell?");
    await me.page.locator(".questions input").fill("20");
    await me.click("Use");
    await me.answers("The quickest trail");
    await me.type("G row", "0,2");
    await me.type("Grade limit", 90);

    await me.click("Input settings…");
    await me.type("Heights of black", "100, 105");
    await me.answers("40\u00a0m, up 5\u00a0m");
    expect(await me.scene()).toMatchObject({ to: { row: 0, col: 2 }, maxGrade: 90, cellSize: 20 });
    await me.click("Undo", "Input settings…");
    expect(await me.field("Heights of black").inputValue()).toBe("100, 110");
  });

  test("for pasted heights too, which no view measures by a guess", async () => {
    const me = await site.open({ hash: "path", locale: "ko-KR" });
    const rows = [0, 1, 2].map((row) => Array.from({ length: 7 }, (_, col) => 100 + 7 * row + col));
    rows[1][3] = -9999;
    await me.paste(rows.map((row) => row.join(" ")).join("\n"));
    await me.reads("[role=alert]", "이 수가 값 없음을 뜻하나요?");
    await me.click("-9999: 값 없음으로 읽기");
    await me.reads(".work [role=alert]", "한 칸의 너비는 몇 미터인가요?");
    const { scene } = JSON.parse(await me.download("장면 저장"));
    expect([scene.cellSize, scene.grid[1][3]]).toEqual([undefined, null]);
    await me.click("비용으로 읽기");
    await me.reads(".comparison", "BFS");
  });

  test("that goes on with the place that was typed, or the file that was asked for", async () => {
    const me = await site.open();
    await me.drop("dem.asc", esri(0.001, SLOPE, "xllcorner 127\nyllcorner 37"));
    await me.answers("Range 5");
    await me.type("G longitude", "127.0015, 37.0015");
    await me.reads("dialog [role=alert]", "Which coordinate system is it in?");
    await me.type("Coordinate system", "EPSG:1");
    await me.reads("dialog [role=alert]", "not one that gridwave knows");
    await me.type("Coordinate system", "4326");
    await me.answers("Range 2This");

    // A reload leaves the scene without its file.
    await me.drop("utm.asc", esri(30, SLOPE));
    await me.answers("Range 5");
    await me.reload();
    await me.click("Route as GPX");
    await me.field("Coordinate system").fill("EPSG:32652");
    expect(String(await me.download("Use"))).toMatch(/lat="36.145\d+" lon="129.000\d+"><ele>10</);
  });

  test("about the unit of a map in feet, which a link then keeps", async () => {
    const me = await site.open({ hash: "trail" });
    const place = { ProjectedCSTypeGeoKey: 2227, ModelTiepoint: [0, 0, 0, 6e6, 2e6, 0] };
    await me.drop("feet.tif", geoTiff({ ...place, ModelPixelScale: [1000, 1000, 0] }));
    await me.click("Feet");
    await me.answers("up 180\u00a0m");
    await me.click("Share link");
    await me.reads(".notice", "copied");
    const you = await site.open({ link: await me.clipboard() });
    expect(you.page.url()).toContain("#v3.");
    await you.answers("up 180\u00a0m");
  });
});

describe("closed ground", () => {
  const site = useSite();

  test("is shown and named, and a click opens it", async () => {
    const me = await site.open({ hash: "trail" });
    const cliff = [0, 0, 0, 90, 90, 90];
    await me.drop("cliff.asc", esri(30, [cliff, cliff]));
    await me.page.locator(".questions").getByLabel("Coordinate system").fill("32652");
    await me.press("Enter");
    await me.answers("Ground steeper than 100% bars the way.");
    await me.reads(".legend", "too steep");
    const closed = await me.picture();
    await me.page.getByRole("button", { name: /^Allow a slope of 149.9/ }).click();
    await me.answers("up 90\u00a0m");
    expect(await me.page.locator(".key-steep").count()).toBe(0);
    await me.type("Slope limit", "1,000");
    await me.reads(".notice", "that was not used");
    await me.type("Slope limit", "");
    expect((await me.scene()).maxSlope).toBe("none");
    await me.type("Slope limit", 100);
    expect(await me.picture()).toBe(closed);

    const strait = [1, 2, 3, 4].map((shore) => [shore, 0, 0, 0, 0, 0, shore]);
    await me.drop("strait.asc", esri(250, strait));
    await me.page.locator(".questions").getByLabel("Cell size").fill("250");
    await me.press("Enter");
    await me.answers("taken as water, bars the way.");
    await me.reads(".legend", "water");
    await me.click("Cross water");
    await me.answers("The quickest trail");
    await me.reload();
    expect(await me.page.getByLabel("Cross water").isChecked()).toBe(true);
  });
});
