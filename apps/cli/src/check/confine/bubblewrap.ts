import { randomInt } from "node:crypto";
import { fchmodSync, openSync, readdirSync, statSync, unlinkSync, writeSync } from "node:fs";
import { release } from "node:os";
import type { Host, Launch, View } from "../run/host";
import type { Streams } from "../run/streams";
import { FILE_LIMIT, MAX_TASKS } from "./caps";
import { FIRST_FILE, Jail, type JailSetup } from "./jail";
import type { Layers } from "./layers";
import { layersFor, mountsOf, WORKING_FOLDER } from "./mounts";
import { seccompFilter } from "./seccomp";

export interface BubblewrapOptions {
  readonly bwrap: string;
  /** The user's files and folders, to be hidden even if they lie among the system's. */
  readonly hidden: readonly string[];
  /** Whether root runs each program as a user of its own, since no cap on processes binds root. */
  readonly leavesRoot: boolean;
}

const ISOLATION = [
  ...["ipc", "pid", "net", "uts", "cgroup-try"].map((kind) => `--unshare-${kind}`),
  ...["--hostname", "gridwave", "--die-with-parent", "--cap-drop", "ALL"],
  // The shell is the first process: the program cannot kill it, and all ends when it does.
  "--as-pid-1",
];
const ENV = { HOME: "/tmp", TMPDIR: "/tmp", USER: "nobody" };
const NOBODY = 65534;
/** A range of ids that systemd leaves unused. */
const SPARE_IDS = [0x70000000, 0x7ffe0000] as const;
const FILTER = seccompFilter();

/** Before Linux 5.14, the limit counts the user's processes outside the namespace too. */
const LIMITS_A_NAMESPACE = release().localeCompare("5.14", "en", { numeric: true }) >= 0;
/** Bash's spelling, and then dash's. */
const TASK_LIMIT = `ulimit -u ${MAX_TASKS} 2>&- || ulimit -p ${MAX_TASKS}`;

/** Linux, with each launch that has a view in namespaces of its own. */
export const bubblewrap = (linux: Host, options: BubblewrapOptions): Host => ({
  ...linux,
  unconfined: linux,
  start: (launch, streams) =>
    launch.view
      ? jailFor(launch, launch.view, streams, options).start(launch)
      : linux.start(launch, streams),
});

function jailFor(
  launch: Launch,
  view: View,
  streams: Streams,
  { bwrap, hidden, leavesRoot }: BubblewrapOptions,
): Jail {
  const layers = layersFor(view, hidden);
  const isStranger = leavesRoot && !view.outputs && isOpenToAll(layers);
  const id = isStranger ? randomInt(...SPARE_IDS) : NOBODY;
  // A stranger must be able to open /dev/stdin and the like. No one else can reach their folder.
  if (isStranger)
    for (const stream of [streams.input, streams.output, streams.errors]) fchmodSync(stream, 0o666);
  const [identity, becoming] = isStranger
    ? [
        ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
        ["setpriv", `--reuid=${id}`, `--regid=${id}`, "--clear-groups", "--inh-caps=-all"],
      ]
    : [["--unshare-user", "--uid", `${id}`, "--gid", `${id}`], []];

  const passwd = Buffer.from(`nobody:x:${id}:${id}::/tmp:/bin/sh\n`);
  const files = [Buffer.of(), passwd, ...(FILTER ? [FILTER] : [])].map((bytes) =>
    namelessFile(`${view.folder}.bwrap`, bytes),
  );
  const [info, users, filter] = files.map((_, at) => `${FIRST_FILE + at}`);
  const key = keyOf(launch);
  const setup: JailSetup = {
    command: [
      ...[bwrap, ...ISOLATION, ...identity, "--info-fd", info],
      ...(filter ? ["--seccomp", filter] : []),
      ...mountsOf(view, layers),
      ...["--perms", "0444", "--file", users, "/etc/passwd"],
      ...["--remount-ro", "/", "--chdir", WORKING_FOLDER],
    ],
    files,
    limits: ["umask 022", FILE_LIMIT, ...(isStranger || LIMITS_A_NAMESPACE ? [TASK_LIMIT] : [])],
    env: { ...launch.env, ...ENV },
    fits: (other) => keyOf(other) === key,
  };
  return new Jail(setup, { ...launch, argv: [...becoming, ...launch.argv] }, streams);
}

/** All that a jail fixes when it is made. */
const keyOf = ({ argv, env, stackMegabytes, view }: Launch): string =>
  JSON.stringify([argv, env, stackMegabytes, view, view && readdirSync(view.folder)]);

/** Root's toolchain may be closed to others. Then it runs as root, with no privilege. */
const isOpenToAll = ({ layers }: Layers): boolean =>
  layers.every(({ path, isShown }) => !isShown || (statSync(path).mode & 0o004) !== 0);

function namelessFile(path: string, bytes: Buffer): number {
  const file = openSync(path, "w+");
  unlinkSync(path);
  writeSync(file, bytes, 0, bytes.length, 0);
  return file;
}
