import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { tilingOf } from "../src/canvas/hexagons";
import { FIT, pixelAt, placementOf } from "../src/canvas/viewport";
import { CHROMIUM, launchSite, settled } from "./site";

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** Outside CI, a missing browser skips its tests with a loud message. Returns whether it is there. */
export function requireBrowser(name, path) {
  if (!path)
    process.stderr.write(`\n*** THE DEMO WAS NOT TESTED IN ${name}: it is not installed ***\n\n`);
  beforeEach(({ skip }) => {
    if (!path && !process.env.CI) skip();
    expect(path, `${name} must be installed in CI`).toBeDefined();
  });
  return Boolean(path);
}

/** The built site in Chromium. A console error or a request for another site fails the test. */
export function useSite() {
  const site = { open: async (options) => viewerOf(await site.visit(options)) };
  if (!requireBrowser("Chromium", CHROMIUM)) return site;
  beforeAll(async () => {
    Object.assign(site, await launchSite());
  });
  afterEach(async () => {
    await Promise.all(site.browser.contexts().map((context) => context.close()));
    expect(site.faults.splice(0)).toEqual([]);
  });
  afterAll(() => site.close?.());
  return site;
}

/** What a viewer does on a page, and what they can read on it. */
export function viewerOf(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const reads = (selector, text) =>
    expect
      .poll(() => page.locator(selector).first().textContent(), { timeout: 20_000 })
      .toContain(text);
  const canvas = page.locator("canvas").first();

  return {
    page,
    canvas,
    button,
    reads,
    text: (selector) => page.locator(selector).first().textContent(),
    answers: (text) => reads(".answer", text),
    async click(...names) {
      for (const name of names) {
        await button(name).click();
        await settled(page);
      }
    },
    field: (label) => page.getByLabel(label).and(page.locator("input")),
    async reload() {
      await page.reload();
      await settled(page);
    },
    async type(label, value) {
      await this.field(label).fill(String(value));
      await page.keyboard.press("Enter");
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    slide: (name, value) => page.getByRole("slider", { name, exact: true }).fill(String(value)),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),

    async paste(text) {
      await page.evaluate((content) => navigator.clipboard.writeText(content), text);
      await page.locator("h1").click();
      await page.keyboard.press("ControlOrMeta+V");
    },

    drop: (name, content, ...others) =>
      page.evaluate(
        (files) => {
          const dataTransfer = new DataTransfer();
          for (const [named, bytes] of files)
            dataTransfer.items.add(new File([Uint8Array.from(bytes)], named));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        },
        [[name, content], ...others].map(([named, bytes]) => [named, [...Buffer.from(bytes)]]),
      ),

    async download(name) {
      await settled(page);
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return Buffer.concat(await (await file.createReadStream()).toArray());
    },

    async scene() {
      return JSON.parse(await this.download("Save scene")).scene;
    },

    /** Where the middle of a cell is on the screen, in a grid of this size that is not zoomed. */
    async cell([rows, cols], row, col, hex) {
      await settled(page);
      await canvas.scrollIntoViewIfNeeded();
      const box = await canvas.boundingBox();
      const tiling = tilingOf(hex);
      const placement = placementOf(FIT, tiling.extentOf({ rows, cols }), box);
      const { x, y } = pixelAt(placement, tiling.centreOf({ row, col }));
      return [box.x + x, box.y + y];
    },

    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },

    async picture() {
      await settled(page);
      return canvas.evaluate((element) => element.toDataURL());
    },
  };
}
