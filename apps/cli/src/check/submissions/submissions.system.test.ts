import { expect, test } from "vitest";
import { sandbox } from "../../../test/cli";
import { has } from "../../../test/system";

test.for([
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
])("builds one %s program from %j", async ([tool, files], { skip }) => {
  skip(!has(tool));
  const { run } = sandbox({
    "one.txt": "5 17\n",
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/kim/${name}`, text])),
  });
  const { stdout } = await run("check 1697 class --input one.txt --json");
  expect(JSON.parse(stdout)).toMatchObject([
    { file: `class/kim/${Object.keys(files)[0]}`, verdict: "no-failure" },
  ]);
});
