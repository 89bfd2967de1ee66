import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { printed, sandbox } from "../../../test/cli";
import { confinement } from "../confine/confinement";

const { host } = await confinement();

const DOUBLES = 'console.log(2 * require("fs").readFileSync(0, "utf8"))';
const DOUBLES_IN_C =
  '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }';
const DESCRIBED = {
  "p/metadata.yaml": "input:\n  - line: { N: 1..99 }\n",
  "p/correct.c": DOUBLES_IN_C,
};

/** The builds go to a cache of the test's own. */
function boxOf(files) {
  const box = sandbox(files);
  const env = { XDG_CACHE_HOME: join(box.cwd, "cache") };
  return {
    ...box,
    run: (args, options) => box.run(args, { ...options, env: { ...env, ...options?.env } }),
  };
}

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

test("makes inputs, answers and states a problem from its generator", async () => {
  const { run } = boxOf({
    "p/metadata.yaml": "\ufefftitle: 두 배\r\nexternalLink: x\r\ntimeLimitMs: 500\r\n",
    "p/correct.js": DOUBLES,
    "p/generator.js": "console.log(process.argv[2] % 7)",
    "p/testcase_1.txt": "21",
  });
  expect((await run("gen p --seed 12")).stdout).toBe("5");
  expect((await run("answer p", { input: "5\n" })).stdout).toBe("10");
  expect(JSON.parse((await run("exercises p --json")).stdout)).toMatchObject({
    title: "두 배",
    limits: { seconds: 0.5 },
    samples: [{ input: "21\n", output: "42\n" }],
  });
  expect((await run("gen p --shape big")).stderr).toContain("generator.js, testcase_1.txt");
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

test.skipIf(!host)(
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

test.each([
  [{ "p/correct.c": undefined }, /^gridwave: p: it has no right program/],
  [{ "p/metadata.yaml": "title: a\n" }, /p: it has no inputs/],
  [{ "p/metadata.yaml": "title: a\ninput: [\n" }, /p\/metadata\.yaml: line \d: /],
  [{ "p/metadata.yaml": "isSpecialJudge: true" }, /metadata\.yaml: .*no checker\.cpp/],
  [{ "p/validator.cpp": '#include "testlib.h"' }, /p\/validator\.cpp: it needs testlib\.h/],
  [{ "p/correct.c": "\nint main( {" }, /p\/correct\.c: it does not compile: line 2: error/],
  [
    { "p/correct.c": "int main() { return 3; }" },
    /p\/correct\.c: runtime error on the input "\d+\\n"/,
  ],
  [{ "p/generator.js": "console.log(100)" }, /p\/generator\.js \d+: .*1 ≤ N ≤ 99/],
])("blames a broken folder, alone or for a class: %j", async (changes, message) => {
  const { run, write, cwd } = boxOf({ ...DESCRIBED, "class/a.c": DOUBLES_IN_C });
  for (const [name, text] of Object.entries(changes))
    text ? write(name, text) : rmSync(join(cwd, name));
  for (const subject of ["class/a.c", "class"]) {
    const { exitCode, stdout, stderr } = await run(`check p ${subject}`);
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(stdout).not.toMatch(/a\.c|error/);
  }
});

test("tells how to use a folder for a number that it does not know", async () => {
  expect((await boxOf().run("exercises 3197")).stderr).toMatch(/no exercise "3197".*its folder/);
});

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
