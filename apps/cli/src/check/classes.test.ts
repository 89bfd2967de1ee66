import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { classOf } from "../../test/class";
import { printed, sandbox } from "../../test/cli";

test("does not pass a program whose compiler is missing", async () => {
  const { run } = classOf({ "a.js": "console.log(4)", "b.rs": "", "notes.pdf": "" });
  const { stdout, exitCode } = await run("check 1697 반 --input one.txt");
  expect(exitCode).toBe(2);
  expect(stdout).toMatch(/Skipped\n +반\/b\.rs: .*needs rustc/);
  expect(stdout).toMatch(/No failure in 1 of 2 programs .* 1 program could not be checked/);
});

test("passes over a Python environment and other files, but not a link back into the class", async () => {
  const { run, cwd } = classOf({
    "notes.pdf": "",
    "2조/pyvenv.cfg": "",
    "2조/a.js": "console.log(4)",
    "2조/lib/site.py": "",
  });
  const { stdout, exitCode } = await run("check 1697 반 --input one.txt --json");
  expect([exitCode, JSON.parse(stdout).map(({ file }) => file)]).toEqual([
    0,
    ["반/2조/a.js", "반/notes.pdf"],
  ]);
  symlinkSync("2조", join(cwd, "반/3조"));
  expect((await run("check 1697 반 --input one.txt")).exitCode).toBe(2);
});

test("runs a teacher's cases first, and refuses each bad one by name", async () => {
  const { run, runInBoth, write } = classOf({
    "a.js": "",
    "a.in": "\ufeff5 17\r\n",
    "a.out": "4\r\n",
  });
  const { stdout } = await run("check 1697 반/a.js --cases 반 --no-explain --json");
  expect(JSON.parse(stdout)).toMatchObject({ casesRun: 1, failure: { name: "반/a.in" } });

  write("반/b.in", "5 100001");
  write("반/c.in", "5 17");
  write("반/c.out", "5");
  const refusal = await runInBoth("check 1697 반/a.js --cases 반 --trust");
  expect(refusal).toMatchObject({ exitCode: 2, stdout: "" });
  expect(refusal.stderr).toMatch(/b\.in: .*100,?00.*\n.*c\.in: .*"4"/);
});

test("writes a suite whose outputs are the answers, and overwrites no other", async () => {
  const { run, runInBoth, read, cwd } = sandbox();
  const { stderr } = await run("gen 1697 --suite out --seed 1");
  expect(stderr).toContain(`wrote ${readdirSync(join(cwd, "out")).length / 2} cases to out`);
  expect(`${(await run("answer hide-and-seek out/020.in")).stdout}\n`).toBe(read("out/020.out"));

  const before = read("out/020.in");
  expect(await runInBoth("gen 1697 --suite out --seed 2")).toMatchObject({ exitCode: 2 });
  expect(read("out/020.in")).toBe(before);
});

test("lists the exercises, and states one with a sample that `answer` agrees with", async () => {
  const { run } = sandbox();
  expect((await run("exercises")).stdout).toMatch(/ 2206 +wall-break /);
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
  const running = run("check 1697 반 --input one.txt --no-explain --out t.csv");
  running.stdout.destroy();
  expect((await running).exitCode).toBe(1);
  expect(read("t.csv")).toMatch(/No failure.*Wrong answer/s);
});
