import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import { expect, onTestFinished } from "vitest";

export const BIN = resolve("dist/gridwave.cjs");

export const KOREAN = { LC_ALL: "ko_KR.UTF-8" };

function environment() {
  return {
    LC_ALL: "C",
    // Reading these would take Node longer than a command does.
    NODE_EXTRA_CA_CERTS: undefined,
    // A quick test finds no program but Node, whatever is installed.
    ...(!expect.getState().testPath.endsWith(".system.test.ts") && { PATH: "" }),
  };
}

const spawned = (words, options) => execa(process.execPath, [BIN, ...words], options);

/** A folder that lasts for one test, and the built CLI run inside it. */
export function sandbox(files = {}, start = spawned) {
  const cwd = mkdtempSync(join(tmpdir(), "cli-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const write = (name, content) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const run = (args, { env, ...options } = {}) =>
    start(Array.isArray(args) ? args : args.split(" "), {
      cwd,
      input: "",
      reject: false,
      env: { ...environment(), ...env },
      ...options,
    });
  return {
    cwd,
    write,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    run,
    /** Runs it in English, and in Korean to see that it says the same there. */
    async runInBoth(args, options) {
      const english = await run(args, options);
      const korean = await run(args, { ...options, env: { ...options?.env, ...KOREAN } });
      expect([korean.exitCode, korean.stdout]).toEqual([english.exitCode, english.stdout]);
      expectSameInKorean(english.stderr, korean.stderr);
      return english;
    },
  };
}

/** Numbers, flags and names of files. */
const DETAIL = /--[a-z-]+|\w+\.[a-z]+\b|\d+/g;
const ENGLISH =
  /(?<![\w./'"-])(the|an?|is|it|of|to|or|and|not?|use|with|line|expected|found|cannot)\s/i;

function expectSameInKorean(english, korean) {
  const [lines, translations] = [english, korean].map((text) => text.split("\n").filter(Boolean));
  expect(translations).toHaveLength(lines.length);
  for (const [at, translation] of translations.entries()) {
    expect(translation).toMatch(/니다|세요/);
    // Node's own complaint about JSON is passed on.
    expect(translation.replace(/JSON이 아닙니다.*/, "")).not.toMatch(ENGLISH);
    const details = lines[at].replace("line 1: the input is empty", "").match(DETAIL) ?? [];
    for (const detail of details) expect(translation).toContain(detail);
  }
}

/** Waits until a running command has printed something. */
export function printed(stream, pattern) {
  let text = "";
  return new Promise((resolve, reject) => {
    stream.on("end", () => reject(new Error(`it ended after printing: ${text}`)));
    stream.on("data", (piece) => {
      text += piece;
      if (pattern.test(text)) resolve(text);
    });
  });
}
