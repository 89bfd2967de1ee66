import { firstLoadBytes, launchSite, settled } from "@gridwave/demo/site";
import type { Page } from "playwright-core";
import { median, seeds } from "../measure";
import { figure, type Suite } from "../report";

declare global {
  var taskTimes: number[];
}

/** Opens the million-cell example, plays it, scrubs it and zooms in. Returns the longest task. */
async function longestTask(page: Page, view: string): Promise<number> {
  const click = (name: string): Promise<void> =>
    page.getByRole("button", { name, exact: true }).click();
  await click(view);
  await settled(page);
  await page.evaluate(() => {
    globalThis.taskTimes = [];
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) taskTimes.push(duration);
    }).observe({ type: "longtask" });
  });
  await click("1000²");
  await page.getByText("million").waitFor();
  await settled(page);
  if (view === "Wall-break") {
    await page.getByLabel("Walls to break").fill("10");
    await page.keyboard.press("Enter");
    await settled(page);
  }
  await click("Back to the start");
  await click("Play");
  await page.waitForTimeout(2000);
  const scrubber = page.getByRole("slider", { name: "Step", exact: true });
  const last = Number(await scrubber.getAttribute("max"));
  for (const share of [0.9, 0.1, 0.6, 0.3, 1, 0]) {
    await scrubber.fill(String(Math.round(share * last)));
    await settled(page);
  }
  await click("Skip to the answer");
  for (const _ of seeds(8)) await click("Zoom in");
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
    for (const view of ["Min-range", "Wall-break"]) {
      const times: number[] = [];
      for (const _ of seeds(5)) {
        const page = await site.visit();
        times.push(await longestTask(page, view));
        await page.context().close();
      }
      yield {
        work: `${view.toLowerCase()} at 1000², longest main-thread task`,
        value: Math.max(...times),
        unit: " ms",
        atMost: 100,
        detail: `worst of 5 visits, with 50 for any less; median ${figure(median(times))} ms`,
      };
    }
    await site.close();
  },
};
