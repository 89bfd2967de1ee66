import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { boxOf, DOUBLES, ONE_NUMBER } from "../../../test/problem";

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

test.each([
  ["correct.js", undefined, /^gridwave: p: it has no right program/],
  ["metadata.yaml", "title: a\n", /p: it has no inputs/],
  ["metadata.yaml", "title: a\ninput: [\n", /p\/metadata\.yaml: line \d: /],
  ["metadata.yaml", "isSpecialJudge: true", /metadata\.yaml: .*no checker\.cpp/],
  ["validator.cpp", '#include "testlib.h"', /p\/validator\.cpp: it needs testlib\.h/],
  ["correct.js", "\n)", /p\/correct\.js: it does not compile: line 2: SyntaxError/],
])("blames a folder whose %s is %j, and no student", async (name, text, message) => {
  const { run, write, cwd } = boxOf({
    "p/metadata.yaml": ONE_NUMBER,
    "p/correct.js": DOUBLES,
    "class/a.js": DOUBLES,
  });
  if (text) write(`p/${name}`, text);
  else rmSync(join(cwd, "p", name));
  const { exitCode, stdout, stderr } = await run("check p class --trust");
  expect([exitCode, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
});

test.each([
  ["exercises 3197", /no exercise "3197".*its folder/],
  ["new p", /p is not empty/],
  ["new p/a.in/q", /cannot write to p\/a\.in\/q: not a directory/],
  ["verify q", /cannot read q: no such file/],
  ["verify p --trust", /p\/correct\.py: a \.py file needs python3/],
])("%s is refused with its cause", async (args, message) => {
  const { runInBoth } = boxOf({ "p/a.in": "", "p/correct.py": "" });
  expect(await runInBoth(args)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
});
