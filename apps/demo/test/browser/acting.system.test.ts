import { describe, expect, test } from "vitest";
import { PHONE, useSite } from "../page";
import { settled } from "../site";

/** Gentle ground in degrees, with its coordinate system. */
const PLACED = [
  [
    "hill.asc",
    `ncols 6\nnrows 5\nxllcorner 10\nyllcorner 50\ncellsize 0.001\n${"1 2 3 4 5 6\n".repeat(5)}`,
  ],
  ["hill.prj", "EPSG:4326"],
];
const KNIGHT_CASES = "2\n8\n0 0\n7 0\n5\n0 0\n1 2\n";
const TOWN = "type octile\nheight 2\nwidth 4\nmap\n....\n....\n";
const TRIPS =
  "version 1\n0\ttown.map\t4\t2\t0\t0\t1\t0\t1\n0\ttown.map\t4\t2\t3\t0\t0\t1\t3.41421356\n";

const site = useSite();

async function onPlacedMap() {
  const me = await site.open({ hash: "trail" });
  await me.drop(...PLACED[0], PLACED[1]);
  await me.reads(".notice", "hill.asc");
  await expect.poll(() => me.field("G longitude").inputValue()).toContain("10.0");
  return me;
}

describe("an action uses the fields as they stand", () => {
  test("a place that is typed, without Enter, is in what is then saved", async () => {
    const me = await onPlacedMap();
    await me.field("G longitude").fill("10.0025, 50.0035");
    const points = String(await me.download("Route as GPX")).match(/<trkpt[^>]*/g);
    expect(points.at(-1)).toMatch(/lat="50.0035.*lon="10.0025/);
    await me.field("G longitude").fill("10.0035, 50.0005");
    expect((await me.scene()).to).toEqual({ row: 4, col: 3 });
  });

  test("a slow click lands, though taking the value ends a notice and so moves the button", async () => {
    const me = await onPlacedMap();
    await me.field("G longitude").fill("10.0025, 50.0035");
    const [file] = await Promise.all([
      me.page.waitForEvent("download"),
      me.button("Route as GPX").click({ delay: 600 }),
    ]);
    expect(file.suggestedFilename()).toBe("trail-route.gpx");
  });

  test("a refused value stops the click that would have taken it", async () => {
    const me = await onPlacedMap();
    let downloads = 0;
    me.page.on("download", () => downloads++);
    for (const [label, typed, refusal] of [
      ["G longitude", "0, 0", "outside"],
      ["G row", "99,99", "not used"],
    ]) {
      await me.field(label).fill(typed);
      await me.click("Save scene");
      await me.reads("[role=alert]", refusal);
    }
    await me.scene();
    expect(downloads).toBe(1);
  });

  test("an edge is toggled only between the vertices that were typed", async () => {
    const me = await site.open({ hash: "depths" });
    await me.paste("5 2 1\n1 4\n1 2\n");
    await me.reads(".notice", "5 vertices");
    for (const [from, to] of [
      ["5", "6"],
      ["0", "4"],
    ]) {
      await me.field("Edge from").fill(from);
      await me.press("Tab");
      await me.page.keyboard.type(to);
      await me.click("Toggle");
      await me.reads(".notice", "from 1 to 5");
    }
    expect((await me.scene()).edges).toEqual([
      [0, 3],
      [0, 1],
    ]);
  });

  test("a field that is tabbed to can be typed over, though its value has come since", async () => {
    const me = await onPlacedMap();
    await me.field("S longitude").fill("10.0015, 50.0035");
    await me.press("Tab");
    await expect.poll(() => me.field("S row").inputValue()).toBe("1,1");
    await expect.poll(() => me.field("G longitude").inputValue()).toContain("10.0");
    await me.page.keyboard.type("10.0025, 50.0015");
    expect((await me.scene()).to).toEqual({ row: 3, col: 2 });
  });

  test("an arrow stores a height and moves on", async () => {
    const me = await site.open();
    await me.click("Sample");
    await me.page.mouse.click(...(await me.cell([5, 5], 1, 2)));
    await me.press("7", "ArrowDown", "4", "ArrowRight", "9", "Enter");
    const { grid } = await me.scene();
    expect([grid[1][2], grid[2][2], grid[2][3]]).toEqual([7, 4, 9]);
  });

  test("a decimal comma is a decimal point", async () => {
    const me = await site.open({ hash: "trail" });
    await me.field("Grade").click({ clickCount: 3 });
    await me.page.keyboard.type("8,5");
    expect((await me.scene()).maxGrade).toBe(8.5);
  });
});

