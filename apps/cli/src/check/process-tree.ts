import { execaSync } from "execa";
import pidtree from "pidtree";
import pidusage from "pidusage";

/** Listing descendants starts a process, so it is done far less often than measuring them. */
const RELIST_MS = 250;

/** A process that leads its own group, and all that it starts. */
export class ProcessTree {
  private descendants: number[] = [];
  private listed = Date.now();

  constructor(private readonly root: number) {}

  /** Resident bytes, in all. A process that has just ended counts as none. */
  async memory(): Promise<number> {
    if (Date.now() - this.listed > RELIST_MS) await this.relist();
    const usage = (pid: number): Promise<number> =>
      pidusage(pid, { maxage: 1000 }).then(
        ({ memory }) => memory,
        () => 0,
      );
    const sizes = await Promise.all([this.root, ...this.descendants].map(usage));
    return sizes.reduce((sum, size) => sum + size, 0);
  }

  async relist(): Promise<void> {
    this.descendants = await pidtree(this.root).catch(() => this.descendants);
    this.listed = Date.now();
  }

  /** Ends the group, and any descendant last seen to have left it. */
  kill(): void {
    if (process.platform === "win32")
      execaSync("taskkill", ["/F", "/T", "/PID", String(this.root)], { reject: false });
    for (const pid of [-this.root, ...this.descendants]) {
      try {
        process.kill(pid, "SIGKILL");
      } catch {
        // It has ended already.
      }
    }
  }
}
