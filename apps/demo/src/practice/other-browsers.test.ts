import { expect, test } from "vitest";
import { inOtherBrowsers } from "../../test/other-browsers";

// Each counts the cells of a route that is never blocked.
const PROGRAMS = {
  "a.py": "n, m = map(int, open(0).readline().split())\nprint(n + m - 1)",
  "a.js":
    "const [n, m] = require('fs').readFileSync(0, 'utf8').split(/\\s/);\nconsole.log(+n + +m - 1);",
};

inOtherBrowsers((browser) => {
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
