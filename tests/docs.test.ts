import { once } from "node:events";
import { existsSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import app from "@gridwave/api";
import { serve } from "@hono/node-server";
import { execa } from "execa";
import { afterAll, describe, expect, test } from "vitest";
import { parseSnapshot } from "../packages/formats/src/scenes";
import { blocksOf, DOCS, PAGES, read, runScript } from "./pages";
import { CLI, copySource, ROOT, scratchFolder } from "./scratch";

const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
await once(server, "listening");
afterAll(() => server.close());
const onOurPort = (code) => code.replaceAll(":8787", `:${server.address().port}`);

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

const RUNNERS = {
  js: (code) => runScript(onOurPort(code)),
  ts: (code) => runScript(onOurPort(code)),
  console: runTranscript,
  json: (text) => expect(parseSnapshot(text).problem).toBe(JSON.parse(text).problem),
};

describe.each(PAGES)("%s", (page) => {
  const text = read(page);
  for (const { language, code } of blocksOf(page)) {
    if (language in RUNNERS) test(code.split("\n")[0], () => RUNNERS[language](code));
  }

  test("links and npm scripts lead somewhere", () => {
    const { scripts } = JSON.parse(read("package.json"));
    const scriptsNamed = text.match(/(?<=npm run )[\w:]+/g) ?? [];
    const links = [...text.matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)];
    const isLive = ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      if (!anchor) return existsSync(join(ROOT, target));
      return new RegExp(`^#+ ${anchor.replaceAll("-", "[ -]")}$`, "im").test(read(target));
    };
    expect(scriptsNamed.filter((name) => !(name in scripts))).toEqual([]);
    expect(links.filter((link) => !isLive(link)).map(([link]) => link)).toEqual([]);
  });
});

test("the README lists every page", () => {
  for (const page of DOCS) expect(read("README.md")).toContain(`(${page})`);
});
