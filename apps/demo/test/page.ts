import axe from "axe-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { tilingOf } from "../src/canvas/hexagons";
import { FIT, pixelAt, placementOf } from "../src/canvas/viewport";
import { CHROMIUM, launchSite, settled } from "./site";

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** Outside CI, a missing program skips its tests with a loud message. Returns whether it is there. */
export function requireProgram(name, path) {
  if (!path)
    process.stderr.write(`\n*** THE DEMO WAS NOT TESTED WITH ${name}: it is not installed ***\n\n`);
  beforeEach(({ skip }) => {
    if (!path && !process.env.CI) skip();
    expect(path, `${name} must be installed in CI`).toBeDefined();
  });
  return Boolean(path);
}

/** The built site in Chromium. A console error or a request for another site fails the test. */
export function useSite() {
  const site = {
    open: async (options) => viewerOf(await site.visit(options)),
    async openExercise(id, options) {
      const me = await site.open({ hash: `practice/${id}`, ...options });
      await me.page.locator(".submission").waitFor();
      return me;
    },
  };
  if (!requireProgram("Chromium", CHROMIUM)) return site;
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

export const asBytes = ([name, content]) => [name, [...Buffer.from(content)]];

/** Runs in the page. */
export function dropFiles(files) {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files)
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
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
    code: () => page.locator(".cm-content").innerText(),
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
      page.evaluate(dropFiles, [[name, content], ...others].map(asBytes)),

    /** Puts records in the page's IndexedDB, as an earlier release left them. */
    store: (records) =>
      page.evaluate(async (text) => {
        const typed = (_, value) =>
          value?.typed ? window[value.typed].from(value.of.split(" ")) : value;
        const opening = indexedDB.open("gridwave");
        await new Promise((done) => opening.addEventListener("success", done));
        const transaction = opening.result.transaction("work", "readwrite");
        for (const record of JSON.parse(text, typed)) transaction.objectStore("work").put(record);
        await new Promise((done) => transaction.addEventListener("complete", done));
      }, JSON.stringify(records)),

    /** Expects no axe violation and no sideways scroll. */
    async audit() {
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
        page.viewportSize().width,
      );
    },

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
