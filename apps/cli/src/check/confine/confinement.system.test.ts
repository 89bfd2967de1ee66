import { execSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { KOREAN, sandbox } from "../../../test/cli";
import { buildOn, confinedHost, has } from "../../../test/system";
import { locate } from "../run/locate";
import { posix } from "../run/posix";
import { thisHost } from "../run/workspace";
import { MAX_TASKS } from "./caps";
import { confinement } from "./confinement";
import { sandboxExec } from "./sandbox-exec";

const host = await confinedHost();
const hasTools = has("python3", "gcc", "ps");

const SECRET = "swordfish";
const RIGHT = "console.log(4)";

/** A folder with a secret, a case, and these files. Those that start with `#!` can be run. */
function folderOf(files = {}) {
  const box = sandbox({ secret: SECRET, "one.txt": "5 17\n" });
  chmodSync(box.cwd, 0o755);
  for (const [name, text] of Object.entries(files)) {
    const path = join(box.cwd, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
  const check = (args, env) => box.run(`check 1697 --input one.txt --json ${args}`, { env });
  return { ...box, check, secret: join(box.cwd, "secret") };
}

const build = (file, text, { on = host, ...limits } = {}) => buildOn(on, file, text, limits);

const run = async (...program) => (await build(...program)).run("", {});

/** Python that prints what each expression gives, or `refused`. */
const trying = (...expressions) => `import os, socket
for expression in ${JSON.stringify(expressions)}:
  try: print(eval(expression))
  except OSError: print("refused")`;

describe.runIf(host && hasTools)("a confined program", () => {
  test("reaches no file, variable, process or server that a trusted one does", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    const { cwd, secret, check } = folderOf({ "class/b.js": RIGHT });
    const source = trying(
      `open("${secret}").read()`,
      `open("${cwd}/class/b.js").read()`,
      'os.environ.get("TOKEN", "refused")',
      `open("${cwd}/written", "w").write("x")`,
      `os.kill(${process.pid}, 0)`,
      `socket.create_connection(("127.0.0.1", ${server.address().port})).close()`,
      'len(open("/etc/group").read()) > 0',
    );
    writeFileSync(join(cwd, "class/a.py"), source);
    const linesOf = async (args) =>
      JSON.parse((await check(args, { TOKEN: SECRET })).stdout)[0]
        .failure.actual.trim()
        .split("\n");
    expect(await linesOf("class")).toEqual(Array(7).fill("refused"));
    expect(existsSync(join(cwd, "written"))).toBe(false);
    expect(await linesOf("class --trust")).toEqual([
      SECRET,
      RIGHT,
      SECRET,
      "1",
      "None",
      "None",
      "True",
    ]);
  });

  test.for([
    ["a.c", "gcc", '#include "@"'],
    ["a.cpp", "g++", 'asm(".incbin \\"@\\""); int main() {}'],
    ["a.rs", "rustc", 'fn main() { print!("{}", include_str!("@")); }'],
    ["a.go", "go", 'package main\n// #include "@"\nimport "C"\nfunc main() {}'],
  ])("cannot have its compiler read a file, in %s", async ([file, tool, source], { skip }) => {
    skip(!has(tool));
    await expect(build(file, source.replace("@", folderOf().secret))).rejects.toThrow(
      /secret.*No such file|not found.*secret/,
    );
  });

  test("is confined under the sanitizer too", async () => {
    const { sanitize } = await build(
      "a.c",
      `#include <stdio.h>\nint a[1];\nint main() {\n volatile int at = 1;\n if (fopen("${folderOf().secret}", "r")) return a[at];\n return a[-at];\n}`,
    );
    expect(await sanitize("")).toMatchObject({ line: 6 });
  });

  test.each([
    ["/tmp/left", 'os.mkdir("/tmp/left")'],
    ["/dev/shm/left", 'open("/dev/shm/left", "w")'],
    ["left", 'open("left", "w")'],
  ])("does not find %s on its next case", async (path, leave) => {
    const program = await build(
      "a.py",
      `import os\nprint(input(), os.path.exists("${path}"))\n${leave}`,
    );
    for (const input of ["first", "next"])
      expect(await program.run(input, {})).toMatchObject({
        ending: "exited",
        output: `${input} False\n`,
      });
  });

  test("has its own streams, time and ending on each case", async () => {
    const source = `import os, time
word = input()
print(word, flush=True)
if word == "slowly":
  while time.process_time() < 0.5: pass
if word == "abort": os.abort()
if word == "fail": exit(3)
while word == "loop": pass`;
    const program = await build("a.py", source);
    const runs = [];
    for (const word of ["slowly", "ok", "abort", "fail", "loop", "ok"])
      runs.push(await program.run(word, word === "slowly" ? {} : { seconds: 0.4 }));
    expect(runs).toMatchObject([
      { ending: "exited", output: "slowly\n", seconds: expect.toSatisfy((time) => time > 0.45) },
      { ending: "exited", output: "ok\n" },
      { ending: "runtime-error", errors: "(SIGABRT: Aborted)" },
      { ending: "runtime-error", errors: "(exit code 3)" },
      { ending: "time-limit", output: "loop\n" },
      { ending: "exited", output: "ok\n", errors: "" },
    ]);
  });

  test("answers for the memory of a child in a session of its own", async () => {
    const source =
      'import os, time\nif os.fork() == 0: os.setsid(); a = b"x" * 80_000_000\ntime.sleep(99)';
    const limits = { memoryLimit: 50, timeLimit: 50 };
    expect(await run("a.py", source, limits)).toMatchObject({ ending: "memory-limit" });
  });

  test("can start only so many processes", async () => {
    const source = `#include <stdio.h>
#include <unistd.h>
int main() {
  int made = 0;
  for (int id; made < ${2 * MAX_TASKS} && (id = fork()) >= 0; made++) if (!id) pause();
  if (made == ${2 * MAX_TASKS}) pause();
  printf("%d", made);
}`;
    const { output, errors } = await run("a.c", source, { timeLimit: 30 });
    // Where the kernel cannot refuse them, the run is ended.
    if (output) expect(Number(output)).toBeLessThan(MAX_TASKS);
    else expect(errors).toBe("(too many processes)");
  });

  test("can write only to a small /tmp", async () => {
    const write = (path, megabytes) =>
      `open("${path}", "wb").write(bytes(${megabytes} << 20)) >> 20`;
    const source = trying(
      ...["/x", "/dev/x", "/usr/x", "main.py"].map((path) => write(path, 1)),
      write("/tmp/x", 40),
      write("/dev/shm/y", 40),
      'os.memfd_create("x")',
    );
    expect((await run("a.py", source)).output).toBe(
      `${"refused\n".repeat(4)}40\nrefused\nrefused\n`,
    );
  });

  test.each(["its end", "SIGTERM", "SIGKILL"])("leaves no process after %s", async (cause) => {
    const mark = `99.${process.pid}`;
    const wait = cause === "its end" ? "" : ".wait()";
    const { cwd, check } = folderOf({
      "a.py": `import subprocess\nsubprocess.Popen(["sleep", "${mark}"], start_new_session=True)${wait}\nprint(4)`,
    });
    const isAlive = () => execSync("ps -A -o args", { encoding: "utf8" }).includes(`sleep ${mark}`);
    const TMPDIR = join(cwd, "tmp");
    mkdirSync(TMPDIR);
    const child = check("a.py --time-limit 99", { TMPDIR });
    if (wait) {
      await vi.waitUntil(isAlive, { timeout: 60_000 });
      child.kill(cause);
    }
    expect((await child).exitCode).toBe({ "its end": 0, SIGTERM: 143 }[cause]);
    await expect.poll(isAlive, { timeout: 20_000 }).toBe(false);
    if (cause !== "SIGKILL") expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("imports from a Python environment made in the class's folder, and sees nothing else there", async () => {
    const { cwd, secret, check } = folderOf({ "lib/notes": SECRET, "bin/notes": SECRET });
    execSync("python3 -m venv --without-pip .", { cwd });
    execSync("echo 'four = 4' > $(echo lib/python*/site-packages)/installed.py", { cwd });
    const reads = [secret, `${cwd}/lib/notes`, `${cwd}/bin/notes`].map((path) => `open("${path}")`);
    writeFileSync(join(cwd, "a.py"), trying('__import__("installed").four', ...reads));
    const { stdout } = await check("a.py", {
      PATH: `${cwd}/bin:${process.env.PATH}`,
      PYTHONPATH: cwd,
    });
    expect(JSON.parse(stdout).failure.actual).toBe(`4\n${"refused\n".repeat(3)}`);
  });

  test("runs through a shim in the user's home, and sees nothing else there", async () => {
    const python = execSync("python3 -c 'import sys; print(sys.executable)'", { encoding: "utf8" });
    const { cwd, secret, check } = folderOf({
      "bin/python3": `#!/bin/sh\nexec "$(cat ~/version)" "$@"`,
      version: python,
    });
    writeFileSync(join(cwd, "a.py"), trying(`open("${secret}")`, `os.listdir("${cwd}/bin")`));
    const { stdout } = await check("a.py", { HOME: cwd, PATH: `${cwd}/bin:${process.env.PATH}` });
    expect(JSON.parse(stdout).failure.actual).toBe("refused\nrefused\n");
  });

  test("is not blamed for a compiler that does not work confined", async () => {
    const { cwd, check } = folderOf({
      "bin/gcc": '#!/bin/sh\nexec "$(cat ~/version)" "$@"',
      version: locate("gcc", thisHost),
      "a.c": 'int main() { puts("4"); }',
    });
    const env = { HOME: cwd, PATH: `${cwd}/bin:${process.env.PATH}` };
    expect(await check("a.c", env)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("--trust"),
    });
    expect((await check("a.c --trust", env)).exitCode).toBe(0);
  });

  test("of a class cannot be a link to another file", async () => {
    const { cwd, secret, check } = folderOf({ "class/a.js": RIGHT });
    symlinkSync(secret, join(cwd, "class/b.js"));
    symlinkSync("a.js", join(cwd, "class/c.js"));
    const { stdout, exitCode } = await check("class");
    const verdicts = JSON.parse(stdout).map(({ verdict }) => verdict);
    expect([exitCode, verdicts]).toEqual([2, ["no-failure", "skipped", "skipped"]]);
  });
});

test("a command after -- is never confined", async () => {
  const { stdout } = await folderOf().check("-- cat secret");
  expect(JSON.parse(stdout).failure.actual).toBe(SECRET);
});

test.each([
  ["missing", {}, "Install the bubblewrap package"],
  [
    "forbidden",
    { "bin/bwrap": "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1" },
    "No permissions",
  ],
  [
    "a sham",
    { "bin/bwrap": '#!/bin/sh\nuntil [ "$1" = /bin/sh ]; do shift; done; exec "$@"' },
    "failed its trial",
  ],
])(
  "where bubblewrap is %s, one program runs and several need --trust",
  async (_, files, advice) => {
    const { cwd, check } = folderOf({ ...files, "class/a.js": RIGHT, "class/b.js": RIGHT });
    const env = { PATH: join(cwd, "bin") };
    expect(await check("class/a.js", env)).toMatchObject({ exitCode: 0, stderr: "" });
    expect((await check("class --trust", env)).exitCode).toBe(0);
    const refusal = await check("class", env);
    expect(refusal).toMatchObject({ exitCode: 2, stdout: "" });
    expect(refusal.stderr).toMatch(new RegExp(`${advice}.*--trust`));
    expect((await check("class", { ...env, ...KOREAN })).stderr).toContain("격리할 수 없습니다");
  },
);

describe.runIf(hasTools)("as on macOS", () => {
  const mac = posix("darwin");
  const SHAM = '#!/bin/sh\nshift 2; exec "$@"';

  test("does not rely on a sandbox-exec that shuts no file out", async () => {
    vi.stubEnv("PATH", `${folderOf({ "sandbox-exec": SHAM }).cwd}:${process.env.PATH}`);
    onTestFinished(() => vi.unstubAllEnvs());
    expect((await confinement([], mac)).obstacle.en).toContain("it shut no file out");
  });

  test("gives each run a new folder, none of the user's variables, and a cap on its files", async () => {
    vi.stubEnv("TOKEN", SECRET);
    onTestFinished(() => vi.unstubAllEnvs());
    const on = sandboxExec(mac, join(folderOf({ sham: SHAM }).cwd, "sham"), []);
    const source = `import os, time
print(os.path.exists("left"), "TOKEN" in os.environ)
size = int(input())
open("left", "w").truncate(size << 20)
time.sleep(size)`;
    const program = await build("a.py", source, { on, timeLimit: 99 });
    for (const _ of [1, 2]) expect((await program.run("0", {})).output).toBe("False False\n");
    expect((await program.run("99", {})).errors).toBe("(too much written to files)");
  });
});
