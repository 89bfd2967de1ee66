import { chmodSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { BIN, sandbox } from "../../test/cli";
import { has } from "../../test/system";
import { checkWritable } from "./files";

// Root may write anywhere.
test.skipIf(!process.getuid?.())("a read-only file or folder is refused", () => {
  const { cwd } = sandbox({ "old.txt": "" });
  chmodSync(join(cwd, "old.txt"), 0o444);
  expect(() => checkWritable(join(cwd, "old.txt"))).toThrow("permission denied");
  chmodSync(cwd, 0o555);
  expect(() => checkWritable(join(cwd, "new.txt"))).toThrow("permission denied");
  chmodSync(cwd, 0o755);
});

test.runIf(has("python3"))("says in a terminal that it is waiting for input", async () => {
  const inTerminal = "import pty, sys; pty.spawn(sys.argv[1:])";
  const { stdout } = await execa("python3", ["-c", inTerminal, process.execPath, BIN, "1981"], {
    env: { LC_ALL: "C" },
    input: "0 7\n\x04",
  });
  expect(stdout).toMatch(/waiting for input.*\n7/s);
});

test("reads a pipe that is too long to hold as it reads a short one", async () => {
  const input = `1 5\n${" ".repeat(99)}\n`.concat(`${" ".repeat(999)}\n`.repeat(65_000), "2 4\n");
  const { stdout } = await sandbox().run("min-range --input-format rows", { input });
  expect(stdout).toBe("3");
});

test("answers more boards than their routes would leave room for", async () => {
  const input = `6000\n${"300\n0 0\n299 299\n".repeat(6000)}`;
  const env = { NODE_OPTIONS: "--max-old-space-size=32" };
  const { stdout } = await sandbox().run("knight", { input, env });
  expect(stdout).toBe("200\n".repeat(6000).trim());
});
