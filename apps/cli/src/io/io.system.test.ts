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
