import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { sandbox } from "../../../test/cli";
import { submissionsIn } from "./class";

const RIGHT = "print(4)";
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]),
    ),
  );

/** Each submission's files, or why it is skipped. */
async function found({ cwd }, words = ["class"], secrets = []) {
  const submissions = await submissionsIn(
    ...[words, secrets].map((paths) => paths.map((path) => join(cwd, path))),
  );
  return submissions.map(({ file, source, skipped }) =>
    [
      file.slice(cwd.length + 1),
      ...(source?.companions.map(({ path }) => path) ?? [skipped.en]),
    ].join(" + "),
  );
}

test("finds the other files of a program that is named by its main one", async () => {
  const { run } = sandbox({
    "one.txt": "5 17\n",
    "a.js": 'console.log(require("./b"))',
    "b.js": "module.exports = 4",
  });
  expect((await run("check 1697 a.js --input one.txt --trust")).exitCode).toBe(0);
});

test("gives no student another's program", async () => {
  const box = sandbox({
    "class/kim.py": "import lee, kim_grid\nprint()",
    "class/kim_grid.py": "",
    "class/lee.py": RIGHT,
    "class/main.py": "import lee\nprint()",
    "class/empty.cpp": "",
    "class/park.cpp": "int main() {}",
    "class/choi/Main.java":
      "package choi; import han.Solver; class Main { void main() { new Solver(); } }",
    "class/han/Solver.java": "class Solver {}",
  });
  expect(await found(box)).toEqual([
    "class/choi/Main.java",
    "class/empty.cpp",
    "class/han/Solver.java",
    "class/kim.py + kim_grid.py",
    "class/lee.py",
    "class/main.py",
    "class/park.cpp",
  ]);
});

test("takes a folder that holds one program as that", async () => {
  const box = sandbox({
    "class/main.py": "import grid\nprint()",
    "class/grid.py": "def read(): print(input())",
  });
  for (const words of [["class"], ["class/grid.py", "class/main.py"]])
    expect(await found(box, words)).toEqual(["class/main.py + grid.py"]);
});

test("opens a student's zip, and a course site's zip of those", async () => {
  const kim = zipOf({
    "hw\\main.py": "import grid\nprint()",
    "hw\\grid.py": "",
    "__MACOSX/._main.py": "",
    "../out.py": RIGHT,
    "a.pdf": "",
  });
  // "똠.py" in CP949, with no mark of its encoding.
  const korean = Buffer.from(
    Buffer.from(zipOf({ "XX.py": RIGHT }))
      .toString("latin1")
      .replaceAll("XX.py", "\x8c\x63.py"),
    "latin1",
  );
  const box = sandbox({
    "class/kim.zip": kim,
    "class/lee.zip": korean,
    "class/none.zip": zipOf({ "a.pdf": "" }),
    "class/torn.zip": kim.slice(0, 40),
    "class/vast.zip": zipOf({ "a.py": " ".repeat(10_000_001) }),
    "all.zip": zipOf({ "kim.zip": kim, "이/a.py": RIGHT, "park.py": RIGHT }),
  });
  expect(await found(box)).toEqual([
    "class/kim.zip/hw/main.py + grid.py",
    "class/lee.zip/똠.py",
    "class/none.zip + the archive holds no program",
    expect.stringMatching(/torn.zip \+ the archive cannot be opened/),
    expect.stringMatching(/vast.zip \+ .*10,?000,?000/),
  ]);
  expect(await found(box, ["all.zip"])).toEqual([
    "all.zip/이/a.py",
    "all.zip/kim.zip/hw/main.py + grid.py",
    "all.zip/park.py",
  ]);
});

test("follows a link to a student's folder, but no link of a student's, and none to the answers", async () => {
  const box = sandbox({
    "store/kim/a.py": RIGHT,
    "problem/correct.py": RIGHT,
    "other/b.py": RIGHT,
    "class/notes.txt": "",
  });
  for (const [target, link] of [
    ["../store/kim", "class/kim"],
    ["../problem", "class/lee"],
    ["..", "class/park"],
    ["../../other", "store/kim/more"],
  ])
    symlinkSync(target, join(box.cwd, link));
  const link = expect.stringContaining("it is a link");
  expect(await found(box, ["class"], ["problem"])).toEqual([
    "class/kim/a.py",
    link,
    link,
    "class/notes.txt + not a program",
    link,
  ]);
});
