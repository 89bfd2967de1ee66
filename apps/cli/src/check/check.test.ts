import { expect, test } from "vitest";
import { KOREAN, sandbox } from "../../test/cli";

const ONE_CELL = "1 1\n0\n";
const SAYS_ONE = "console.log(1)";

/** For 2606. Without `BACK` its links lead one way. */
const VIRUS = `
const [n, m, ...ends] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const links = Array.from({ length: n + 1 }, () => []);
for (let i = 0; i < m; i++) {
  const [a, b] = ends.slice(2 * i, 2 * i + 2);
  links[a].push(b); BACK;
}
const seen = new Set([1]);
for (const a of seen) for (const b of links[a]) seen.add(b);
console.log(seen.size - 1);`;

test("finds a small input that a program gets wrong, and passes it once that is mended", async () => {
  const { run, read, write } = sandbox({ "a.js": VIRUS.replace("BACK", "") });
  const wrong = await run(
    "check 2606 a.js --seed 1 --no-explain --save-input f.txt --json --trust",
  );
  const { verdict, failure } = JSON.parse(wrong.stdout);
  expect([wrong.exitCode, verdict, failure.input]).toEqual([1, "wrong-answer", read("f.txt")]);
  expect(failure).toMatchObject({ expected: "1\n", actual: "0\n" });

  write("a.js", VIRUS.replace("BACK", "links[b].push(a)"));
  expect(await run("check 2606 a.js --input f.txt --trust")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^no failure in 1 case/),
  });
});

test("gives a program an input saved as UTF-16 in UTF-8", async () => {
  const { run } = sandbox({
    "a.js": 'console.log(require("fs").readFileSync(0, "hex"))',
    "in.txt": Buffer.from("\ufeff5 17\n", "utf16le"),
  });
  const { stdout } = await run("check 1697 a.js --input in.txt --no-explain --json --trust");
  expect(JSON.parse(stdout).failure.actual).toBe(`${Buffer.from("5 17\n").toString("hex")}\n`);
});

test("tries every --input, and names each that fails", async () => {
  const { run } = sandbox({ a: "1 2\n00\n", b: ONE_CELL, c: "1 3\n000\n", "a.js": SAYS_ONE });
  const inputs = "--input a --input b --input c";
  const { stdout } = await run(`check 2206 a.js ${inputs} --no-explain --json --trust`);
  expect(JSON.parse(stdout)).toMatchObject({
    casesRun: 3,
    failures: [{ name: "a" }, { name: "c" }],
  });
});

test("writes the Korean report in Korean throughout", async () => {
  const { run } = sandbox({ a: ONE_CELL });
  const words = "check 2206 --input a --no-explain --".split(" ");
  const { stdout } = await run([...words, process.execPath, "-e", "process.exit(1)"], {
    env: KOREAN,
  });
  expect(stdout).toContain("런타임 에러");
  expect(stdout.replace(/--[a-z-]+/g, "")).not.toMatch(/[a-z]{3}/i);
});

test("saves a big failing input and keeps escape codes off the terminal", async () => {
  const { run, read } = sandbox({
    "a.js": 'console.log("\\x1b]0;x\\x07"); console.error("\\x1b[2J")',
  });
  const { stdout: input } = await run("gen 2206 --size 100 --seed 1");
  const { stdout } = await run(
    "check 2206 a.js --input - --save-input big.txt --no-explain --trust",
    { input },
  );
  expect(stdout).toContain("too big to show");
  expect(stdout).not.toContain("\x1b");
  expect(read("big.txt")).toBe(`${input}\n`);
});

test.each([
  ["check 2206 a.rb", "goes after --"],
  ["check 2206 ruby a.rb", "PowerShell"],
  ["check 2260 a.java", "2206"],
  ["check 2206 a.java --out a.xlsx", ".csv or .html"],
  ["check 2206 a.java --out none/a.csv", "cannot write"],
  ["check 2206 . --save-input a.txt", "for one program"],
  ["check 2206 a.java --trust", "needs javac"],
  ["check 2206 a.java --input a.bin", "a.bin: line 1: expected text"],
  ["check 2206 -- no-such-program", "no such command"],
  ["gen 2206 --size 1001", "from 1 to 1000"],
  ["gen knight --shape round", "single, several"],
  ["check 1981 a.java --input a.java", "outside the limits"],
])("%s says what is missing", async (args, message) => {
  const result = await sandbox({ "a.java": "0", "a.rb": "", "a.bin": "\0" }).runInBoth(args);
  expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
