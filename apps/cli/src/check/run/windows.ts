import { execFile, spawnSync } from "node:child_process";
import spawn from "cross-spawn";
import type { System } from "./system";

const CRASHES = new Map([
  [0xc0000005, "SIGSEGV: Access violation"],
  [0xc00000fd, "SIGSEGV: Stack overflow"],
  [0xc0000094, "SIGFPE: Division by zero"],
]);

/** Windows gives no CPU time, so a program never counts as busy and the clock judges it. */
export const windows: System = {
  platform: "win32",
  timesByClock: true,
  // Each look starts a process, which a small case never waits for.
  pollMs: 500,
  suffixes: [".exe", ".com", ".cmd", ".bat", ""],
  start({ argv, cwd, env }, [input, output, errors]) {
    const root = spawn(argv[0], argv.slice(1), {
      cwd,
      env,
      stdio: [input, output, errors],
      windowsHide: true,
    });
    return {
      root,
      usage: () =>
        new Promise((resolve) =>
          execFile("tasklist", ["/FI", `PID eq ${root.pid}`, "/FO", "CSV", "/NH"], (_, row) => {
            // The last field is kilobytes, grouped as the locale likes: "12,345 K".
            const kilobytes = /"([^"]*)"\s*$/.exec(row)?.[1].replace(/\D/g, "");
            resolve({ bytes: 1024 * Number(kilobytes ?? 0), seconds: 0, isBusy: false });
          }),
        ),
      kill() {
        // Until Node has seen the exit it holds the process open, so the id is no one else's.
        if (root.exitCode === null && root.signalCode === null)
          spawnSync("taskkill", ["/F", "/T", "/PID", String(root.pid)]);
      },
      ending() {
        const code = root.exitCode;
        return { death: code === 0 ? undefined : (CRASHES.get(code ?? 0) ?? `exit code ${code}`) };
      },
    };
  },
};
