import { lstatSync, mkdirSync, mkdtempSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Host, View } from "../run/host";
import { usageOfGroup } from "../run/posix";
import { startShell } from "../run/shell";
import { removeFolder } from "../run/workspace";
import { FILE_LIMIT, MAX_TASKS, scratchBytes } from "./caps";
import { layersOf } from "./layers";

const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/System/Library", "/System/Cryptexes"],
  ...["/System/Volumes/Preboot/Cryptexes", "/Library/Apple", "/Library/Developer"],
  ...["/Library/Frameworks", "/Applications/Xcode.app", "/etc/localtime"],
  ...["/Library/Preferences/com.apple.dt.Xcode.plist", "/var/select"],
  ...["dyld", "timezone", "xcode_select_link"].map((name) => `/var/db/${name}`),
  ...["Cellar", "lib", "opt"].map((name) => `/opt/homebrew/${name}`),
  // Homebrew's Node does not start without this.
  ...["/opt/homebrew", "/usr/local"].map((prefix) => `${prefix}/etc/openssl@3/openssl.cnf`),
];
const NOT_SYSTEM = ["/usr/local/etc", "/usr/local/src", "/usr/local/var"];

const BASE = `(version 1)
(deny default)
(deny process-info*)
(allow process-exec process-fork file-read-metadata ipc-posix-sem)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))`;

/** Apple's compilers are shims, which look the real ones up here. */
const FOR_COMPILERS = `(allow mach-lookup (global-name "com.apple.bsd.dirhelper"))
(allow file-read* file-write* (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))`;

/** The rules for one launch. Of those that match, the last decides. */
export function profileOf(view: View, scratch: string, hidden: readonly string[]): string {
  const { folder, toolchain, outputs } = view;
  const { layers } = layersOf([...SYSTEM, ...toolchain, folder], [...NOT_SYSTEM, ...hidden]);
  const under = (path: string): string => `(subpath "${path.replace(/["\\]/g, "\\$&")}")`;
  return [
    BASE,
    ...layers.map(
      ({ path, isShown }) => `(${isShown ? "allow" : "deny"} file-read* ${under(path)})`,
    ),
    ...[scratch, ...(outputs ?? [])].map((path) => `(allow file-read* file-write* ${under(path)})`),
    ...(outputs ? [FOR_COMPILERS] : []),
  ].join("\n");
}

/** macOS, with each launch that has a view under a profile. Its caps are kept by looking. */
export function sandboxExec(mac: Host, command: string, hidden: readonly string[]): Host {
  return {
    ...mac,
    unconfined: mac,
    start(launch, streams) {
      const { view } = launch;
      if (!view) return mac.start(launch, streams);
      const scratch = mkdtempSync(`${view.folder}-`);
      const argv = [command, "-p", profileOf(view, scratch, hidden), ...launch.argv];
      const shell = startShell({ ...launch, argv }, streams, {
        limits: [FILE_LIMIT],
        cwd: view.outputs ? view.folder : linkedCopy(view.folder, join(scratch, "program")),
        env: { ...launch.env, HOME: scratch, TMPDIR: scratch, USER: "nobody" },
      });
      return {
        exited: shell.exited.finally(() => {
          shell.kill();
          removeFolder(scratch);
        }),
        kill: shell.kill,
        async usage() {
          const usage = await usageOfGroup(shell.group);
          if (usage.tasks > MAX_TASKS) return { ...usage, excess: "processes" };
          return bytesIn(scratch) > scratchBytes(view) ? { ...usage, excess: "files" } : usage;
        },
      };
    },
  };
}

/** A folder with a link to each of another's files, where a run may add its own. */
function linkedCopy(folder: string, copy: string): string {
  mkdirSync(copy);
  for (const name of readdirSync(folder)) symlinkSync(join(folder, name), join(copy, name));
  return copy;
}

/** A file can go at any moment, and then counts as empty. */
function bytesIn(path: string): number {
  try {
    const stats = lstatSync(path);
    const names = stats.isDirectory() ? readdirSync(path) : [];
    return names.reduce((sum, name) => sum + bytesIn(join(path, name)), stats.size);
  } catch {
    return 0;
  }
}
