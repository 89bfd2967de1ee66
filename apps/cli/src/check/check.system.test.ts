import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { test as always, expect, vi } from "vitest";
import { KOREAN, sandbox } from "../../test/cli";
import { has } from "../../test/system";

const test = always.runIf(has("gcc", "g++", "javac", "python3", "ps"));

const ONE_CELL = "1 1\n0\n";
/** "벽" in CP949. */
const CP949 = Buffer.of(0xba, 0xae);
const withCp949 = (text) =>
  Buffer.concat(
    text.split("@").flatMap((part, at) => (at ? [CP949, Buffer.from(part)] : [Buffer.from(part)])),
  );

const DEPTHS = `
#include <cstdio>
#include <vector>
int main() {
  int n, m, r, u, v;
  scanf("%d %d %d", &n, &m, &r);
  std::vector<std::vector<int>> next(n + 1);
  while (m--) { scanf("%d %d", &u, &v); next[u].push_back(v); BACK; }
  std::vector<int> depth(n + 1, -1), queue{r};
  depth[r] = 0;
  for (size_t i = 0; i < queue.size(); i++)
    for (int w : next[queue[i]]) if (depth[w] < 0) depth[w] = depth[queue[i]] + 1, queue.push_back(w);
  for (int i = 1; i <= n; i++) printf("%d \\r\\n", depth[i]);
}`;

/** Checks a program on the one-cell maze alone. */
async function replay(name, source, ...flags) {
  const box = sandbox({ [name]: source, "case.txt": ONE_CELL });
  const result = await box.run(["check", "2206", name, "--input", "case.txt", "--json", ...flags]);
  return { ...result, ...box, json: JSON.parse(result.stdout) };
}

const isAlive = async (pid) =>
  /^[^Z]/.test((await execa("ps", ["-o", "stat=", "-p", pid], { reject: false })).stdout.trim());

test("passes a right program without claiming a proof", async () => {
  const result = await sandbox({ "main.cpp": DEPTHS.replace("BACK", "next[v].push_back(u)") }).run(
    "check depths main.cpp --seed 1",
  );
  expect(result).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^no failure in \d+ cases \(slowest \d.*not proof/),
  });
});

test("hands over the failing input and the mistake, in Korean when the locale is", async () => {
  const { run, read } = sandbox({ "main.cpp": DEPTHS.replace("BACK", "") });
  const { stdout, exitCode } = await run(
    "check 24446 main.cpp --seed 5 --json --save-input f.txt",
    { env: KOREAN },
  );
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      verdict: "wrong-answer",
      seed: 5,
      failure: {
        input: expect.stringMatching(/^5 1 (\d)\n\d \1\n$/),
        expected: expect.stringMatching(/^1$/m),
        actual: expect.stringMatching(/^(-1 \r\n)*0 \r\n(-1 \r\n)*$/),
        mistake: { id: "one-way-edges", message: expect.stringContaining("무방향") },
      },
    },
  ]);
  expect(read("f.txt")).toBe(JSON.parse(stdout).failure.input);
});

test.each([
  ['it\'s a "$(name)".c', withCp949('// @\n#include <stdio.h>\nint main() { puts("1"); }')],
  [
    "Any.java",
    withCp949(
      "package study.gold; // @\nclass Node {}\npublic class Q@ { public static void main(String[] a) { System.out.println(1); } }",
    ),
  ],
  ["a.py", withCp949("# -*- coding: cp949 -*-\n# @\nprint(input()[0])")],
  ["a.js", '\ufeff// 벽\nconsole.log(require("fs").readFileSync("/dev/stdin", "utf8")[0])'],
])("runs %s as its author saved it", async (name, source) => {
  expect((await replay(name, source)).json).toMatchObject({ verdict: "no-failure", casesRun: 1 });
});

