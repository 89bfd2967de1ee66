import { describe, expect, test } from "vitest";
import { PHONE, useSite } from "../page";

const SAMPLE = [5, 5];
const HILLSIDE = [8, 14];

describe("editing", () => {
  const site = useSite();

  test("a field shows the number that the board uses", async () => {
    const me = await site.open();
    await me.click("Sample", "Paint");
    await me.field("Brush").fill("9");
    await me.drag(await me.cell(SAMPLE, 2, 0), await me.cell(SAMPLE, 2, 4));
    await me.answers("Range 8");
    expect((await me.scene()).grid[2]).toEqual([9, 9, 9, 9, 9]);

    await me.click("Sample");
    const sample = await me.scene();
    await me.type("Rows", 3);
    await me.press("Control+z");
    await me.page.locator("h1").click();
    expect(await me.scene()).toEqual(sample);

    for (const [typed, key] of [
      ["4", "Escape"],
      ["4", "Control+z"],
      ["0", "Enter"],
      ["2.5", "Tab"],
      ["", "Enter"],
    ]) {
      await me.field("Rows").fill(typed);
      await me.press(key);
      expect(await me.field("Rows").inputValue()).toBe("5");
    }
    await me.reads(".notice", "It takes a whole number from 1 to 4,096.");
    await me.type("S row", "5,0");
    await me.reads(".notice", "from 0,0 to 4,4");
    expect(await me.scene()).toEqual(sample);

    await me.click("Wall-break");
    await me.type("Walls to break", 2);
    await me.page.evaluate(() => navigator.clipboard.writeText("2 3 0\n010\n000\n"));
    await me.press("ControlOrMeta+V");
    await me.answers("4 cells");
    expect(await me.field("Walls to break").inputValue()).toBe("0");
  });

  test("nothing changes that was not asked for", async () => {
    const me = await site.open();
    const isUnedited = async () =>
      expect(await me.button("Undo").getAttribute("aria-disabled")).toBe("true");
    await me.page.mouse.click(...(await me.cell(HILLSIDE, 3, 3)));
    await me.press("Enter", "Space");
    await me.paste("3.14");
    await expect.poll(() => me.page.locator("textarea").inputValue()).toBe("3.14");
    await me.press("Escape");
    await isUnedited();

    await me.click("Wall-break", "Move");
    await me.page.mouse.click(...(await me.cell([5, 9], 2, 2)));
    await me.press("Enter", "Space");
    await isUnedited();

    // The goal's badge hangs over the corner of its cell.
    await me.click("Knight", "So near", "Paint");
    await me.drag(await me.cell([8, 8], 0.47, 0.55), await me.cell([8, 8], 4, 5));
    const { grid, to } = await me.scene();
    expect([Math.max(...grid.flat()), to]).toEqual([0, { row: 4, col: 5 }]);

    await me.click("Depths");
    const { edges } = await me.scene();
    await me.canvas.focus();
    await me.press("ArrowRight", "ArrowRight", "Space", "s");
    await me.answers("From vertex 3");
    await me.press("ArrowRight", "ArrowRight", "Space", "s");
    await me.answers("From vertex 5");
    expect((await me.scene()).edges).toEqual(edges);
  });

  test("on a phone, a number goes to the cell that it was typed for, and the board stays still", async () => {
    const me = await site.open(PHONE);
    await me.click("Sample");
    await me.page.touchscreen.tap(...(await me.cell(SAMPLE, 2, 0)));
    const top = () => me.canvas.evaluate((canvas) => canvas.getBoundingClientRect().top + scrollY);
    const before = await top();
    await me.field("Value at 2,0").fill("9");
    await me.page.touchscreen.tap(...(await me.cell(SAMPLE, 2, 1)));
    await me.reads(".tools", "Value at 2,1");
    expect((await me.scene()).grid[2]).toEqual([9, 4, 0, 3, 3]);
    await me.reads(".lesson", "before your edits");
    await me.type("Steepest step", 0);
    await me.answers("No route");
    expect(await top()).toBe(before);
  });
});
