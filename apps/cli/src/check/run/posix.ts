import { execFile, spawn } from "node:child_process";
import { constants } from "node:os";
import { LinuxFamily, newMark } from "./linux";
import type { System, Usage } from "./system";

const DESCRIPTIONS: Record<string, string> = {
  SIGSEGV: "Segmentation fault",
  SIGABRT: "Aborted",
  SIGFPE: "Arithmetic error",
  SIGBUS: "Bus error",
  SIGILL: "Illegal instruction",
};

/** Node can neither set a child's limits nor read its CPU time, so a shell stands between. */
export function posix(platform: NodeJS.Platform): System {
  const isLinux = platform === "linux";
  return {
    platform,
    pollMs: isLinux ? 25 : 250,
    suffixes: [""],
    start({ argv, cwd, env, seconds, stackMegabytes }, [input, output, errors, notes]) {
      const mark = newMark();
      const script = [
        "ulimit -S -c 0",
        // This ends an endless loop even if the check itself is killed.
        `ulimit -t ${Math.ceil(Math.min(60 + 20 * seconds, 1e6))}`,
        isLinux ? `ulimit -f ${mark}` : "",
        stackMegabytes
          ? `ulimit -S -s ${stackMegabytes * 1024} || ulimit -S -s "$(ulimit -H -s)"`
          : "",
        '(exec "$@" 2>&3 3>&-)',
        'set -- "$?"; times >&2; exit "$1"',
      ];
      const root = spawn("/bin/sh", ["-c", script.join("\n"), "sh", ...argv], {
        cwd,
        env,
        stdio: [input, output, notes, errors],
        // Its own session and process group, so that one signal reaches what it starts.
        detached: true,
      });
      const group = root.pid ?? NaN;
      const family = isLinux ? new LinuxFamily(group, mark) : undefined;
      return {
        root,
        usage: () => family?.usage() ?? usageOfGroup(group),
        kill() {
          kill(-group);
          // One may start another while it is being found.
          for (let left = family?.newMembers(); left?.length; left = family?.newMembers())
            left.forEach(kill);
        },
        ending: (text) => ({
          death: root.signalCode ?? deathOf(root.exitCode ?? 0),
          seconds: childSeconds(text),
        }),
      };
    },
  };
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A shell's status for a command that a signal ended is 128 more than the signal. */
function deathOf(status: number): string | undefined {
  const signal = Object.entries(constants.signals).find(([, code]) => code === status - 128)?.[0];
  if (signal) return `${signal}: ${DESCRIPTIONS[signal] ?? "Killed"}`;
  return status === 0 ? undefined : `exit code ${status}`;
}

/** The last line of `times` has the children's user and system time, as in `0m1.250s 0m0.010s`. */
function childSeconds(notes: string): number | undefined {
  const times = /(\d+)m([\d.]+)s (\d+)m([\d.]+)s\s*$/.exec(notes.replaceAll(",", "."))?.map(Number);
  return times && 60 * (times[1] + times[3]) + times[2] + times[4];
}

async function usageOfGroup(group: number): Promise<Usage> {
  const listing = await new Promise<string>((resolve) =>
    execFile("ps", ["-A", "-opgid=", "-ostate=", "-otime=", "-orss="], (_, text) => resolve(text)),
  );
  const usage = { bytes: 0, seconds: 0, isBusy: false };
  for (const line of listing.split("\n")) {
    const [pgid, state, time, kilobytes] = line.trim().split(/\s+/);
    if (Number(pgid) !== group) continue;
    usage.bytes += 1024 * Number(kilobytes);
    usage.seconds += time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
    usage.isBusy ||= /^[RDU]/.test(state);
  }
  return usage;
}
