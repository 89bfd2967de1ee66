// Runs the solving commands within the test's own process, which is many times quicker.
import { closeSync, openSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { runProgram } from "../src/program";
import { KOREAN, sandbox as sandboxOf } from "./cli";

const current = vi.hoisted(() => ({}));

vi.mock("../src/language", () => ({ language: () => current.language }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const redirected = (call) => (file, options) => call(file === 0 ? current.stdin : file, options);
  return {
    ...fs,
    fstatSync: redirected(fs.fstatSync),
    readFileSync: redirected(fs.readFileSync),
    writeSync(descriptor, bytes) {
      current[descriptor === 1 ? "stdout" : "stderr"] += bytes;
      return bytes.length;
    },
  };
});

async function runHere(words, { cwd, input, env }) {
  const file = join(cwd, "stdin");
  writeFileSync(file, input);
  const language = env.LC_ALL === KOREAN.LC_ALL ? "ko" : "en";
  Object.assign(current, { language, stdin: openSync(file, "r"), stdout: "", stderr: "" });
  unlinkSync(file);
  const [home, { argv }] = [process.cwd(), process];
  process.chdir(cwd);
  process.argv = ["node", "gridwave", ...words];
  try {
    await runProgram();
    const [stdout, stderr] = [current.stdout, current.stderr].map((text) =>
      text.replace(/\n$/, ""),
    );
    return { stdout, stderr, exitCode: process.exitCode ?? 0 };
  } finally {
    closeSync(current.stdin);
    process.chdir(home);
    Object.assign(process, { argv, exitCode: undefined });
  }
}

export const sandbox = (files) => sandboxOf(files, runHere);
