import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import spawn from "cross-spawn";
import { argvOf, type Host, withUserVariables } from "./host";

const CRASHES = new Map([
  [0xc0000005, "SIGSEGV: Access violation"],
  [0xc00000fd, "SIGSEGV: Stack overflow"],
  [0xc0000094, "SIGFPE: Division by zero"],
]);

/** Windows gives no CPU time, so a program never counts as busy and the clock judges it. */
export const windows: Host = {
  platform: "win32",
  timesByClock: true,
  // Each look starts a process, which a small case never waits for.
  pollMs: 500,
  suffixes: [".exe", ".com", ".cmd", ".bat", ""],
  start(launch, { input, output, errors }) {
    const [command, ...args] = argvOf(launch);
    const cwd = launch.view?.folder;
    const root = spawn(resolve(cwd ?? "", command), args, {
      cwd,
      env: withUserVariables(launch),
      stdio: [input, output, errors],
      windowsHide: true,
    });
    return {
      exited: once(root, "exit").then(([code]) => ({
        death: code === 0 ? undefined : (CRASHES.get(code) ?? `exit code ${code}`),
      })),
      usage: () =>
        new Promise((tell) =>
          execFile("tasklist", ["/FI", `PID eq ${root.pid}`, "/FO", "CSV", "/NH"], (_, row) => {
            // The last field is kilobytes, grouped as the locale likes: "12,345 K".
            const kilobytes = /"([^"]*)"\s*$/.exec(row)?.[1].replace(/\D/g, "");
            tell({ bytes: 1024 * Number(kilobytes ?? 0), seconds: 0, isBusy: false, tasks: 1 });
          }),
        ),
      kill() {
        // Until Node has seen the exit it holds the process open, so the id is no one else's.
        if (root.exitCode === null && root.signalCode === null)
          spawnSync("taskkill", ["/F", "/T", "/PID", String(root.pid)]);
      },
    };
  },
};
