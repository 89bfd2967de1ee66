import { firstLoadBytes, launchSite, settled } from "@gridwave/demo/site";
import type { Page } from "playwright-core";
import { seeds } from "../measure";
import { figure, type Suite } from "../report";

declare global {
  var taskTimes: number[];
}

const VIEWS = ["min-range", "wall-break", "path", "trail"];
const VISITS = 2;

function click(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

async function play(page: Page): Promise<void> {
  await click(page, "Back to the start");
  await click(page, "Play");
  await page.waitForTimeout(1000);
  const scrubber = page.getByRole("slider", { name: "Step", exact: true });
  const last = Number(await scrubber.getAttribute("max"));
  for (const share of [0.9, 0.1, 0.6, 0.3, 1, 0]) {
    await scrubber.fill(String(Math.round(share * last)));
    await settled(page);
  }
  await click(page, "Skip to the answer");
}

/** Opens the million-cell example, paints it, plays it and zooms in. Returns the longest task. */
async function longestTask(page: Page, view: string): Promise<number> {
  await page.evaluate(() => {
    globalThis.taskTimes = [];
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) taskTimes.push(duration);
    }).observe({ type: "longtask" });
  });
  await click(page, "1000²");
  await page.getByText("million").waitFor();
  await settled(page);
  if (view === "wall-break") {
    await page.getByLabel("Walls to break").fill("10");
    await page.keyboard.press("Enter");
    await settled(page);
  }
  await click(page, "Paint");
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator("canvas").first().boundingBox()) ?? {};
  await page.mouse.move(x + 0.45 * width, y + 0.3 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.55 * width, y + 0.2 * height, { steps: 8 });
  await page.mouse.up();
  await settled(page);
  if (view !== "trail") await play(page);
  for (const _ of seeds(8)) await click(page, "Zoom in");
  await settled(page);
  // The browser reports only tasks of over 50 ms. One such task shows that it was reporting.
  return page.evaluate(async () => {
    const longest = Math.max(50, ...taskTimes.splice(0));
    await new Promise(requestAnimationFrame);
    for (const end = performance.now() + 60; performance.now() < end; );
    await new Promise((resolve) => setTimeout(resolve, 500));
    if (taskTimes.length === 0) throw new Error("the browser reports no long tasks");
    return longest;
  });
}

export const suite: Suite = {
  title: "The demo, in Chromium without a GPU",
  async *rows() {
    const site = await launchSite();
    const value = (await firstLoadBytes(site)) / 1000;
    yield { work: "first load, gzipped JavaScript", value, unit: " KB", atMost: 60 };
    for (const view of VIEWS) {
      const times: number[] = [];
      for (const _ of seeds(VISITS)) {
        const page = await site.visit({ hash: view });
        times.push(await longestTask(page, view));
        await page.context().close();
      }
      yield {
        work: `${view} at 1000², longest main-thread task`,
        value: Math.max(...times),
        unit: " ms",
        atMost: 100,
        detail: `worst of ${VISITS} visits, with 50 for any less; best ${figure(Math.min(...times))} ms`,
      };
    }
    await site.close();
  },
};
