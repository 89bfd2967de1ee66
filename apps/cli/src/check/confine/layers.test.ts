import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../../../test/cli";
import { layersOf } from "./layers";
import { profileOf } from "./sandbox-exec";

const folderOf = (files) => realpathSync(sandbox(files).cwd);

test("the innermost path decides what is in view, whatever links lead to it", () => {
  const cwd = folderOf({ "system/bin/cc": "", "system/class/venv/python": "" });
  const at = (path) => join(cwd, path);
  symlinkSync("system/class/venv", at("current"));
  const { layers, links } = layersOf(
    ["current/python", "system", "system/bin/cc", "absent"].map(at),
    [cwd, at("system/class")],
  );
  expect(layers).toEqual([
    { path: at("system"), isShown: true },
    { path: at("system/class"), isShown: false },
    { path: at("system/class/venv/python"), isShown: true },
  ]);
  expect([...links]).toEqual([[at("current"), "system/class/venv"]]);
});

test("macOS lets a program write to its scratch folder alone, and quotes a path", () => {
  const folder = join(folderOf({ 'a")/main.py': "" }), 'a")');
  const rules = profileOf({ folder, toolchain: [] }, "/scratch", []).split("\n");
  expect(rules).toContain(`(allow file-read* (subpath "${folder.replace('"', '\\"')}"))`);
  expect(rules.filter((rule) => rule.includes("file-write*"))).toEqual([
    '(allow file-read* file-write* (subpath "/scratch"))',
  ]);
});
