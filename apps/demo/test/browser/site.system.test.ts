import { describe, expect, test } from "vitest";
import format1 from "../../../../packages/formats/src/scenes/format-1.json";
import { geoTiff, MAP, png } from "../../../../packages/formats/test/files";
import { PHONE, useSite } from "../page";
import { firstLoadBytes, settled } from "../site";

const HILLSIDE = [8, 14];

describe("the built site", () => {
  const site = useSite();
  const { open } = site;

  test("first loads under 60 KB of gzipped JavaScript, the worker's included", async () => {
    const bytes = await firstLoadBytes(site);
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThan(60_000);
  });

  describe("min-range", () => {
    test("opens solved, and narrates the textbook method forwards and backwards", async () => {
      const me = await open();
      await me.answers("Range 6This route of 24 steps stays between 42 and 48.");
      await me.click("Sample");
      await me.reads(".tried", "4 ✓1 ✕2 ✓");
      await me.reads(".side", "Bisection took 4 searches. Trying every window would take 45.");
      await me.click("Back to the start");
      await me.reads(".queue", "Queue (1)0,0");
      const first = await me.picture();
      await me.click("Step forward");
      await me.reads(
        ".narration",
        "Window 0 to 4. Took 0,0 (depth 0) from the queue and added 2 new cells.",
      );
      await me.reads(".queue", "0,11,0");
      expect(await me.picture()).not.toBe(first);
      await me.click("Step back");
      expect(await me.picture()).toBe(first);
      await me.click("1 ✕");
      await me.reads(".strip", "undecided: 0 to 3");
      await me.reads(".windows", "0…1 ✕1…2 ✕");
      await me.page.getByLabel("Speed").selectOption("16");
      await me.click("Play");
      await me.reads(".count", "40 / 40");
      await me.button("Play").waitFor();
    });

    test("says what fences in a window that is too narrow", async () => {
      const me = await open();
      await me.slide("Highest", 47);
      await me.reads(
        ".narration",
        "stops after 13 cells. To go on, the window must reach down to 41 or up to 48.",
      );
      await me.slide("Lowest", 43);
      await me.reads(".narration", "leaves out the start itself, which is 42");
      const { width } = await me.page.locator(".track").boundingBox();
      await me.page.locator(".track").click({ position: { x: (20.5 / 69) * width, y: 10 } });
      await me.reads(".tag", "20: yes");
      await me.reads(".narration", "Window 28 to 48. It joins S and G");
      await me.click("Skip to the answer");
      await me.reads(".narration", "Window 42 to 48.");
    });

    test("drags an end, paints, resizes and undoes each as one step", async () => {
      const me = await open();
      await me.drag(await me.cell(HILLSIDE, 7, 13), await me.cell(HILLSIDE, 0, 1));
      await me.answers("Range 2This route of 1 step");
      await me.click("Undo", "Paint");
      await me.type("Brush", "");
      await me.drag(await me.cell(HILLSIDE, 0, 6), await me.cell(HILLSIDE, 7, 6));
      await me.answers("No routeEven with every height allowed");
      await me.type("Columns", 1);
      await me.answers("Range 30");
      await me.click("Undo", "Undo");
      await me.answers("Range 6");
      await me.click("Redo");
      await me.answers("No route");
    });

    test("is worked by the keyboard alone", async () => {
      const me = await open();
      while (!(await me.canvas.evaluate((canvas) => canvas === document.activeElement)))
        await me.press("Tab");
      await me.press("ArrowRight", "g");
      await me.answers("Range 2");
      await me.press("4", "2", ".", "1", "Enter");
      await me.answers("Range 0.1This route of 1 step stays between 42 and 42.1.");
      await me.press("Delete");
      await me.answers("The goal, 0,1, is on a cell that cannot be entered.");
      await me.press("Control+z", "Control+z");
      await me.answers("Range 2");
    });

    test("zooms, pans and fits again", async () => {
      const me = await open();
      const fitted = await me.picture();
      const ends = [await me.cell(HILLSIDE, 3, 6), await me.cell(HILLSIDE, 4, 8)];
      await me.click("Zoom in");
      const zoomed = await me.picture();
      await me.drag(...ends);
      expect(new Set([fitted, zoomed, await me.picture()]).size).toBe(3);
      await me.click("Fit");
      expect(await me.picture()).toBe(fitted);
    });
  });

  test("wall-break draws a layer for each count of breaks, and follows K", async () => {
    const me = await open({ hash: "wall-break" });
    await me.answers("21 cells");
    await me.slide("Step", 1);
    await me.reads(".queue", "0,1/11,0/0");
    await me.click("Sealed");
    await me.answers("No route");
    await me.type("Walls to break", 2);
    await me.answers("11 cells");
    expect(await me.page.locator("figcaption").allTextContents()).toEqual([
      "No wall broken",
      "1 wall broken",
      "2 walls broken",
    ]);
    await me.type("Walls to break", 1e9);
    await me.reads(".board", "Only the first 12 layers");
  });

  test("knight counts moves, and goes round blocked squares", async () => {
    const me = await open({ hash: "knight" });
    await me.answers("5 moves");
    await me.page.mouse.click(...(await me.cell([8, 8], 1, 2)));
    await me.page.mouse.click(...(await me.cell([8, 8], 2, 1)));
    await me.answers("No routeNo sequence of moves");
    await me.click("Copy as judge text");
    await me.reads(".notice", "no place for moved ends, options or blocked squares");
  });

  test("depths follows edits to its edges and its start", async () => {
    const me = await open({ hash: "depths" });
    await me.answers("reaches 11 vertices. No route leads to the other 3.");
    await me.type("Edge from", 12);
    await me.answers("4 deepFrom vertex 1, BFS reaches 14 vertices.");
    await me.click("Ring");
    await me.answers("3 deep");
    await me.canvas.focus();
    await me.press("Space", "ArrowLeft", "Space");
    await me.answers("6 deep");
    await me.press("s");
    await me.answers("From vertex 7");
    await me.click("Copy as judge text");
    await me.reads(".notice", "copied");
    expect(await me.clipboard()).toBe("7 6 7\n1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n");
  });

  test("a link brings back a random scene of any view, mid-search", async () => {
    const [me, you] = [await open(), await open()];
    for (const view of ["Min-range", "Wall-break", "Knight", "Depths", "Path"]) {
      await me.click(view, "Randomise");
      await me.page.locator(".lesson").waitFor({ state: "detached" });
      await settled(me.page);
      await me.page.getByRole("slider", { name: "Step" }).press("Home");
      await me.press("ArrowRight");
      await me.click("Share link");
      await me.reads(".notice", "The link is copied");
      await you.page.goto(await me.clipboard());
      expect(await you.picture()).toBe(await me.picture());
      expect(await you.text(".work")).toBe(await me.text(".work"));
    }
  });

  test("a bad link gives a message and a page that works", async () => {
    const me = await open({ hash: "v1.eJyrVkovykwpTyxL" });
    await me.reads(".notice.error", "cut short or damaged");
    for (const [fragment, cause] of [
      [`v1.${"A".repeat(40_000)}`, "past the limit"],
      ["v7.AAAA", "format 7"],
      ["chess", "no view at this address"],
    ]) {
      await me.page.goto(`${site.url}#${fragment}`);
      await me.reads(".notice.error", cause);
      await me.answers("Range 6");
    }
  });

  test("a sound link stays in the address when its reader does not load", async () => {
    const { link } = format1["wall-break"];
    const prepare = (page) =>
      page.context().route(/\/tasks-/, (route) => route.abort(), { times: 1 });
    const me = await open({ hash: link, prepare });
    await me.reads(".notice.error", "Check your connection");
    await me.reload();
    await me.answers("18 cells");
    site.faults.length = 0;
  });

  test.each([
    ["the dialog", /\/dialogs-/, "Paste or open…", (route) => route.abort()],
    ["a worker's code", /\/tasks-/, "Save scene", (route) => route.abort()],
    [
      "half of a worker's code",
      /\/tasks-/,
      "Save scene",
      (route) => route.fulfill({ contentType: "text/javascript", body: "export {" }),
    ],
  ])("says to check the connection when %s does not load", async (_, chunk, button, answer) => {
    const me = await open();
    await me.page.context().route(chunk, answer, { times: 1 });
    await me.button(button).click();
    await me.reads(".notice", "Check your connection");
    expect(await me.scene()).toHaveProperty("grid");
    site.faults.length = 0;
  });

  test("bad text is shown with its cause, as text, and the work is kept", async () => {
    const me = await open();
    await me.paste("2\n1 2\n3 <img>\n");
    await me.reads("[role=alert]", 'line 3: expected a number, found "<img>"');
    await me.answers("Range 6");
    const box = me.page.locator("textarea");
    await expect
      .poll(() => box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)))
      .toBe("3 <img>");
    await me.page.keyboard.type("3 4");
    await me.click("Load");
    await me.answers("Range 3");
    await me.click("Copy as judge text");
    await me.reads(".notice", "copied");
    expect(await me.clipboard()).toBe("2\n1 2\n3 4\n");
  });

  test("opens dropped heightmaps, maps and saved scenes, and saves pictures", async () => {
    const me = await open();
    await me.drop("dem.tif", geoTiff());
    await me.answers("Range 590");
    expect(String(await me.download("Route as CSV"))).toContain(
      "row,col,value,lon,lat\n0,0,10,129,0\n",
    );
    for (const name of ["Save PNG", "Route map"])
      expect(String((await me.download(name)).subarray(1, 4))).toBe("PNG");
    const scene = await me.download("Save scene");

    await me.drop("sheet.csv", "a,b\nNA,2\n3,4.5\n");
    await me.reads(".notice", "header");
    await me.click("Move it to 0,1");
    await me.answers("Range 2.5");

    await me.drop("tile.png", png(2, 1, Uint8Array.of(128, 0, 0, 128, 7, 0), { channels: 3 }));
    await me.click("Read as terrarium");
    await me.answers("Range 7");

    await me.drop("city.map", MAP);
    await me.answers("4 cells");
    await me.drop("min-range.gridwave.json", scene);
    await me.answers("Range 590");
  });

  test("follows the browser's language and theme, and remembers a switch", async () => {
    const me = await open({ locale: "ko-KR", colorScheme: "dark" });
    await me.answers("범위 6");
    const dark = await me.picture();
    await me.click("어두운 테마");
    expect(await me.picture()).not.toBe(dark);
    await me.click("English");
    await me.page.reload();
    await me.answers("Range 6");
    expect(await me.page.locator("html[lang=en][data-theme=light]").count()).toBe(1);
  });

  test("takes taps, drags and pinches on a phone", async () => {
    const me = await open(PHONE);
    const touch = await me.page.context().newCDPSession(me.page);
    async function swipe(...frames) {
      for (const [at, points] of [...frames, []].entries()) {
        const type = at === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
        await touch.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: points.map(([x, y]) => ({ x, y })),
        });
      }
    }
    await me.page.touchscreen.tap(...(await me.cell(HILLSIDE, 3, 5)));
    await me.reads(".tools", "Value at 3,5");
    await swipe(
      [await me.cell(HILLSIDE, 7, 13)],
      [await me.cell(HILLSIDE, 2, 13)],
      [await me.cell(HILLSIDE, 0, 2)],
    );
    await me.answers("Range 5");
    const pinch = async (spread) => [
      await me.cell(HILLSIDE, 4, 7 - spread),
      await me.cell(HILLSIDE, 4, 7 + spread),
    ];
    await swipe(await pinch(1), await pinch(4));
    await expect.poll(() => me.button("Fit").getAttribute("aria-disabled")).toBe("false");
  });

  test.each([
    ["wide, light, English", {}, ["min-range", "depths", "path"]],
    [
      "narrow, dark, Korean",
      { ...PHONE, colorScheme: "dark", locale: "ko-KR", reducedMotion: "reduce" },
      ["wall-break", "knight", "path", "trail"],
    ],
  ])("has no axe violations and no sideways scroll: %s", async (_, options, views) => {
    const me = await open(options);
    const { page } = me;
    async function audit() {
      await settled(page);
      await me.audit();
    }
    await page.locator(".tried .no").first().click();
    for (const view of views) {
      await page.goto(`${site.url}#${view}`);
      await audit();
    }
    await me.drop("sheet.csv", "a,b\n1,2\n");
    await page.locator(".notice:not(.questions)").waitFor();
    await audit();
    await me.paste("non\nsense");
    await page.locator("dialog").getByRole("alert").waitFor();
    await audit();
  });
});
