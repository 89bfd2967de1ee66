import { execSync } from "node:child_process";
import { test as always, describe, expect, onTestFinished, vi } from "vitest";
import { sandbox } from "../../test/cli";
import { buildOn, confinedHost, has, workspaceOn } from "../../test/system";
import { inputFileHint } from "./input-file";
import { CompileError } from "./languages/language";
import { commandProgram } from "./program";
import { posix } from "./run/posix";
import { windows } from "./run/windows";

const test = always.runIf(has("gcc", "g++", "javac", "python3", "ps", "taskset"));
const usual = await confinedHost();

const build = (file, text, { host = usual, ...limits } = {}) => buildOn(host, file, text, limits);
const run = async (file, text, input = "", options = {}) =>
  (await build(file, text, options)).run(input, {});
const shell = (script, { host = usual, ...limits } = {}) =>
  commandProgram(workspaceOn(host), ["sh", "-c", script], limits).run("", {});
const printed = (number) => ({
  ending: "exited",
  output: expect.stringMatching(`^${number}\\s*$`),
});

/** A folder of shell scripts, put first on the PATH. */
function install(scripts) {
  const box = sandbox(
    Object.fromEntries(
      Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}\n`]),
    ),
  );
  execSync("chmod +x *", { cwd: box.cwd });
  vi.stubEnv("PATH", `${box.cwd}:${process.env.PATH}`);
  onTestFinished(() => vi.unstubAllEnvs());
  return box;
}

describe("a recursion 250,000 calls deep has room", () => {
  test.for([
    [
      "a.c",
      "gcc",
      '#include <stdio.h>\nint f(int n) { volatile char pad[200]; pad[0] = 1; return n ? f(n - 1) + pad[0] : 0; }\nmain() { int n; scanf("%d", &n); printf("%d", f(n)); }',
    ],
    [
      "a.js",
      "sh",
      'const f = (n) => (n ? f(n - 1) + 1 : 0);\nconsole.log(f(+require("fs").readFileSync("dev/stdin", "utf8")));',
    ],
    [
      "a.py",
      "python3",
      "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: f(n - 1) + 1 if n else 0\nprint(f(int(input())))",
    ],
    [
      "A.java",
      "javac",
      "class A { static int f(int n) { return n > 0 ? f(n - 1) + 1 : 0; } public static void main(String[] a) { System.out.println(f(new java.util.Scanner(System.in).nextInt())); } }",
    ],
    [
      "a.rs",
      "rustc",
      'fn f(n: u32) -> u32 { let pad = [1u8; 200]; if n == 0 { 0 } else { f(n - 1) + unsafe { std::ptr::read_volatile(&pad) }[0] as u32 } }\nfn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s); println!("{}", f(s.trim().parse().unwrap())); }',
    ],
    [
      "a.go",
      "go",
      'package main\nimport "fmt"\nfunc f(n int) int { if n == 0 { return 0 }; return f(n-1) + 1 }\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(f(n)) }',
    ],
    [
      "a.kt",
      "kotlinc",
      "package study\nfun f(n: Int): Int = if (n > 0) f(n - 1) + 1 else 0\nfun main() { println(f(readLine()!!.toInt())) }",
    ],
  ])("in %s", { timeout: 300_000 }, async ([file, tool, source], { skip }) => {
    skip(!has(tool));
    expect(await run(file, source, "250000\n")).toMatchObject(printed(250_000));
  });

  test("in a command", async () => {
    const argv = ["node", "-e", "const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(250000))"];
    expect(await commandProgram(workspaceOn(usual), argv, {}).run("", {})).toMatchObject(
      printed(250_000),
    );
  });
});

test.each([
  [
    "C++17 names, and BOJ",
    "a.cpp",
    '#include <cstdio>\n#include <numbers>\nusing namespace std;\nint numbers = 1;\nint main() {\n#if defined(BOJ) && defined(ONLINE_JUDGE)\nprintf("%d", numbers);\n#endif\n}',
  ],
  [
    "C++20",
    "a.cpp",
    '#include <cstdio>\nconsteval int one() { return 1; }\nint main() { printf("%d", one()); }',
  ],
  [
    "any amount of debugging",
    "a.py",
    'import sys\nfor _ in range(20): sys.stderr.write("x" * 1_000_000)\nprint(1)',
  ],
  [
    "its own stack limit",
    "a.py",
    "import resource as r\nr.setrlimit(r.RLIMIT_STACK, (r.getrlimit(r.RLIMIT_STACK)[1],) * 2)\nprint(1)",
  ],
  [
    "a log file beside it, and a lock in /dev/shm",
    "a.py",
    'import multiprocessing\nwith multiprocessing.Lock(): open("log.txt", "w").write("x")\nprint(1)',
  ],
  [
    "/dev/stdout, and its user's name",
    "a.js",
    'require("os").userInfo(); require("fs").writeFileSync("/dev/stdout", "1")',
  ],
  ["UTF-8", "a.py", 'import sys\nprint(int(sys.stdout.encoding == "utf-8"))'],
  [
    "a module's syntax",
    "a.js",
    'import fs from "node:fs";\nconsole.log(fs.readFileSync(0).length + 1);',
  ],
])("accepts %s", async (_, file, source) => {
  expect(await run(file, source)).toMatchObject(printed(1));
});

test.for([
  ["a.cpp", "g++", "char d[] = {200, 1};\nint main() {}", "narrowing"],
  ["a.rs", "rustc", 'fn main() { let d: i8 = 200; println!("{}", d); }', "out of range"],
])("refuses in %s what a judge refuses", async ([file, tool, source, complaint], { skip }) => {
  skip(!has(tool));
  await expect(build(file, source)).rejects.toThrow(complaint);
});

test("accepts an instance main exactly where the JDK does", async () => {
  const version = Number(/\d+/.exec(execSync("javac -version", { encoding: "utf8" })));
  const result = await run(
    "a.java",
    "class Node {}\nclass Solve { void main() { System.out.println(1); } }",
  );
  expect(result).toMatchObject(
    version >= 21 ? printed(1) : { errors: expect.stringContaining("Solve") },
  );
});

describe.each([["linux"], ["darwin"]])("by what %s tells", (platform) => {
  const host = posix(platform);

  test.each([
    ["time-limit", "while :; do :; done", { timeLimit: 0.3 }],
    ["time-limit", "sleep 100", { timeLimit: 0.3 }],
    ["output-limit", "yes", {}],
    [
      "memory-limit",
      "python3 -c 'import time; a = b\"x\" * 80_000_000; time.sleep(99)'",
      { memoryLimit: 50, timeLimit: 50 },
    ],
    ["runtime-error", "kill -SEGV $$", {}],
  ])("gives %s for `%s`", async (ending, script, limits) => {
    expect(await shell(script, { host, ...limits })).toMatchObject({ ending });
  });
});

test("counts CPU time and peak memory, not the clock", async () => {
  const source =
    'import time\na = b"x" * 60_000_000\ndel a\ntime.sleep(1.5)\nwhile time.process_time() < 0.3: pass';
  const { seconds, megabytes } = await run("a.py", source);
  expect(seconds).toBeGreaterThan(0.25);
  expect(seconds).toBeLessThan(1.5);
  expect(megabytes).toBeGreaterThan(57);
});

test("scales the default time for a heavy case, but not that of a flag", async () => {
  const teller = (flags) => commandProgram(workspaceOn(usual), ["sh", "-c", "ulimit -t"], flags);
  // The system's own limit on a run is a minute more than twenty times ours.
  const limitOf = async (flags, scale) =>
    ((await teller(flags).run("", { scale })).output - 60) / 20;
  expect([await limitOf({}, 2), await limitOf({}), await limitOf({ timeLimit: 3 }, 2)]).toEqual([
    4, 2, 3,
  ]);
});

test("does not count the wait for a core", async () => {
  // Four endless loops on its core make it take five times its CPU time.
  const rivals = new AbortController();
  const pinned = (script, options) =>
    commandProgram(workspaceOn(usual), ["taskset", "-c", core, ...script], {
      timeLimit: options.seconds,
    }).run("", options);
  const core = /(\d+)\s*$/.exec(execSync(`taskset -cp ${process.pid}`, { encoding: "utf8" }))[1];
  const load = Array.from({ length: 4 }, () =>
    pinned(["sh", "-c", "while :; do :; done"], { seconds: 99, signal: rivals.signal }).catch(
      () => "stopped",
    ),
  );
  const work = [
    "node",
    "-e",
    "while (process.cpuUsage().user < 200_000) for (let i = 0; i < 1e6; i++);",
  ];
  const result = await pinned(work, { seconds: 0.6 });
  rivals.abort();
  expect([result.ending, await Promise.all(load)]).toEqual(["exited", Array(4).fill("stopped")]);
});

test("ends a child that left the session and its environment, and no other run's", async () => {
  const isAlive = (pid) =>
    /^[^Z]/.test(execSync(`ps -o stat= -p ${pid} || true`, { encoding: "utf8" }).trim());
  const { cwd, read } = sandbox({ pid: "", done: "" });
  const detach = (file) =>
    `(env -i setsid sh -c 'echo $$ > ${file}; exec sleep 99' <&- >&- 2>&- &); until [ -s ${file} ]; do sleep 0.05; done`;
  const other = shell(`${detach(`${cwd}/pid`)}; until [ -s ${cwd}/done ]; do sleep 0.05; done`, {
    timeLimit: 99,
  });
  await vi.waitUntil(() => read("pid"), { timeout: 60_000 });
  await shell(detach(`${cwd}/first`), { timeLimit: 99 });
  await expect.poll(() => isAlive(Number(read("first"))), { timeout: 20_000 }).toBe(false);
  expect(isAlive(Number(read("pid")))).toBe(true);
  execSync("echo > done", { cwd });
  await other;
  await expect.poll(() => isAlive(Number(read("pid"))), { timeout: 20_000 }).toBe(false);
});

test("the sanitizer gives the line that leaves an array, and nothing for a leak", async () => {
  const source = `#include <stdio.h>
#include <stdlib.h>
int grid[3][3];
int main() {
  int row, col, at, *heap = malloc(8);
  scanf("%d %d %d", &row, &col, &at);
  printf("%d", grid[row][col]);
  printf("%d", heap[at]);
}`;
  const { sanitize } = await build("a.c", source);
  expect(await sanitize("1 1 1")).toBeUndefined();
  expect(await sanitize("1 -1 1")).toMatchObject({
    line: 7,
    code: 'printf("%d", grid[row][col]);',
  });
  expect(await sanitize("1 1 2")).toMatchObject({ kind: "heap-buffer-overflow", line: 8 });
});

test.each([
  [true, "a.py", 'print(open("input.txt").read())'],
  [true, "a.py", 'print(open("C:/Users/me/input.txt").read())'],
  [
    true,
    "a.c",
    '#include <stdio.h>\nint main() { int n; freopen("data/in.txt", "r", stdin); scanf("%d", &n); printf("%d", n); }',
  ],
  [false, "a.py", '# "input.txt"\nprint(input())'],
  [
    false,
    "a.py",
    'import os, sys\nif os.path.exists("input.txt"):\n sys.stdin = open("input.txt"); sys.stdout = open("output.txt", "w")\nprint(input())',
  ],
  [
    false,
    "a.py",
    'import os, sys\nif os.path.exists("input.txt"):\n sys.stdin = open("input.txt"); print("local")\nprint(input())',
  ],
  [false, "a.py", 'import os, sys\nif os.path.exists("input.txt"): print("local")\nprint(0)'],
  [
    false,
    "a.py",
    'import sys\ntry: sys.stdin = open("input.txt")\nexcept OSError as e: print(e, file=sys.stderr)\nprint(input())',
  ],
])("blaming the input file is %s for %s: %j", async (isBlamed, file, source) => {
  const program = await build(file, source);
  const failure = { input: "7\n", expected: "7\n", errors: (await program.run("7\n", {})).errors };
  const hint = await inputFileHint(program, failure, program.workspace);
  expect(hint?.id).toBe(isBlamed ? "reads-input-file" : undefined);
});

describe("as on Windows", () => {
  const STORE_STUB = "echo 'Python was not found; run without arguments to install' >&2; exit 49";
  const onWindows = { host: windows };

  test("finds py, and reads /dev/stdin by its descriptor", async () => {
    const python = execSync("python3 -c 'import sys; print(sys.executable)'", {
      encoding: "utf8",
    }).trim();
    install({
      "py.exe": `exec ${python} "$@"`,
      "python.exe": STORE_STUB,
      "python3.exe": STORE_STUB,
    });
    const source = "name = '/dev/stdin'\nprint(open(name).read() if name == 0 else name)";
    expect(await run("a.py", source, "7", onWindows)).toMatchObject({
      ...printed(7),
      timedByClock: true,
    });
    await expect(build("a.py", "print(1", onWindows)).rejects.toThrow(CompileError);
  });

  test("takes the Store's stub, like a missing compiler, for not installed", async () => {
    vi.stubEnv("PATH", install({ "python3.exe": STORE_STUB }).cwd);
    await expect(build("a.py", "print(1)", onWindows)).rejects.toThrow(
      "needs py or python or python3",
    );
    await expect(build("a.cpp", "int main() {}", onWindows)).rejects.toThrow("needs g++");
  });

  test("gives a template the branch that it takes at a judge", async () => {
    const source =
      'console.log(process.platform === "linux" ? +require("fs").readFileSync("/dev/stdin") : 0)';
    expect(await run("a.js", source, "7", onWindows)).toMatchObject(printed(7));
  });

  test("asks for memory seldom, and ends a process only while its id is still its own", async () => {
    const { read, cwd } = install({
      tasklist:
        'echo look >> "$(dirname "$0")/log"; echo \'"a.exe","1","Console","1","204.800 K"\'',
      taskkill: 'echo kill >> "$(dirname "$0")/log"; kill -9 "$4"',
    });
    execSync(": > log", { cwd });
    await shell("exit 0", onWindows);
    expect(read("log")).not.toContain("kill");
    const result = await shell("exec sleep 99", { ...onWindows, memoryLimit: 100 });
    expect(result).toMatchObject({ ending: "memory-limit", megabytes: 200 });
    expect(read("log")).toMatch(/^(look\n){1,2}kill\n$/);
  });
});
