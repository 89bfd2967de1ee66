import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { fileError } from "../../io/files";
import { posix } from "./posix";
import type { ProcessTree, System } from "./system";
import { windows } from "./windows";

export const thisSystem = process.platform === "win32" ? windows : posix(process.platform);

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
  readonly running = new Set<ProcessTree>();
  private names = 0;

  constructor(readonly system: System = thisSystem) {
    try {
      this.folder = mkdtempSync(join(tmpdir(), "gridwave-"));
    } catch (error) {
      throw fileError(`cannot make a folder in ${tmpdir()}`, error);
    }
    open.add(this);
  }

  /** A path in the folder that has not been given out before. */
  newPath(stem: string): string {
    return join(this.folder, `${stem}-${this.names++}`);
  }

  close(): void {
    open.delete(this);
    for (const tree of this.running) tree.kill();
    try {
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    } catch {
      // A file that the program has locked must not cost anyone the report.
    }
  }
}
