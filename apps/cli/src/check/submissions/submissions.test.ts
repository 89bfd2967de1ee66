import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { sandbox } from "../../../test/cli";
import { locate } from "../run/locate";
import { thisHost } from "../run/workspace";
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

test.each(
  [
    [
      "python3",
      {
        "solve.py": "from lib import grid\nprint(grid.FOUR)",
        "lib/__init__.py": "",
        "lib/grid.py": "from .n import FOUR",
        "lib/n.py": "FOUR = 4",
      },
    ],
    ["python3", { "run.py": "import sys, main\nprint(main.FOUR)", "main.py": "FOUR = 4" }],
    ["node", { "main.js": 'console.log(require("./grid").four)', "grid.js": "exports.four = 4" }],
    [
      "node",
      {
        "a.js": 'import { four } from "./b.js";\nconsole.log(four)',
        "b.js": "export const four = 4",
      },
    ],
    [
      "javac",
      {
        "Main.java":
          "public class Main { public static void main(String[] a) { System.out.println(new Solver().four()); } }",
        "Solver.java":
          "public final class Solver implements Step { int four() { return 4; } public static void main(String[] a) {} }",
        "Step.java": "public sealed interface Step permits Solver {}",
      },
    ],
    [
      "javac",
      {
        "src/app/App.java":
          "package app; import util.Grid; public class App { public static void main(String[] a) { System.out.println(Grid.FOUR); } }",
        "src/util/Grid.java": "package util; public class Grid { public static int FOUR = 4; }",
        "src/module-info.java": "module app {}",
      },
    ],
    [
      "javac",
      {
        "A.java":
          "public sealed interface S permits A {}\npublic final class A implements S { public static void main(String[] a) { System.out.println(4); } }",
      },
    ],
    [
      "g++",
      {
        "a.cpp": '#include <cstdio>\n#include "grid.h"\nint main() { printf("%d", four()); }',
        "grid.h": "int four();",
        "grid.cpp": "int four() { return 4; }",
      },
    ],
    [
      "g++",
      {
        "a.cpp": '#include <cstdio>\n#include "b.cpp"\nint main() { printf("%d", four()); }',
        "b.cpp": "int four() { return 4; }",
      },
    ],
    [
      "gcc",
      {
        "a.c": 'int four(); int main() { printf("%d", four()); }',
        "b.c": "int four() { return 4; }",
      },
    ],
    [
      "rustc",
      {
        "main.rs": 'mod grid; fn main() { println!("{}", grid::FOUR); }',
        "grid.rs": "pub const FOUR: i32 = 4;",
      },
    ],
    [
      "go",
      {
        "main.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println(four) }',
        "grid.go": "package main\nconst four = 4",
      },
    ],
  ].filter(([tool]) => locate(tool, thisHost)),
)("builds one %s program from %j", async (_, files) => {
  const { run } = sandbox({
    "one.txt": "5 17\n",
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/kim/${name}`, text])),
  });
  const { stdout } = await run("check 1697 class --input one.txt --json");
  expect(JSON.parse(stdout)).toMatchObject([
    { file: `class/kim/${Object.keys(files)[0]}`, verdict: "no-failure" },
  ]);
});

test("finds the other files of a program that is named by its main one", async () => {
  const { run } = sandbox({
    "one.txt": "5 17\n",
    "a.js": 'console.log(require("./b"))',
    "b.js": "module.exports = 4",
  });
  expect((await run("check 1697 a.js --input one.txt")).exitCode).toBe(0);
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