describe("nothing is lost", () => {
  test("the step and the last edit, over a reload; a link's step, over another view", async () => {
    const me = await site.open();
    await me.click("Sample");
    await me.type("G row", "0,3");
    await me.type("G row", "0,2");
    await settled(me.page);
    await me.slide("Step", 2);
    await me.reload();
    await me.reads(".count", "2 / ");
    await me.click("Share link");
    await me.reads(".notice", "The link is copied");
    const link = await me.clipboard();
    await me.click("Undo");
    expect(await me.field("G row").inputValue()).toBe("0,3");

    await me.paste(link);
    await me.reads(".notice", "link’s scene");
    await me.slide("Step", 1);
    await me.click("Knight", "Min-range");
    await me.reads(".count", "1 / ");
    await me.paste(link);
    await me.reads(".count", "2 / ");
  });

  test("a knight case's edits while another is shown, and sharing says what it leaves out", async () => {
    const me = await site.open({ hash: "knight" });
    await me.paste(KNIGHT_CASES);
    await me.reads(".notice", "2 cases");
    await me.type("G row", "2,1");
    await me.click("Case 2: 1");
    await me.reload();
    await me.click("Case 1: 5 ✎");
    expect(await me.field("G row").inputValue()).toBe("2,1");
    await me.reads(".card:has(button:text('Share link'))", "only case 1, of 2");
    await me.click("Back to the input’s board");
    await me.answers("5 moves");
  });
});

describe("nothing misleads", () => {
  test("a large map is shown at once, and not searched until that is asked for", async () => {
    const me = await site.open({ hash: "trail" });
    await me.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(2 * 3601 ** 2)], "N10E010.hgt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await me.answers("This map is large");
    await me.type("G row", "0,2");
    await me.answers("water");
  });

  test("an answer that is out of date is dimmed, from the moment of the click", async () => {
    const me = await site.open({ hash: "path" });
    await me.button("1000²").dispatchEvent("click");
    expect(await me.page.locator(".stale .solving").count()).toBe(1);
    await settled(me.page);
    expect(await me.page.locator(".stale, .outdated").count()).toBe(0);
  });

  test("a real map cannot be given more ground", async () => {
    const me = await onPlacedMap();
    await me.type("Rows", 9);
    await me.reads("[role=alert]", "from 1 to 5");
  });

  test("a Moving AI map is known by its text, and its scenario's lines can be picked", async () => {
    const me = await site.open({ hash: "path" });
    await me.drop("town.map.scen", TRIPS);
    await me.reads("dialog", "trips on town.map");
    await me.click("Close");
    await me.paste(TOWN);
    await me.answers("Cost 3.41421");
    await me.drop("town.map.scen", TRIPS);
    await me.answers("Cost 1");
    await me.drop("town.map.scen", TRIPS, ["town.txt", TOWN]);
    await me.reads(".notice", "town.txt");
    await me.click("2: 3.41");
    expect(await me.scene()).toMatchObject({
      from: { row: 0, col: 3 },
      to: { row: 1, col: 0 },
      diagonal: "open-corners",
    });
  });

  test("another problem's text is pointed to its view, with Load in sight on a phone", async () => {
    const me = await site.open({ ...PHONE, viewport: { width: 375, height: 560 } });
    await me.paste("2 3\n010\n000\n");
    await me.reads("dialog", "an input for Wall-break");
    const { y, height } = await me.button("Load").boundingBox();
    expect(y + height).toBeLessThan(560);
    await me.click("Open it in Wall-break");
    await me.answers("4 cells");
  });

  test("a damaged link leaves the address, and a notice covers nothing and gives the focus back", async () => {
    const me = await site.open({ hash: "v1.damaged" });
    expect(me.page.url()).toBe(`${site.url}#min-range`);
    await me.type("Rows", 0);
    const [notice, field] = await Promise.all(
      [me.page.locator(".notice"), me.field("Rows")].map((each) => each.boundingBox()),
    );
    expect(notice.y).toBeGreaterThan(field.y + field.height);
    expect(notice.y).toBeLessThan(field.y + 2 * field.height);
    await me.button("Close").focus();
    await me.press("Enter");
    await expect
      .poll(() => me.field("Rows").evaluate((box) => box === document.activeElement))
      .toBe(true);
  });
});
