import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileError } from "../../io/file-errors";
import type { Host, ProcessTree, Standby } from "./host";
import { posix } from "./posix";
import type { Streams } from "./streams";
import { windows } from "./windows";

export const thisHost = process.platform === "win32" ? windows : posix(process.platform);

const open = new Set<Workspace>();

// Listening before any folder is made leaves no moment in which a signal would strand one.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
process.on("exit", () => {
  for (const workspace of open) workspace.close();
});

/** One program's temporary folder and processes. Both go when this process does, however it ends. */
export class Workspace {
  readonly folder: string;
  /** Where its program is built and run, apart from the files that hold input and output. */
  readonly programFolder: string;
  readonly running = new Set<ProcessTree>();
  /** What earlier runs have left for the next, by their streams. */
  readonly idle = new Map<Streams, Standby>();
  private names = 0;

  constructor(readonly host: Host = thisHost) {
    try {
      this.folder = realpathSync(mkdtempSync(join(tmpdir(), "gridwave-")));
    } catch (error) {
      throw fileError(
        {
          en: `cannot make a folder in ${tmpdir()}`,
          ko: `${tmpdir()} 안에 임시 폴더를 만들 수 없습니다`,
        },
        error,
      );
    }
    open.add(this);
    this.programFolder = join(this.folder, "program");
    this.makeFolder(".");
  }

  /** Makes a folder within the program's. Whatever the umask, it is open to a run as another user. */
  makeFolder(path: string): string {
    if (path !== ".") this.makeFolder(dirname(path));
    const folder = join(this.programFolder, path);
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o755);
    return folder;
  }

  /** Writes a file within the program's folder. */
  write(path: string, text: string): void {
    this.makeFolder(dirname(path));
    writeFileSync(join(this.programFolder, path), text);
    chmodSync(join(this.programFolder, path), 0o644);
  }

  /** A path in the folder that has not been given out before. */
  newPath(stem: string): string {
    return join(this.folder, `${stem}-${this.names++}`);
  }

  get isOpen(): boolean {
    return open.has(this);
  }

  close(): void {
    open.delete(this);
    for (const tree of this.running) tree.kill();
    this.dropIdle(() => true);
    removeFolder(this.folder);
  }

  /** Gives up those of the standbys that pass a test. */
  dropIdle(test: (standby: Standby) => boolean): void {
    for (const [streams, standby] of this.idle) {
      if (!test(standby)) continue;
      this.idle.delete(streams);
      standby.close();
      streams.close();
    }
  }
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  } catch {
    // A file that the program has locked must not cost anyone the report.
  }
}
