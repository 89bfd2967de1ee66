import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Run } from "@gridwave/judge";
import { attempt } from "../../io/file-errors";
import type { Host } from "../run/host";
import { locate } from "../run/locate";
import { runLimited } from "../run/run-limited";
import { Workspace } from "../run/workspace";

/** An installed compiler or interpreter. */
export interface Toolchain {
  readonly command: string;
  /** What else it needs to read. Never the whole of a folder that could hold the user's things. */
  readonly files: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
}

/** How to find a toolchain. What is on the PATH may be a version manager's shim, so it is asked. */
export interface Tool<Found extends Toolchain = Toolchain> {
  /** The first that answers is used. The Store's python3, or a shim for nothing, does not. */
  readonly names: readonly string[];
  /** The arguments that make it tell where it is installed. */
  readonly question: readonly string[];
  read(answer: Run, path: string): Found;
}

export const COMPILER_LIMITS = { seconds: 60, megabytes: 4096 };

/** A class's programs share the answers. */
const answers = new Map<string, Promise<Run>>();

export async function findToolchain<Found extends Toolchain>(
  { names, question, read }: Tool<Found>,
  host: Host,
): Promise<Found | undefined> {
  for (const path of names.flatMap((name) => locate(name, host) ?? [])) {
    const answer = answers.get(path) ?? ask([path, ...question], host);
    answers.set(path, answer);
    if ((await answer).ending !== "exited") continue;
    const found = read(await answer, path);
    return { ...found, command: locate(found.command, host) ?? path };
  }
  return undefined;
}

/** No submission has any part in this, so it runs as the user's own command. */
async function ask(argv: readonly string[], host: Host): Promise<Run> {
  const workspace = new Workspace(host.unconfined ?? host);
  try {
    // Not where the user is, since Python would import from there, and submissions may be there.
    const view = { folder: workspace.programFolder, toolchain: [] };
    const env = host.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};
    return await runLimited(workspace, { argv, view, env, ...COMPILER_LIMITS });
  } finally {
    workspace.close();
  }
}

/** The paths in a folder whose names match. */
export function entriesIn(folder: string, name: RegExp): string[] {
  const entries = attempt(() => readdirSync(folder)) ?? [];
  return entries.filter((entry) => name.test(entry)).map((entry) => join(folder, entry));
}

/** Whether an installation has its prefix to itself, as one straight into the user's home has not. */
export const isToolchainsOwn = (prefix: string): boolean =>
  existsSync(prefix) &&
  ![homedir(), join(homedir(), ".local")]
    .filter(existsSync)
    .some((shared) => realpathSync(shared) === realpathSync(prefix));

/** The shared libraries of an installation. */
export function librariesIn(prefix: string): string[] {
  const folder = join(prefix, "lib");
  const libraries = entriesIn(folder, /\.(so|dylib)\b/);
  return libraries.length > 0 && isToolchainsOwn(prefix) ? [folder] : libraries;
}
