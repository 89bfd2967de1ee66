import { fileURLToPath } from "node:url";
import { programs } from "@gridwave/judge/programs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { requireProgram } from "../../test/page";
import { IDIOMS, INPUT } from "../../test/practice/idioms";
import {
  checkInCli,
  checkInPage,
  goTo,
  isRight,
  openProgram,
  press,
} from "../../test/practice/learner";
import { CHROMIUM, launchSite } from "../../test/site";
import { LIMITATIONS } from "./words/limitations";

const CLI = fileURLToPath(new URL("../../../cli/dist/gridwave.cjs", import.meta.url));
const FILES = { python: "main.py", javascript: "main.js" };
const SLOW = { timeout: 600_000 };

/** Exercises whose largest cases are quick. The `practice-corpus` benchmark takes them all. */
const LIGHT = ["1012", "1260", "1261", "1697", "2178", "2583", "2606", "2667", "10026", "13549"];

/** So many programs in each language, spread over those exercises. */
function sample(isWanted, count) {
  return ["py", "js"].flatMap((extension) => {
    const all = programs.filter(
      (each) => each.name.endsWith(extension) && LIGHT.includes(each.exercise) && isWanted(each),
    );
    return [
      ...new Set(
        Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]),
      ),
    ];
  });
}

/** A runaway program meets its time or its memory limit first, as the machine's speed has it. */
const hasLogicError = (program) =>
  !isRight(program) && !program.faults.some((fault) => /marks-on-pop|recursion/.test(fault));

/** Whether the page gives a reason that a program for these exercises can really have. */
const isExcused = ({ text }) =>
  [LIMITATIONS.stack, LIMITATIONS.speed].some(({ en }) => text.includes(en));

