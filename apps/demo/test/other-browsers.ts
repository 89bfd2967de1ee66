// Playwright drives only its own builds of Firefox and WebKit, and these are the system's.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, vi } from "vitest";
import { asBytes, dropFiles, requireProgram } from "./page";
import { findProgram, serveSite } from "./site";

const PATIENCE = { timeout: 60_000, interval: 50 };

async function firefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    timeout: 100_000,
    defaultViewport: { width: 1280, height: 900 },
    extraPrefsFirefox: { "intl.accept_languages": "en", "fission.autostart": false },
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (run, ...args) => page.evaluate(run, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webKit(driver) {
  const port = await freePort();
  const child = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1280x1000x24", driver, `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, LANG: "en_GB.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  const stop = () => process.kill(-child.pid);
  async function call(path, body, method = body ? "POST" : "GET") {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  let session;
  try {
    await vi.waitFor(() => call("/status"), PATIENCE);
    session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    evaluate: (run, ...args) =>
      call(`${session}/execute/sync`, { script: `return (${run})(...arguments)`, args }),
    async click(selector) {
      const [id] = Object.values(
        await call(`${session}/element`, { using: "css selector", value: selector }),
      );
      await call(`${session}/element/${id}/click`, {});
    },
    type(text) {
      const keys = [...text.replaceAll("\n", "\uE007")];
      const actions = keys.flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return call(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => call(session, undefined, "DELETE").finally(stop),
  };
}

const ENGINES = [
  ["Firefox", process.env.FIREFOX_PATH ?? findProgram("firefox-esr", "firefox"), firefox],
  ["WebKit", findProgram("xvfb-run") && findProgram("WebKitWebDriver"), webKit],
];

/** Defines tests once for each browser. They share one tab of the built site, and its storage. */
export function inOtherBrowsers(defineTests) {
  describe.each(ENGINES)("in %s", (name, program, launch) => {
    let server;
    const browser = {
      open: (hash = "") => browser.goto(`${server.url}#${hash}`),
      textOf: (selector) =>
        browser.evaluate((query) => document.querySelector(query)?.textContent ?? "", selector),
      reads: (selector, text) =>
        expect.poll(() => browser.textOf(selector), PATIENCE).toContain(text),
      drop: (...file) => browser.evaluate(dropFiles, [asBytes(file)]),
    };
    if (requireProgram(name, program)) {
      beforeAll(async () => {
        server = await serveSite();
        Object.assign(browser, await launch(program));
      });
      afterAll(() => Promise.all([browser.close?.(), server?.close()]));
    }
    defineTests(browser);
  });
}
