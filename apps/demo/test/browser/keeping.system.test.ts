import { describe, expect, test } from "vitest";
import format1 from "../../../../packages/formats/src/scenes/format-1.json";
import format2 from "../../../../packages/formats/src/scenes/format-2.json";
import { useSite, viewerOf } from "../page";
import { settled } from "../site";
import stored from "../stored-1.json";

describe("work is kept", () => {
  const site = useSite();

  test("in every view, over a reload and over Back and Forward", async () => {
    const edits = [
      ["Min-range", "G row", "0,1", "Range 2"],
      ["Wall-break", "Walls to break", 2, "13 cells"],
      ["Knight", "G row", "1 2", "1 move"],
      ["Depths", "Start", 12, "From vertex 12"],
      ["Path", "G row", "(3, 0)", "Cost 1Here"],
    ];
    const me = await site.open();
    for (const [view, label, value, answer] of edits) {
      await me.click(view);
      await me.type(label, value);
      await me.answers(answer);
    }
    await me.reload();
    for (const [at, [, , , answer]] of edits.toReversed().entries()) {
      if (at > 0) await me.page.goBack();
      await me.answers(answer);
    }
    await me.page.goForward();
    await me.answers("13 cells");
    expect(me.page.url()).toBe(`${site.url}#wall-break`);
  });

  test("at a million cells, which is too big for a link, and the newest scene is the one shown", async () => {
    const me = await site.open();
    await me.button("1000²").click();
    await me.reads(".lesson", "million");
    await me.click("Greedy trap");
    await me.answers("Range 3");
    await me.click("Undo");
    await me.type("G row", "0,500");
    await settled(me.page);
    const answer = await me.text(".answer");
    await me.reload();
    expect(await me.text(".answer")).toBe(answer);
    await me.click("Share link");
    await me.reads(".notice", "too big for a link");
    expect(JSON.parse(await me.download("Download")).scene.grid).toHaveLength(1000);
  });

  test("when a link opens, which pauses at its moment and stays in the history", async () => {
    const me = await site.open();
    const link = `${site.url}#${format1["min-range-example"].link}`;
    await me.type("G row", "0,2");
    await me.answers("Range 5");
    await me.click("Play");
    await me.paste(link);
    await me.reads(".notice", "Your own is kept");
    await me.reads(".count", "7 / 40");
    await me.button("Play").waitFor();
    await me.page.goBack();
    await me.answers("Range 5");
    await me.page.goForward();
    await me.answers("Range 2");
    await me.click("Knight", "Min-range");
    expect(me.page.url()).toBe(link);
    await me.reads(".count", "7 / 40");

    await me.type("G row", "0,4");
    await me.answers("Range 7");
    await me.page.goBack();
    expect(me.page.url()).toBe(link);
    await me.answers("Range 2");
    await me.page.goForward();
    await me.reload();
    await me.answers("Range 7");
    await me.click("Undo");
    await me.answers("Range 2");
    await me.click("Undo");
    await me.answers("Range 5");
  });

  test("by each of two tabs, even if one is a copy of the other", async () => {
    const me = await site.open();
    await me.type("G row", "0,1");
    await me.answers("Range 2");
    const [copy] = await Promise.all([
      me.page.context().waitForEvent("page"),
      me.page.evaluate(() => void window.open(location.href)),
    ]);
    const you = viewerOf(copy);
    await you.answers("Range 2");
    await you.type("G row", "0,2");
    await you.answers("Range 5");
    await me.reload();
    await me.answers("Range 2");
    await me.type("G row", "0,0");
    await you.reload();
    await you.answers("Range 5");
  });

  test.each([
    ["full", "IDBObjectStore.prototype.put"],
    [
      "blocked",
      "IDBFactory.prototype.open = Storage.prototype.getItem = Storage.prototype.setItem",
    ],
  ])("or else storage that is %s is said once, and breaks nothing", async (_, methods) => {
    const me = await site.open({
      prepare: (page) => page.addInitScript(`${methods} = () => { throw new DOMException("no") }`),
    });
    await me.type("G row", "0,1");
    await me.reads(".notice", "storage is full or blocked");
    await me.press("Escape");
    await me.type("G row", "0,2");
    await me.answers("Range 5");
    expect(await me.page.locator(".notice").count()).toBe(0);
  });

  test("in the scenes and links of earlier releases", async () => {
    const me = await site.open({ hash: format1.depths.link });
    await me.answers("From vertex 3, BFS reaches 5 vertices");
    for (const { file, link } of Object.values({ ...format1, ...format2 })) {
      await me.page.goto(`${site.url}#${link}`);
      await settled(me.page);
      expect(JSON.parse(await me.download("Save scene"))).toEqual(JSON.parse(file));
    }
  });

  test("in what an earlier release stored, where a trail that it measured by a guess now asks", async () => {
    const me = await site.open({ hash: "knight" });
    await me.store(stored);
    const savedAs = (name) => JSON.parse(format2[name].file).scene;

    await me.click("Min-range");
    expect(await me.scene()).toEqual(savedAs("min-range-placed"));
    await me.click("Path");
    expect(await me.scene()).toEqual(savedAs("path"));
    await me.click("Trail");
    expect(await me.scene()).toEqual(savedAs("trail-in-feet"));
    await me.reads("[role=alert]", "What unit are its values in?");
    await me.click("US survey feet");
    await me.answers("up 27\u00a0m");
    await me.click("Undo", "Undo");
    expect(await me.scene()).toEqual(savedAs("trail-no-system"));
    await me.reads("[role=alert]", "Which coordinate system is it in?");
    await me.click("Undo");
    await me.answers("67\u00a0m, up 5\u00a0m");
  });
});
