import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as always, expect } from "vitest";
import { classOf as classIn } from "../../test/class";
import { confinedHost, has } from "../../test/system";

const test = always.runIf(has("gcc", "g++"));
const isConfined = Boolean(await confinedHost());
const classOf = (files) => classIn(files, isConfined);

const SEEK = readFileSync(new URL("hide-and-seek.c", import.meta.url), "utf8");

test("gives a row to each program of a folder, whatever the others do", async () => {
  const { run, cwd, read } = classOf({
    "10.js": "for (;;);",
    "9.js": "console.log(",
    "2조/김하늘.js": "console.log(4)",
    "kill.js": 'process.kill(0, "SIGKILL")',
    "wipe.js": 'require("fs").rmSync(__dirname, { recursive: true })',
    "notes.pdf": "",
    ".DS_Store": "",
  });
  // "똠.js" in CP949, as `unzip` leaves a name from a Korean archive.
  writeFileSync(
    Buffer.concat([Buffer.from(`${cwd}/반/`), Buffer.of(0x8c, 0x63), Buffer.from(".js")]),
    "console.log(4)",
  );
  const { stdout, exitCode } = await run(
    "check 1697 반 --input one.txt --time-limit 1 --json --out t.csv",
  );
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout).map(({ file, verdict }) => `${file} ${verdict}`)).toEqual([
    "반/2조/김하늘.js no-failure",
    "반/9.js compile-error",
    "반/10.js time-limit",
    "반/똠.js no-failure",
    "반/kill.js runtime-error",
    "반/notes.pdf skipped",
    expect.stringMatching(/^반\/wipe.js (skipped|wrong-answer|runtime-error)$/),
  ]);
  expect(read("t.csv")).toMatch(/^\ufeffFile,Verdict.*\r\n반\/2조\/김하늘.js,No failure/);
});

test("counts the cases passed, and ends with the common mistakes", async () => {
  const noisy = SEEK.replace("time[*queue]", 'puts("start"); time[*queue]');
  const { run, read } = classOf({ "a.c": SEEK, "b.c": noisy, "c.c": noisy });
  const { stdout } = await run("check 1697 반 --all --seed 1 --out t.html");
  const [, total] = /^반\/a\.c +No failure +(\d+)\/\1 /m.exec(stdout);
  expect(stdout).toMatch(new RegExp(`^반/b\\.c +Wrong answer +0/${total} `, "m"));
  expect(stdout).toMatch(/Most common mistakes\n +2 programs: extra-output/);
  expect(read("t.html").match(/<section/g)).toHaveLength(2);
});

test("writes a suite that is accepted as cases", async () => {
  const { run, cwd } = classOf({ "a.c": SEEK });
  await run("gen 1697 --suite out --seed 1");
  const count = readdirSync(join(cwd, "out")).length / 2;
  const { stdout } = await run("check 1697 반/a.c --cases out --seed 1 --json");
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "no-failure", casesRun: 2 * count });
});

test("explains what only Visual Studio compiles, and finds a module's syntax error", async () => {
  const { run } = classOf({
    "a.cpp": "void main() {}",
    "b.c": '#include <stdio.h>\nint main() { int n; scanf_s("%d", &n); }',
    "c.cpp": '#include <cstdio>\nint main() { int n; scanf_s("%d", &n); }',
    "d.c": '#include <stdio.h>\nvoid main() { printf("4\\n"); }',
    "e.js": 'import fs from "fs";\nconsole.log(4;',
  });
  const rows = JSON.parse((await run("check 1697 반 --input one.txt --json")).stdout);
  expect(
    rows.map(({ verdict, mistake, failure }) => [verdict, (mistake ?? failure?.mistake)?.id]),
  ).toEqual([
    ["compile-error", "void-main"],
    ["compile-error", "visual-studio-function"],
    ["compile-error", "visual-studio-function"],
    ["runtime-error", "void-main"],
    ["compile-error", undefined],
  ]);
  expect(rows[4].compilerOutput).toMatch(/:2\n.*SyntaxError/s);
});

always("gives every exercise that it lists as JSON too", async () => {
  const { run } = classOf({});
  const listed = (await run("exercises")).stdout.match(/(?<=^ +)\d+ +\S+/gm);
  const given = JSON.parse((await run("exercises --json")).stdout);
  expect(given.map(({ id, name }) => `${id}  ${name}`).sort()).toEqual(listed.sort());
});
