import { describe, expect, test } from "vitest";
import { useSite } from "../page";

const SIZE = [60, 100];

describe("a trail", () => {
  const site = useSite();
  const stages = (me) => me.page.locator(".stages b").allTextContents();

  test("has stops that a pointer adds, drags and removes", async () => {
    const me = await site.open({ hash: "trail" });
    await me.page.mouse.click(...(await me.cell(SIZE, 10, 20)));
    await me.click("Add a stop", "Add a stop");
    await me.drag(await me.cell(SIZE, 10, 20), await me.cell(SIZE, 50, 30));
    const { via } = await me.scene();
    expect(via).toEqual([{ row: 50, col: 30 }, expect.anything()]);
    expect((await stages(me)).join()).toMatch(/^S → 1: .*min,1 → 2: .*min,2 → G: .*min$/);
    await me.button("Remove stop 1").dblclick();
    expect((await me.scene()).via).toEqual([via[1]]);
  });

  test("has stops that the keys add, move and remove", async () => {
    const me = await site.open({ hash: "trail" });
    const before = await me.scene();
    await me.canvas.focus();
    await me.press("Shift+ArrowUp", "v");
    await me.reads(".stages", "1 → G");
    await me.type("Stop 1 row", "29,8");
    await me.canvas.focus();
    await me.press("ArrowUp", "Delete");
    expect(await me.scene()).toEqual(before);
  });

  test("names the stage that has none, and moves the stop that is at fault", async () => {
    const me = await site.open({ hash: "trail" });
    await me.click("A day out");
    await me.page.mouse.click(...(await me.cell(SIZE, 50, 80)));
    await me.press("Delete", "v");
    await me.answers("Stage 3 (2 → 3) has no trail. Stop 3, 50,80, is on a cell that cannot");
    await me.page.locator(".meaning button").click();
    await me.reads(".stages", "3 → G");
    expect((await me.scene()).to).toEqual({ row: 34, col: 94 });
  });

  test("keeps its stops, turn cost and reach in a link, and its stops on a smaller grid", async () => {
    const me = await site.open({ hash: "trail" });
    const bare = await me.picture();
    await me.field("within an hour").check();
    await me.reads(".legend", "within an hour of S");
    await expect.poll(me.picture).not.toBe(bare);
    await me.click("A day out");
    await me.type("Turn cost", "-1");
    await me.reads(".notice", "Turn cost, min: that was not used");
    await me.type("Turn cost", 2);
    await me.type("Columns", 70);
    await me.click("Share link");
    await me.reads(".notice", "copied");
    const other = await site.open({ hash: (await me.clipboard()).split("#")[1] });
    const via = [
      { row: 28, col: 55 },
      { row: 8, col: 69 },
    ];
    expect(await other.scene()).toMatchObject({ via, turnCost: 2, reach: true });
  });
});
