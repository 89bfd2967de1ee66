import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseSnapshot } from "../packages/formats/src/scenes";
import { blocksOf, DOCS, PAGES, read, runScript, scriptsOf } from "./pages";
import { ROOT } from "./scratch";
import { onOurPort } from "./server";

describe.each(PAGES)("%s", (page) => {
  const text = read(page);
  for (const code of scriptsOf(page)) test(code.split("\n")[0], () => runScript(onOurPort(code)));
  for (const scene of blocksOf(page, "json"))
    test("its scene opens", () =>
      expect(parseSnapshot(scene).problem).toBe(JSON.parse(scene).problem));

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
