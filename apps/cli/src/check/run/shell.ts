// Node can neither set a child's limits nor read its CPU time, so a shell stands between.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { argvOf, type Launch, type ProcessTree } from "./host";
import { type Streams, textOf } from "./streams";

const DESCRIPTIONS: Record<string, string> = {
  SIGSEGV: "Segmentation fault",
  SIGABRT: "Aborted",
  SIGFPE: "Arithmetic error",
  SIGBUS: "Bus error",
  SIGILL: "Illegal instruction",
};

/** The shell's commands for the stack, and for leaving no core file. */
export const setUpOf = ({ stackMegabytes }: Launch): string[] => [
  "ulimit -S -c 0",
  stackMegabytes ? `ulimit -S -s ${stackMegabytes * 1024} || ulimit -S -s "$(ulimit -H -s)"` : "",
];

/** This ends an endless loop even if the check itself is killed. */
export const cpuLimitOf = ({ seconds }: Launch): number =>
  Math.ceil(Math.min(60 + 20 * seconds, 1e6));

/** Starts a launch under a shell with further `limits`. Its `kill` reaches the process group. */
export function startShell(
  launch: Launch,
  { input, output, errors, notes }: Streams,
  { limits, cwd, env }: { limits: readonly string[]; cwd?: string; env: NodeJS.ProcessEnv },
): Pick<ProcessTree, "exited" | "kill"> & { group: number } {
  const script = [
    ...setUpOf(launch),
    ...limits,
    `ulimit -t ${cpuLimitOf(launch)}`,
    '(exec "$@" 2>&3 3>&-)',
    'set -- "$?"; times >&2; exit "$1"',
  ];
  const shell = spawn("/bin/sh", ["-c", script.join("\n"), "sh", ...argvOf(launch)], {
    cwd,
    env,
    stdio: [input, output, notes, errors],
    // Its own session and process group, so that one signal reaches what it starts.
    detached: true,
  });
  const group = shell.pid ?? NaN;
  return {
    group,
    exited: once(shell, "exit").then(([status, signal]) => ({
      death: signal ?? deathOf(status),
      seconds: childSeconds(textOf(notes, 4096)),
    })),
    kill: () => kill(-group),
  };
}

export function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** A shell's status for a command that a signal ended is 128 more than the signal. */
export function deathOf(status: number): string | undefined {
  const signal = Object.entries(constants.signals).find(([, code]) => code === status - 128)?.[0];
  if (signal) return `${signal}: ${DESCRIPTIONS[signal] ?? "Killed"}`;
  return status === 0 ? undefined : `exit code ${status}`;
}

/** The last line of `times` has the children's user and system time, as in `0m1.250s 0m0.010s`. */
export function childSeconds(notes: string): number | undefined {
  const times = /(\d+)m([\d.]+)s (\d+)m([\d.]+)s\s*$/.exec(notes.replaceAll(",", "."))?.map(Number);
  return times && 60 * (times[1] + times[3]) + times[2] + times[4];
}
