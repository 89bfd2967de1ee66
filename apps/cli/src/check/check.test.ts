import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { sandbox } from "../../test/cli";

const ONE_CELL = "1 1\n0\n";
/** "벽" in CP949. */
const CP949 = Buffer.of(0xba, 0xae);
const withCp949 = (text) =>
  Buffer.concat(
    text.split("@").flatMap((part, at) => (at ? [CP949, Buffer.from(part)] : [Buffer.from(part)])),
  );

const DEPTHS = `
#include <bits/stdc++.h>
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
    { env: { LC_ALL: "ko_KR.UTF-8" } },
  );
  expect([exitCode, JSON.parse(stdout)]).toEqual([
    1,
    {
      verdict: "wrong-answer",
      seed: 5,
      casesRun: 2,
      failure: {
        input: "5 1 2\n1 2\n",
        expected: "1\n0\n-1\n-1\n-1\n",
        actual: "-1 \r\n0 \r\n-1 \r\n-1 \r\n-1 \r\n",
        mistake: { id: "one-way-edges", message: expect.stringContaining("무방향") },
      },
    },
  ]);
  expect(read("f.txt")).toBe("5 1 2\n1 2\n");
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
  ["output-limit", "a.py", 'while True: print("x" * 9999)'],
  [
    "memory-limit",
    "a.py",
    'import time\na = b"x" * 200_000_000\ntime.sleep(7)',
    "--memory-limit",
    "100",
  ],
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

test("tells a program that reads input.txt, and not one that only names it", async () => {
  const reads =
    '#include <stdio.h>\nint main() { int n = 0; FILE *f = fopen("input.txt", "r"); if (f) fscanf(f, "%d", &n); printf("%d", n); }';
  expect((await replay("a.c", reads)).json.failure.mistake.id).toBe("reads-input-file");
  expect(
    (await replay("a.c", '// "input.txt"\nint main() {}')).json.failure.mistake,
  ).toBeUndefined();
});

test("saves a big failing input and keeps escape codes off the terminal", async () => {
  const { run, cwd } = sandbox({ "a.sh": "printf '\\033]0;x\\007'; printf '\\033[2J' >&2" });
  const { stdout: input } = await run("gen 2206 --size 1000 --seed 1");
  const { stdout } = await run("check 2206 --input - --save-input big.txt -- sh a.sh", { input });
  expect(stdout).toContain("too big to show");
  expect(stdout).not.toContain("\x1b");
  expect(existsSync(join(cwd, "big.txt"))).toBe(true);
});

test.each([
  ["check 2206 a.rs", "goes after --"],
  ["check 2206 a.java", "needs javac"],
  ["check 2206 -- no-such-program", "no such command"],
  ["check 1981 a.java --input a.java", "outside the limits"],
])("%s says what is missing", async (args, message) => {
  const result = await sandbox({ "a.java": "0" }).run(args, { env: { PATH: "" } });
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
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
