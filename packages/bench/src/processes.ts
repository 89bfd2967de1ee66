import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

// Relative to `dist`, where this runs.
export const pathTo = (relative: string): string =>
  fileURLToPath(new URL(relative, import.meta.url));

export const CLI = pathTo("../../../apps/cli/dist/gridwave.cjs");

/** Loading extra certificates quadruples Node's start-up, which would hide ours. */
const ENV: NodeJS.ProcessEnv = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs Node and returns what it printed. */
export function runNode(args: readonly string[], status = 0): string {
  const run = spawnSync(process.execPath, args, { env: ENV, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (run.status !== status)
    throw new Error(`node ${args.join(" ")} exited ${run.status}: ${run.stderr}`);
  return run.stdout;
}

/** Runs the CLI, and returns the lines that it printed and its peak memory. */
export function runMetered(
  args: readonly string[],
  status = 0,
): { lines: string[]; megabytes: number } {
  const meter = pathToFileURL(pathTo("children/peak-memory.js")).href;
  const lines = runNode(["--import", meter, CLI, ...args], status)
    .trim()
    .split("\n");
  return { megabytes: Number(lines.pop()), lines };
}

let folder: string | undefined;

/** Writes a file that lasts until this process ends, and returns its path. */
export function scratchFile(name: string, content: string | Uint8Array): string {
  if (!folder) {
    const made = mkdtempSync(join(tmpdir(), "gridwave-bench-"));
    process.on("exit", () => rmSync(made, { recursive: true }));
    folder = made;
  }
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
