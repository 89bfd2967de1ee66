import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { onTestFinished } from "vitest";

export const BIN = resolve("dist/gridwave.cjs");

/** A folder that lasts for one test, and the built CLI run inside it. */
export function sandbox(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "cli-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return {
    cwd,
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    run: (args, { env, ...options } = {}) =>
      execa(process.execPath, [BIN, ...(Array.isArray(args) ? args : args.split(" "))], {
        cwd,
        input: "",
        reject: false,
        env: { LC_ALL: "C", ...env },
        ...options,
      }),
  };
}
