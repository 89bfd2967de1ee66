import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { blocksOf, PAGES } from "./pages";
import { CLI, copySource, scratchFolder } from "./scratch";
import { onOurPort } from "./server";

/** Each `$` line is a command, and the lines under it are what it prints. */
async function runTranscript(transcript) {
  const cwd = scratchFolder();
  copySource("examples", cwd);
  symlinkSync(CLI, join(cwd, "gridwave"));
  const env = { PATH: cwd + delimiter + process.env.PATH, LC_ALL: "C", COLUMNS: "80" };
  for (const step of transcript.split(/^\$ /m).slice(1)) {
    const [command, ...lines] = step.trimEnd().split("\n");
    const script = `exec 2>&1; ${onOurPort(command)}`;
    const { stdout } = await execa("sh", ["-c", script], { cwd, env, reject: false });
    expect(stdout, command).toBe(lines.join("\n"));
  }
}

describe.each(PAGES.filter((page) => blocksOf(page, "console").length > 0))("%s", (page) => {
  for (const code of blocksOf(page, "console"))
    test(code.split("\n")[0], () => runTranscript(code));
});
