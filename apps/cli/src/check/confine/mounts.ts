// The file system that bubblewrap builds for one launch.
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { View } from "../run/host";
import { scratchBytes } from "./caps";
import { type Layers, layersOf } from "./layers";

/** Where the view's folder appears. */
export const WORKING_FOLDER = "/tmp/program";

const SYSTEM = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"],
  // The rest of /etc has passwords, keys and the settings of package managers.
  ...["/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime"],
  ...["/nix/store", "/gnu/store"],
  ...["Cellar", "lib", "opt"].map((name) => `/home/linuxbrew/.linuxbrew/${name}`),
];
/** Where people keep their own things among the system's. */
const NOT_SYSTEM = ["/usr/src", "/usr/etc", "/usr/local/src", "/usr/local/etc"];

const DEVICES = [
  ...["null", "zero", "random", "urandom"].flatMap((name) => [
    "--dev-bind",
    `/dev/${name}`,
    `/dev/${name}`,
  ]),
  ...["stdin", "stdout", "stderr"].flatMap((name, at) => [
    "--symlink",
    `/proc/self/fd/${at}`,
    `/dev/${name}`,
  ]),
  ...["--symlink", "/proc/self/fd", "/dev/fd"],
  // One file system for both, so that one size caps them.
  ...["--symlink", "/tmp", "/dev/shm"],
];

export const layersFor = ({ toolchain }: View, hidden: readonly string[]): Layers =>
  layersOf([...SYSTEM, ...toolchain], [...NOT_SYSTEM, ...hidden]);

/** The arguments for all of it. The root is still writable after them. */
export function mountsOf(view: View, { layers, links }: Layers): string[] {
  const { folder, outputs } = view;
  const covered = layers.filter(({ path, isShown }) => !isShown && statSync(path).isDirectory());
  return [
    ...["--perms", "1777", "--size", `${scratchBytes(view)}`, "--tmpfs", "/tmp"],
    ...["--proc", "/proc", "--dir", "/dev", ...DEVICES],
    ...layers.flatMap((layer) => {
      const { path, isShown } = layer;
      if (isShown) return [...parentOf(path), "--ro-bind", path, path];
      return covered.includes(layer) ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
    }),
    ...[...links].flatMap(([path, target]) => [...parentOf(path), "--symlink", target, path]),
    ...(outputs
      ? outputs.flatMap((path) => ["--bind", path, path === folder ? WORKING_FOLDER : path])
      : scratchCopyOf(folder)),
    ...covered.flatMap(({ path }) => ["--remount-ro", path]),
  ];
}

/** Left to itself, bubblewrap makes a missing parent that only its own user can enter. */
const parentOf = (path: string): string[] => ["--dir", dirname(path)];

/** The folder's files, read-only, in a folder of /tmp where the program may add its own. */
function scratchCopyOf(folder: string): string[] {
  return [
    ...["--perms", "0777", "--dir", WORKING_FOLDER],
    // The sanitizer's build goes on meanwhile, so a file may be gone by the time it is bound.
    ...readdirSync(folder).flatMap((name) => [
      "--ro-bind-try",
      join(folder, name),
      join(WORKING_FOLDER, name),
    ]),
  ];
}
