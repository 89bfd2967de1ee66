import { describe, expect, test } from "vitest";
import { PHONE, useSite } from "../page";

const ESRI = "ncols 3\nnrows 2\nxllcorner 127\nyllcorner 37\ncellsize 0.001\n10 12 30\n11 50 31\n";
const WGS_84 =
  'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]]';

describe("what the page says", () => {
  const site = useSite();

  test("is of the window, the scene and the moment on show", async () => {
    const me = await site.open();
    await me.page.evaluate(() => {
      const narration = document.querySelector(".narration");
      window.said = [];
      const note = () => window.said.push(narration.textContent);
      new MutationObserver(note).observe(narration, {
        subtree: true,
        characterData: true,
        childList: true,
      });
    });
    await me.slide("Highest", 47);
    await me.reads(".narration", "stops after 13 cells");
    expect((await me.page.evaluate(() => window.said)).join()).not.toContain("joins");

    await me.type("Steepest step", 1);
    await me.answers("The least limit that gives a route is 3.");
    await me.click("Allow 3", "Undo", "Undo");
    await me.reads(".narration", "Window 42 to 48.");

    for (const outdate of [
      () => me.press("Escape"),
      () => me.click("Step back"),
      () => me.type("Rows", 7),
    ]) {
      await me.click("Share link");
      await me.reads(".notice", "The link is copied");
      // A trial click fails if anything lies over the button.
      await me.button("Route as CSV").click({ trial: true });
      await outdate();
      await me.page.locator(".notice").waitFor({ state: "detached" });
    }

    await me.click("Wall-break");
    await me.paste("3 3\n010\n000\n000\n");
    await me.answers("5 cells");
    const [, walls] = /breaks (\d) wall/.exec(await me.text(".answer"));
    await me.reads(".queue .new", `2,2/${walls}`);
  });

  test("is that it failed, when a worker or a view does not load", async () => {
    const me = await site.open({
      prepare: (page) =>
        page.addInitScript(() => {
          const { postMessage } = Worker.prototype;
          Worker.prototype.postMessage = function (request) {
            if (window.isBroken) this.dispatchEvent(new Event("error"));
            else postMessage.call(this, request);
          };
        }),
    });
    await me.page.evaluate(() => Object.assign(window, { isBroken: true }).name);
    await me.type("G row", "0,1");
    await me.answers("Not solved");
    expect(await me.page.locator(".solving").count()).toBe(0);
    await me.click("Knight");
    await me.reads("[role=alert]", "This view did not load");
    await me.page.evaluate(() => Object.assign(window, { isBroken: false }).name);
    await me.click("Min-range", "Try again");
    await me.answers("Range 2");
  });

  test("includes the judge's answer, for each case and each vertex", async () => {
    const me = await site.open({ hash: "knight" });
    await me.paste("3\n8\n0 0\n1 2\n3\n0 0\n1 1\n100\n0 0\n30 50\n");
    await me.reads(".answers ol", "Case 1: 1Case 2: -1Case 3: 28");
    await me.click("Case 2: -1");
    await me.reads(".judged", "-1");
    await me.click("Undo");
    await me.reads(".answers", "The board is case 1.");
    await me.reload();
    expect(String(await me.download("Download all"))).toBe("1\n-1\n28\n");

    await me.click("Depths", "Sample");
    await me.reads(".judged", "0 1 2 1 -1");
    await me.type("Look up", 5);
    await me.reads(".looked-up", "Vertex 5: depth -1");
    expect(String(await me.download("Download all"))).toBe("0\n1\n2\n1\n-1\n");
    await me.slide("Step", 1);
    await me.reads(".narration", "added 2 new vertices");

    await me.click("Wall-break", "Sealed");
    await me.reads(".judged", "-1");
  });

  test("places a map on Earth, and plans a trail on it", async () => {
    const me = await site.open();
    await me.drop("dem.asc", ESRI, ["dem.prj", WGS_84]);
    await me.answers("Range 21");
    await me.type("G longitude", "127.0015, 37.0015");
    await me.answers("Range 2This");
    await me.type("S longitude", "37.0015 127.0015");
    await me.reads(".notice", "look swapped");
    await me.reload();
    expect(String(await me.download("Route as CSV"))).toBe(
      "row,col,value,lon,lat\n0,0,10,127.0005,37.0015\n0,1,12,127.0015,37.0015\n",
    );
    const { features } = JSON.parse(await me.download("Route as GeoJSON"));
    expect(features[0].geometry.coordinates[1].slice(0, 2)).toEqual([127.0015, 37.0015]);

    await me.click("Path");
    await me.drop("dem.asc", ESRI, ["dem.prj", WGS_84]);
    await me.answers("The quickest trail");
    await me.type("Grade limit", 1);
    await me.answers("Every trail has a leg steeper than 1%");
    await me.page.locator(".meaning button").click();
    await me.reads(".profile", "3110");
    expect(String(await me.download("Route as GPX"))).toMatch(/lat="37.00050*" lon="127.00250*"/);
  });

  test("sets BFS, Dijkstra and A* side by side", async () => {
    const me = await site.open({ hash: "path" });
    await me.answers("Cost 13BFS takes the fewest steps, and pays 31.");
    await me.slide("Step", 1);
    await me.reads(
      ".searches",
      "A* Took 3,1 (cost 0) from the queue and added 4 new cells.Queue (4)3,2 (7)",
    );
    await me.click("Open field");
    await me.page.getByLabel("Ground").selectOption("grass");
    await me.drag(await me.cell([7, 10], 0, 5), await me.cell([7, 10], 6, 5));
    await me.answers("Cost 6Here");
    await me.drop("city.map", "type octile\nheight 2\nwidth 4\nmap\n@...\n@...\n");
    await me.answers("Cost 2.41421");
    await me.paste("191\n111\n");
    await me.reads(".comparison", "BFS6311");
    await me.click("Read as heights");
    await me.reads("[role=alert]", "How many metres wide is a cell?");
    expect((await me.scene()).grid[0]).toEqual([1, 9, 1]);
  });

  test("paints and drags on hexagons, and shares them", async () => {
    const me = await site.open({ hash: "path" });
    await me.click("Large unit");
    await me.page.getByLabel("Cells").selectOption("odd-q");
    await me.answers("Cost 7");
    expect(await me.field("Unit size").count()).toBe(0);
    const place = (row, col) => me.cell([8, 11], row, col, "odd-q");
    await me.drag(await place(1, 8), await place(6, 9));
    await me.drag(await place(3, 1), await place(4, 2));
    const { grid, to } = await me.scene();
    expect(to).toEqual({ row: 6, col: 9 });
    expect([grid[3].slice(1, 3), grid[4].slice(1, 3)]).toEqual([
      [-1, 1],
      [1, -1],
    ]);
    await me.click("Share link");
    await me.reads(".notice", "The link is copied");
    const friend = await site.open({ link: await me.clipboard() });
    expect(await friend.scene()).toEqual(await me.scene());
  });

  test("counts turns, measures the straight line, and moves a unit to where it fits", async () => {
    const me = await site.open({ hash: "path" });
    await me.click("Turn cost");
    await me.answers("Cost 29That includes 6 for 2 turns.");
    await me.type("Turn cost", "0,5,");
    await me.reads(".notice", "Turn cost: that was not used");
    await me.click("Straight line");
    await me.answers("The straight line is 12.94 cells long, and the route 13.66.");
    await me.type("Unit size", 2);
    await me.answers("A unit of 2 × 2 does not fit at the goal, 6,11.");
    await me.click("Move it to 6,10");
    await me.answers("Cost");
  });

  test("can be read on a phone, in Korean", async () => {
    const me = await site.open({
      ...PHONE,
      locale: "ko-KR",
      prepare: (page) =>
        page.addInitScript(() => {
          window.drawn = new Set();
          CanvasRenderingContext2D.prototype.fillText = (text) => window.drawn.add(text);
        }),
    });
    await me.page.evaluate(() => window.drawn.clear());
    await me.type("0,0 칸의 값", 1196.75390625);
    await me.reads(".answer strong", "범위 1152.75");
    expect(await me.text(".answer strong")).toBe("범위 1152.75");
    await me.page.evaluate(() => window.drawn.clear());
    await me.click("어두운 테마");
    expect(await me.page.evaluate(() => [...window.drawn])).toEqual(
      expect.arrayContaining(["44", "119…"]),
    );

    await me.click("붙여넣기·열기…");
    await me.page.locator("textarea").fill("2\n1 2\n3\n");
    await me.click("불러오기");
    await me.reads("[role=alert]", "3번째 줄: 수 2개가 필요한데 1개가 있습니다.");
    await me.page.locator("textarea").fill("2\n1 2\n3 4\n");
    await me.click("불러오기");
    await me.reads(":focus", "범위 3");
    const { y, height } = await me.canvas.boundingBox();
    expect([y > 0, y + height < PHONE.viewport.height]).toEqual([true, true]);
  });
});
