import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { printed, sandbox } from "../../test/cli";
import { confinement } from "./confine/confinement";

const { host } = await confinement();

const SEEK = readFileSync(new URL("hide-and-seek.c", import.meta.url), "utf8");

function classOf(files) {
  const box = sandbox({ "one.txt": "5 17\n" });
  mkdirSync(join(box.cwd, "반/2조"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(box.cwd, "반", name), text);
  const trust = (args) => (!host && args.startsWith("check") ? `${args} --trust` : args);
  return {
    ...box,
    run: (args, options) => box.run(args.includes(" -- ") ? args : trust(args), options),
  };
}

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

test("does not pass a program whose compiler is missing", async () => {
  const { run } = classOf({ "a.js": "console.log(4)", "b.rs": "", "notes.pdf": "" });
  const { stdout, exitCode } = await run("check 1697 반 --input one.txt --trust", {
    env: { PATH: "" },
  });
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/Skipped\n +반\/b\.rs: .*needs rustc/);
  expect(stdout).toMatch(/No failure in 1 of 2 programs .* 1 program could not be checked/);
});

test("passes over a Python environment and other files, but not a link back into the class", async () => {
  const { run, cwd } = classOf({
    "notes.pdf": "",
    "2조/pyvenv.cfg": "",
    "2조/a.js": "console.log(4)",
  });
  mkdirSync(join(cwd, "반/2조/lib"));
  writeFileSync(join(cwd, "반/2조/lib/site.py"), "");
  const { stdout, exitCode } = await run("check 1697 반 --input one.txt --json");
  expect([exitCode, JSON.parse(stdout).map(({ file }) => file)]).toEqual([
    0,
    ["반/2조/a.js", "반/notes.pdf"],
  ]);
  symlinkSync("2조", join(cwd, "반/3조"));
  expect((await run("check 1697 반 --input one.txt")).exitCode).toBe(2);
});

test("runs a teacher's cases first, and refuses each bad one by name", async () => {
  const { run, cwd } = classOf({ "a.in": "\ufeff5 17\r\n", "a.out": "4\r\n" });
  const { stdout } = await run("check 1697 --cases 반 --json -- true");
  expect(JSON.parse(stdout)).toMatchObject({ casesRun: 1, failure: { name: "반/a.in" } });

  for (const [name, text] of [
    ["b.in", "5 100001"],
    ["c.in", "5 17"],
    ["c.out", "5"],
  ])
    writeFileSync(join(cwd, "반", name), text);
  const refusal = await run("check 1697 --cases 반 -- true");
  expect(refusal).toMatchObject({ exitCode: 2, stdout: "" });
  expect(refusal.stderr).toMatch(/b\.in: .*100,?00.*\n.*c\.in: .*"4"/);
});

test("writes a suite that is accepted as cases, and overwrites no other", async () => {
  const { run, read, cwd } = classOf({ "a.c": SEEK });
  await run("gen 1697 --suite out --seed 1");
  const count = readdirSync(join(cwd, "out")).length / 2;
  const { stdout } = await run("check 1697 반/a.c --cases out --seed 1 --json");
  expect(JSON.parse(stdout)).toMatchObject({ verdict: "no-failure", casesRun: 2 * count });
  expect(`${(await run("answer hide-and-seek out/020.in")).stdout}\n`).toBe(read("out/020.out"));

  const before = read("out/020.in");
  expect(await run("gen 1697 --suite out --seed 2")).toMatchObject({ exitCode: 2 });
  expect(read("out/020.in")).toBe(before);
});

test("lists the exercises, and states one with a sample that `answer` agrees with", async () => {
  const { run } = sandbox();
  const listing = (await run("exercises")).stdout;
  for (const { id, name } of JSON.parse((await run("exercises --json")).stdout))
    expect(listing).toMatch(new RegExp(` ${id} +${name} `));
  const [{ input, output }] = JSON.parse((await run("exercises 2206 --json")).stdout).samples;
  expect([output, (await run("answer 2206", { input })).stdout]).toEqual(["15\n", "15"]);
  expect((await run("exercises wall-break")).stdout).toContain("192 MB");
});

test("prints and saves each row when it is known, and keeps those when it is interrupted", async () => {
  const { run, read } = classOf({ "a.js": "console.log(4)", "b.js": "for (;;);" });
  const running = run("check 1697 반 --input one.txt --time-limit 100 --out t.csv");
  await printed(running.stdout, /a\.js +No failure/);
  running.kill("SIGINT");
  expect(await running).toMatchObject({
    exitCode: 130,
    stdout: expect.stringContaining("Partial results"),
  });
  expect(read("t.csv")).toMatch(/a\.js,No failure.*\r\n반\/b\.js,Not checked,,Partial results/);
});

test("closes its JSON when it is interrupted", async () => {
  const { run } = classOf({ "a.js": "console.log(4)", "b.js": "for (;;);" });
  const running = run("check 1697 반 --input one.txt --time-limit 100 --json");
  await printed(running.stdout, /no-failure/);
  running.kill("SIGTERM");
  expect(JSON.parse((await running).stdout).map(({ verdict }) => verdict)).toEqual([
    "no-failure",
    "not-checked",
  ]);
});

test("finishes its table when the reader of its rows leaves", async () => {
  const { run, read } = classOf({ "a.js": "console.log(4)", "b.js": "console.log(5)" });
  const running = run("check 1697 반 --input one.txt --out t.csv");
  running.stdout.destroy();
  expect((await running).exitCode).toBe(1);
  expect(read("t.csv")).toMatch(/No failure.*Wrong answer/s);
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
