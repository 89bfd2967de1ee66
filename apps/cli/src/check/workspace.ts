import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { fileError } from "../io/files";

/** A temporary folder and the processes that use it. Both go when this process does, however it ends. */
export class Workspace {
  readonly folder: string;
  /** A way to end each process that is running. */
  readonly running = new Set<() => void>();
  private names = 0;

  constructor() {
    // Listening first leaves no moment in which a signal would strand the folder.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
    try {
      this.folder = mkdtempSync(join(tmpdir(), "gridwave-"));
    } catch (error) {
      throw fileError(`cannot make a folder in ${tmpdir()}`, error);
    }
    process.on("exit", () => {
      for (const stop of this.running) stop();
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  /** A path in the folder that has not been given out before. */
  newPath(stem: string): string {
    return join(this.folder, `${stem}-${this.names++}`);
  }
}
