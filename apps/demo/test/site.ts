import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );

export const CHROMIUM = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Serves the built site from a sub-path, and opens a browser on it. */
export async function launchSite() {
  const server = await preview({
    root: fileURLToPath(new URL("..", import.meta.url)),
    configFile: false,
    appType: "mpa",
    base: "/some/class/",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const [url] = server.resolvedUrls.local;
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  /** Console errors, failed requests, and requests for anything but the site. */
  const faults = [];

  async function visit({ link = url, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      locale: "en-GB",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    await page.goto(link);
    await settled(page);
    return page;
  }

  const close = () => Promise.all([browser.close(), server.close()]);
  return { url, browser, faults, visit, close };
}

/** Waits until nothing is being solved and the canvas has been drawn. */
export async function settled(page) {
  await page.waitForSelector(".work:not([aria-busy=true])");
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}
