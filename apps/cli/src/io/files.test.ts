import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../../test/cli";
import { checkWritable } from "./files";

const WRITES_A_FILE = [process.execPath, "-e", 'fs.writeFileSync("ran", "")'];

test("a file that can be written is left as it was, with nothing beside it", () => {
  const { cwd } = sandbox({ "old.txt": "kept" });
  for (const name of ["old.txt", "new.txt"]) checkWritable(join(cwd, name));
  expect(readdirSync(cwd)).toEqual(["old.txt"]);
  expect(readFileSync(join(cwd, "old.txt"), "utf8")).toBe("kept");
});

test.each([
  ["none/a.txt", "no such file or directory"],
  ["old.txt/a.txt", "not a directory"],
  [".", "it is a folder"],
  ["new/", "it is a folder"],
  ["link.txt", "no such file or directory"],
])("%s is refused: %s", (name, why) => {
  const { cwd } = sandbox({ "old.txt": "" });
  symlinkSync("none/a.txt", join(cwd, "link.txt"));
  expect(() => checkWritable(join(cwd, name))).toThrow(why);
});

test.each([
  "check 2206 --save-input none/a.txt -- NODE",
  "check 2206 --out none/a.csv -- NODE",
  "gen 2206 --suite old.txt/cases",
])("%s is refused before the work", async (command) => {
  const { cwd, runInBoth } = sandbox({ "old.txt": "" });
  const { exitCode, stderr } = await runInBoth(
    command.split(" ").flatMap((word) => (word === "NODE" ? WRITES_A_FILE : word)),
  );
  expect([exitCode, readdirSync(cwd)]).toEqual([2, ["old.txt"]]);
  expect(stderr).toContain("cannot write");
});
