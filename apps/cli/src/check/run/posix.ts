import { execFile } from "node:child_process";
import { type Host, type Usage, withUserVariables } from "./host";
import { LinuxFamily, newMark } from "./linux";
import { kill, startShell } from "./shell";

export function posix(platform: NodeJS.Platform): Host {
  const isLinux = platform === "linux";
  return {
    platform,
    pollMs: isLinux ? 25 : 250,
    suffixes: [""],
    start(launch, streams) {
      const mark = newMark();
      const shell = startShell(launch, streams, {
        limits: isLinux ? [`ulimit -f ${mark}`] : [],
        cwd: launch.view?.folder,
        env: withUserVariables(launch),
      });
      const { group, exited } = shell;
      const family = isLinux ? new LinuxFamily(group, mark) : undefined;
      return {
        exited,
        usage: () => family?.usage() ?? usageOfGroup(group),
        kill() {
          shell.kill();
          // One may start another while it is being found.
          for (let left = family?.newMembers(); left?.length; left = family?.newMembers())
            left.forEach(kill);
        },
      };
    },
  };
}

export async function usageOfGroup(group: number): Promise<Usage> {
  const listing = await new Promise<string>((resolve) =>
    execFile("ps", ["-A", "-opgid=", "-ostate=", "-otime=", "-orss="], (_, text) => resolve(text)),
  );
  const usage = { bytes: 0, seconds: 0, isBusy: false, tasks: 0 };
  for (const line of listing.split("\n")) {
    const [pgid, state, time, kilobytes] = line.trim().split(/\s+/);
    if (Number(pgid) !== group) continue;
    usage.bytes += 1024 * Number(kilobytes);
    usage.seconds += time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0);
    usage.isBusy ||= /^[RDU]/.test(state);
    usage.tasks++;
  }
  return usage;
}
