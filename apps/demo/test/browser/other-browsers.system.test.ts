import { expect, test } from "vitest";
import format1 from "../../../../packages/formats/src/scenes/format-1.json";
import { geoTiff } from "../../../../packages/formats/test/files";
import { inOtherBrowsers } from "../other-browsers";

// Each counts the cells of a route that is never blocked.
const PROGRAMS = {
  "a.py": "n, m = map(int, open(0).readline().split())\nprint(n + m - 1)",
  "a.js":
    "const [n, m] = require('fs').readFileSync(0, 'utf8').split(/\\s/);\nconsole.log(+n + +m - 1);",
};

inOtherBrowsers((browser) => {
  test("solves, takes an edit, and keeps it over a reload", async () => {
    await browser.open();
    await browser.reads(".answer", "Range 6");
    await browser.click("canvas");
    await browser.evaluate(() => document.querySelectorAll(".under input")[3].select());
    await browser.evaluate(() => document.querySelectorAll(".under input")[3].focus());
    await browser.type("0,1\n");
    await browser.reads(".answer", "Range 2");
    await browser.reload();
    await browser.reads(".answer", "Range 2");
  });

  test("opens a link at its moment", async () => {
    await browser.open(format1["wall-break"].link);
    await browser.reads(".answer", "18 cells");
    await browser.reads(".count", "12 /");
  });

  test("plans a trail on a GeoTIFF, and says what is wrong with a bad file", async () => {
    await browser.open("path");
    await browser.reads(".answer", "Cost");
    await browser.drop("dem.tif", geoTiff({ ModelPixelScale: [1000, 1000, 0] }));
    await browser.reads(".answer", "The quickest trail");
    await browser.drop("sheet.csv", "1,2\n3,x\n4,5\n");
    await browser.reads("[role=alert]", "Line 2 could not be read");
  });

  test.each(Object.entries(PROGRAMS))("checks %s", { timeout: 400_000 }, async (name, source) => {
    await browser.open("practice/2206");
    await browser.reads(".submission", "Check");
    await browser.drop(name, source);
    await browser.reads(".cm-content", source.split("\n")[1]);
    await browser.evaluate(() => document.querySelector(".submission .primary").click());
    await expect.poll(() => browser.textOf(".verdict"), { timeout: 300_000 }).not.toBe("");
    expect(await browser.textOf(".verdict")).toContain("Wrong answer");
    const [rows, cols] = (await browser.textOf(".submission .input pre")).split(/\s/).map(Number);
    expect(await browser.textOf(".actual pre")).toBe(String(rows + cols - 1));
    expect(rows * cols).toBeLessThan(20);
  });
});
