import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test as always, expect } from "vitest";
import { printed } from "../../../test/cli";
import { boxOf, DOUBLES, ONE_NUMBER } from "../../../test/problem";
import { confinedHost, has } from "../../../test/system";

const test = always.runIf(has("python3", "gcc", "g++"));
const host = await confinedHost();

const DOUBLES_IN_C =
  '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }';
const DESCRIBED = {
  "p/metadata.yaml": ONE_NUMBER,
  "p/correct.c": DOUBLES_IN_C,
};

test("writes a problem whose right program gives its sample's answer, and whose wrong one fails", async () => {
  const { run, read } = boxOf();
  await run("new 2206");
  expect(`${(await run("answer ./2206 2206/sample.in")).stdout}\n`).toBe(read("2206/sample.out"));
  const { stdout } = await run("check ./2206 2206/rejected_through_walls.py --json");
  expect(JSON.parse(stdout).verdict).toBe("wrong-answer");
  expect((await run("exercises 2206")).stderr).toContain("for the folder, write ./2206");
  expect(await run("new 2206")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("not empty"),
  });
});

test("verifies a folder, and names each program that does not do as its name says", async () => {
  const { run, write } = boxOf({
    ...DESCRIBED,
    "p/rejected.c": DOUBLES_IN_C.replace("2 * n", "n % 50 * 2"),
  });
  expect(await run("verify p")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(
      /^ok .* keep the rules\nok +correct\.c: passes .*\nok +rejected\.c: fails .* 3 bytes$/,
    ),
  });
  write("p/correct_too.js", "console.log(2)");
  write("p/rejected.c", DOUBLES_IN_C);
  expect(await run("verify p")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(
      /FAIL +correct_too\.js: should pass.*FAIL +rejected\.c: should fail/s,
    ),
  });
});

test("checks a class with a checker that needs testlib, and builds that once", async () => {
  const { run, cwd } = boxOf({
    "third_party/testlib/testlib.h":
      '#include <cstdio>\nint numberIn(char *file) { int n; fscanf(fopen(file, "r"), "%d", &n); return n; }',
    "set/p/checker.cpp":
      '#include "testlib.h"\nint main(int, char **v) { if (numberIn(v[2]) % 2 == 0) return 0; fputs("wrong answer odd", stderr); return 1; }',
    "set/p/correct.js": DOUBLES,
    "set/p/a.in": "1\n",
    "set/p/b.in": "2\n",
    "class/even.js": "console.log(100)",
    "class/odd.js": "console.log(101)",
  });
  const kept = [];
  for (const _ of [1, 2]) {
    const { stdout } = await run(`check set/p class --json${host ? "" : " --trust"}`);
    expect(JSON.parse(stdout)).toMatchObject([
      { verdict: "no-failure", casesRun: 2 },
      { failure: { complaint: "odd" } },
    ]);
    kept.push(readdirSync(join(cwd, "cache/gridwave/builds")));
  }
  expect(kept[1]).toEqual(kept[0]);
  expect(kept[0]).toHaveLength(2);
});

test("takes a build from the cache until its source changes", async () => {
  const { run, write, cwd } = boxOf(DESCRIBED);
  const answer = async () => (await run("answer p", { input: "4" })).stdout;
  expect(await answer()).toBe("8");
  const [entry] = readdirSync(join(cwd, "cache/gridwave/builds"));
  write(`cache/gridwave/builds/${entry}/files/main.exe`, "#!/bin/sh\necho kept");
  expect(await answer()).toBe("kept");
  write("p/correct.c", DOUBLES_IN_C.replace("2 *", "3 *"));
  expect(await answer()).toBe("12");
});

always.runIf(host)(
  "confines a folder's programs, and hides the folder from a submission",
  async () => {
    const { run, write, cwd } = boxOf({ "p/a.in": "1\n", "secret.txt": "" });
    const sees = (file) =>
      `console.log(require("fs").existsSync(${JSON.stringify(join(cwd, file))}))`;
    write("p/correct.js", sees("secret.txt"));
    write("main.js", sees("p/correct.js"));
    expect((await run("answer p p/a.in")).stdout).toBe("false");
    expect((await run("answer p p/a.in --trust")).stdout).toBe("true");
    expect((await run("check p main.js")).exitCode).toBe(0);
  },
);

test("checks again at each save of any of a program's files, the last failing input first", async () => {
  const { run, write } = boxOf({
    ...DESCRIBED,
    "main.c": DOUBLES_IN_C.replace("2 * n", "TWICE").replace("\n", '\n#include "twice.h"\n'),
    "twice.h": "#define TWICE (n == 99 ? 0 : 2 * n)",
  });
  const running = run("check p main.c --watch --json");
  const next = async () => JSON.parse(await printed(running.stdout, /\n/));
  const failure = { input: "99\n" };
  expect(await next()).toMatchObject({ failure });
  write("twice.h", "#define TWICE (n == 99 ? 1 : 2 * n)");
  expect(await next()).toMatchObject({ casesRun: 1, failure: { ...failure, actual: "1\n" } });
  write("twice.h", "#define TWICE (");
  expect(await next()).toMatchObject({ verdict: "compile-error" });
  write("twice.h", "#define TWICE 2 * n");
  expect(await next()).toMatchObject({ verdict: "no-failure" });
  running.kill("SIGINT");
  await running;
});

test.each([
  ["correct.c", "\nint main( {", /p\/correct\.c: it does not compile: line 2: error/],
  ["correct.c", "int main() { return 3; }", /p\/correct\.c: runtime error on the input "\d+\\n"/],
  ["generator.js", "console.log(100)", /p\/generator\.js \d+: .*1 ≤ N ≤ 99/],
])("blames a folder whose %s is %j, alone or for a class", async (name, text, message) => {
  const { run } = boxOf({ ...DESCRIBED, [`p/${name}`]: text, "class/a.c": DOUBLES_IN_C });
  for (const subject of ["class/a.c", "class"]) {
    const { exitCode, stdout, stderr } = await run(`check p ${subject}`);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stdout).not.toMatch(/a\.c|error/);
  }
});
