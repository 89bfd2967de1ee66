// The tests and the benchmark both reach the built site through this.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { preview } from "vite";

const ROOT = dirname(createRequire(import.meta.url).resolve("@gridwave/demo/package.json"));

export function findProgram(...names: string[]): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const CHROMIUM =
  process.env.CHROMIUM_PATH ?? findProgram("chromium", "chromium-browser", "google-chrome");

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

type Visit = BrowserContextOptions & {
  /** A whole address, or what follows the `#` of one. */
  link?: string;
  hash?: string;
  /** Runs before the page loads. */
  prepare?(page: Page): Promise<unknown>;
};

interface Site {
  url: string;
  browser: Browser;
  /** Console errors, failed requests, and requests for anything but the site. */
  faults: string[];
  visit(options?: Visit): Promise<Page>;
  close(): Promise<unknown>;
}

/** Serves the built site from a sub-path. */
export async function serveSite(): Promise<{ url: string; close(): Promise<void> }> {
  const server = await preview({
    root: ROOT,
    configFile: false,
    appType: "mpa",
    base: "/some/class/",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const [url] = server.resolvedUrls?.local ?? [];
  return { url, close: () => server.close() };
}

/** Serves the built site, and opens Chromium on it. */
export async function launchSite(): Promise<Site> {
  const server = await serveSite();
  const { url } = server;
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: FLAGS });
  const faults: string[] = [];

  const isOwn = (address: string): boolean =>
    address.startsWith(url) || /^(blob|data|about):/.test(address);

  async function visit({
    hash,
    link = hash ? `${url}#${hash}` : url,
    prepare,
    ...options
  }: Visit = {}): Promise<Page> {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      locale: "en-GB",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await prepare?.(page);
    await page.goto(link);
    await settled(page);
    return page;
  }

  const close = () => Promise.all([browser.close(), server.close()]);
  return { url, browser, faults, visit, close };
}

/** Waits until nothing is being solved and the canvas has been drawn. */
export async function settled(page: Page): Promise<void> {
  await page.waitForSelector("body:not(:has([aria-busy=true])) main");
  await page.evaluate(
    () =>
      new Promise((done) =>
        requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))),
      ),
  );
}

/** The gzipped size of the scripts that a first visit asks for, the worker's included. */
export async function firstLoadBytes({ browser, url }: Site): Promise<number> {
  const page = await browser.newPage();
  const paths = new Set<string>();
  page.context().on("request", (request) => paths.add(request.url().slice(url.length)));
  await page.goto(url);
  await settled(page);
  await page.close();
  return [...paths]
    .filter((path) => path.endsWith(".js"))
    .reduce((sum, path) => sum + gzipSync(readFileSync(join(ROOT, "dist", path))).length, 0);
}