test.each([
  ["compile-error", "a.c", "int main() { oops }"],
  ["compile-error", "a.py", "print(1"],
  ["runtime-error", "a.c", "int main() { return *(volatile int *)0; }"],
  ["time-limit", "a.c", "int main() { for (;;); }", "--time-limit", "0.3"],
  [
    "memory-limit",
    "A.java",
    "class A { public static void main(String[] a) { var b = new long[20000000]; } }",
    "--memory-limit",
    "100",
  ],
])("gives %s for %s", async (verdict, ...program) => {
  expect(await replay(...program)).toMatchObject({ exitCode: 1, json: { verdict } });
});

test("shows the compiler's warning only when the program fails", async () => {
  const source = (answer) =>
    `#include <stdio.h>\nint show() { puts("${answer}"); }\nint main() { int n; scanf("%d", &n); show(); }`;
  expect((await replay("a.c", source(1))).json.warnings).toEqual([]);
  expect((await replay("a.c", source(2))).json.warnings).toEqual([
    { id: "compiler-warning", message: expect.stringMatching(/line 2: .*return/) },
  ]);
});

test("keeps no program's whole output", async () => {
  const { run } = sandbox({ "a.sh": "yes 0 | head -c 4000000" });
  const env = { NODE_OPTIONS: "--max-old-space-size=128" };
  const { stdout } = await run("check 1697 --all --json --seed 1 -- sh a.sh", { env });
  const { casesRun, casesTotal } = JSON.parse(stdout);
  // Kept whole, they would not fit.
  expect([casesRun, casesRun * 4 > 128]).toEqual([casesTotal, true]);
});

test("tells a program that reads input.txt, and gives its errors", async () => {
  const { failure } = (await replay("a.py", 'print(open("input.txt").read())')).json;
  expect(failure).toMatchObject({
    mistake: { id: "reads-input-file" },
    stderr: expect.stringContaining("FileNotFoundError"),
  });
});

test("passes a program that leaves an array or the exercise's limits, with warnings", async () => {
  const source = `#include <stdio.h>
#include <string.h>
#include <unistd.h>
char big[210 << 20]; volatile int seen[2], at = 2;
int main() {
  memset(big, 1, sizeof big); usleep(500000);
  printf("%d", big[at] + 0 * seen[at]);
}`;
  const { json, exitCode } = await replay("a.c", source, "--time-limit", "60");
  expect([exitCode, json.slowest]).toEqual([0, expect.any(Number)]);
  expect(json.warnings).toContainEqual({
    id: "over-memory-limit",
    message: expect.stringContaining("192 MB"),
  });
  expect(json.warnings).toContainEqual({
    id: "index-out-of-range",
    message: expect.stringMatching(/line 7/i),
  });
});

test.each(["a limit", "Ctrl-C"])("leaves no process and no folder after %s", async (cause) => {
  const { run, read, cwd } = sandbox({ "a.sh": "sleep 100 &\necho $$ $! >> pids\nwait", pids: "" });
  const env = { TMPDIR: join(cwd, "tmp") };
  mkdirSync(env.TMPDIR);
  const child = run(`check 2206 --time-limit ${cause === "a limit" ? 0.5 : 100} -- sh a.sh`, {
    env,
  });
  await vi.waitUntil(() => read("pids"), { timeout: 60_000 });
  if (cause === "Ctrl-C") child.kill("SIGINT");
  expect((await child).exitCode).toBe(cause === "Ctrl-C" ? 130 : 1);
  for (const pid of read("pids").match(/\d+/g))
    await expect.poll(() => isAlive(pid), { timeout: 20_000 }).toBe(false);
  expect(readdirSync(env.TMPDIR)).toEqual([]);
});

test("writes the report on a shrunk failure in Korean throughout", async () => {
  const { stdout } = await sandbox().run("check 2206 --seed 1 -- false", { env: KOREAN });
  expect(stdout).toContain("런타임 에러");
  expect(stdout.replace(/--[a-z-]+/g, "")).not.toMatch(/[a-z]{3}/i);
});