// One page throughout, since Python takes seconds to start.
describe("programs in the page", SLOW, () => {
  const hasBrowser = requireProgram("Chromium", CHROMIUM);
  let site;
  let page;
  const printed = () => page.locator(".actual pre").first().textContent();

  async function run(name, source, input = INPUT) {
    await goTo(page, "2206");
    await openProgram(page, name, source);
    await page.getByLabel("Your own input").fill(input);
    return press(page, "Run");
  }

  beforeAll(async () => {
    if (!hasBrowser) return;
    site = await launchSite();
    page = await site.visit({ hash: "practice" });
  });
  // One test fetches the logo so as to be refused, and the browser may report that again later.
  const isUnexpected = (fault) => !/logo\.svg.*Content Security Policy/.test(fault);
  afterEach(() => expect(site?.faults.splice(0).filter(isUnexpected) ?? []).toEqual([]));
  afterAll(() => site?.close());

  describe.each(Object.entries(IDIOMS))("%s", (language, idioms) => {
    test.each(Object.entries(idioms))("runs with %s", async (name, source) => {
      const { headline, text } = await run(FILES[language], source);
      expect([headline, await printed()], text).toEqual(["Your own input: Finished", "24"]);
      if (!name.includes("leak")) return;
      await press(page, "Run");
      expect(await printed()).toBe("24");
    });
  });

  test.each([
    ["a.py", "x = 1\ny = (", "compile-error", "SyntaxError", 2],
    ["a.py", "def f():\n  return [][0]\nf()", "runtime-error", "IndexError", 2],
    ["a.py", "\ndef f(n): return n and f(n - 1)\nf(1000)", "runtime-error", "RecursionError", 2],
    ["a.py", "\n\nopen('input.txt')", "runtime-error", "FileNotFoundError", 3],
    ["a.js", "let x;\nlet x;", "compile-error", "SyntaxError", 2],
    ["a.js", "function f() {\n  return [][0][0];\n}\nf();", "runtime-error", "TypeError", 2],
    ["a.js", "(async () => {\n  await 0;\n  nothing;\n})();", "runtime-error", "ReferenceError", 3],
    ["a.js", "import fs from 'fs';\nfs.readFileSync('input.txt');", "runtime-error", "ENOENT", 2],
  ])("shows the error of %s %j, and its line", async (name, source, verdict, error, line) => {
    expect(await run(name, source)).toMatchObject({
      verdict,
      text: expect.stringContaining(error),
    });
    await page.getByRole("button", { name: `Go to line ${line}` }).click();
    expect(await page.evaluate(() => String(getSelection()))).toBe(source.split("\n")[line - 1]);
  });

  test.each([
    [
      "a.py",
      "import sys, functools\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(10**5)",
      "stack",
    ],
    ["a.py", "import numpy", "module"],
    ["a.py", "from concurrent.futures import *\nThreadPoolExecutor().submit(int)", "threads"],
    ["a.py", "import array\narray.array('l', [10**18])", "integers"],
    ["a.js", "const f = (n) => n && 1 + f(n - 1);\nf(250000);", "stack"],
    ["a.js", "require('worker_threads');", "module"],
    ["a.js", "require('fs').statSync('/dev/stdin');", "module"],
    ["a.js", "for (const rows = {}; ; ) rows[Math.random()] = Array(1e6).fill(0);", "memory"],
  ])("cannot tell of %s %j, and gives the command", async (name, source, limitation) => {
    const { verdict, text } = await run(name, source);
    expect(verdict).toBe("cannot-tell");
    expect(text).toContain(LIMITATIONS[limitation].en);
    expect(text).toContain(`gridwave check 2206 2206${name.slice(1)}`);
  });

  test.each([
    ["a.py", "while True: print('x' * 999)", "output-limit"],
    ["a.js", "for (;;) console.log('x'.repeat(999));", "output-limit"],
    ["a.js", "for (const all = []; ; ) all.push(Array(1e6).fill(0));", "memory-limit"],
  ])("ends %s %j in its verdict", async (name, source, verdict) => {
    expect(await run(name, source)).toMatchObject({ verdict });
  });

  test("keeps a program from the page's storage and from the network", async () => {
    await run("a.js", "console.log(typeof indexedDB, typeof caches, typeof fetch)");
    expect(await printed()).toBe("undefined undefined undefined");
    expect((await run("a.py", "import js")).verdict).toBe("cannot-tell");
    const frame = page.frames().at(-1);
    const reach = (url) =>
      Promise.allSettled([
        (async () => indexedDB.open("gridwave"))(),
        fetch(url, { mode: "no-cors" }),
      ]);
    const tries = await frame.evaluate(reach, `${site.url}logo.svg`);
    expect(tries.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
    expect(site.faults.splice(0).join()).toContain("Content Security Policy");
  });

  test.each(sample(isRight, 2))("does not accuse $exercise/$name", async (program) => {
    const { verdict, text } = await checkInPage(page, program);
    expect(verdict, text).toBe("no-failure");
  });

  test.each([
    ["2178", "wrong-name.py", 13, "steps[r][c] + 1"],
    ["2606", "wrong-bound.js", 5, "i <= m"],
  ])(
    "finds the line to mend in %s/%s, and shows the edit only if asked",
    async (id, name, line, mended) => {
      const { source } = programs.find((each) => each.exercise === id && each.name === name);
      await goTo(page, id);
      await openProgram(page, name, source);
      await press(page, "Check", true);
      const evidence = page.locator("[data-evidence=repair]");
      expect(await evidence.textContent()).toMatch(
        new RegExp(`line ${line} makes (all )?\\d+ cases pass`),
      );
      expect(await evidence.textContent()).not.toContain(mended);
      await evidence.getByRole("button", { name: "Show the edit" }).click();
      expect(await evidence.locator("pre").textContent()).toContain(mended);
      expect(await page.locator(".editor").textContent()).not.toContain(mended);
    },
  );

  test("counts the lines of a slow program", async () => {
    const { source } = programs.find(
      (each) => each.exercise === "2178" && each.name === "wrong-marks-on-pop.py",
    );
    await goTo(page, "2178");
    await openProgram(page, "main.py", source);
    await press(page, "Check", true);
    expect(await page.locator("[data-evidence=slowness]").textContent()).toMatch(
      /Line \d+ ran most/,
    );
  });

  test.each(sample(hasLogicError, 2))(
    "gives $exercise/$name the verdict of the CLI",
    async (program) => {
      const shown = await checkInPage(page, program);
      expect(shown.verdict).not.toBe("no-failure");
      const verdict = isExcused(shown) ? "cannot-tell" : checkInCli(CLI, program, shown);
      expect(shown.verdict, shown.text).toBe(verdict);
    },
  );

  test("ends a Python memory hog in its verdict, at its line", async () => {
    const { verdict, text } = await run("a.py", "rows = []\nwhile True: rows.append([0] * 10**6)");
    expect([verdict, text]).toEqual(["memory-limit", expect.stringContaining("Go to line 2")]);
  });

  test.each([
    ["a.js", "for (let i = 0; i < 100; i++) console.log(i);\nfor (;;);", "console.log(1)"],
    ["a.py", "for i in range(100): print(i)\nwhile True: pass", "print(1)"],
  ])(
    "ends an endless loop in %s, keeps what it printed, and runs the next program",
    async (name, endless, next) => {
      const { verdict, text } = await run(name, endless);
      expect(verdict).toBe(text.includes(LIMITATIONS.speed.en) ? "cannot-tell" : "time-limit");
      expect(await printed()).toBe([...Array(100).keys()].join("\n"));
      expect(text).toContain("the end of what it printed may be missing");
      await run(name, next);
      expect(await printed()).toBe("1");
    },
  );
});
