import { closeSync, fstatSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Run } from "@gridwave/judge";
import { execa, type Options } from "execa";
import { ProcessTree } from "./process-tree";
import type { Workspace } from "./workspace";

export interface Launch {
  readonly argv: readonly string[];
  readonly cwd?: string;
  readonly env?: Record<string, string>;
  readonly seconds: number;
  readonly megabytes: number;
}

/** The command could not be started at all. `code` is the system's reason. */
export class NotStarted extends Error {
  constructor(readonly code: string) {
    super(code);
  }
}

const MAX_OUTPUT_BYTES = 16 * 2 ** 20;
const MAX_ERROR_BYTES = 65_536;
const POLL_MS = 15;
const OUT_OF_MEMORY = /OutOfMemoryError|\bMemoryError|bad_alloc|heap out of memory/;

/** Runs a command on one input, and leaves none of its processes behind. */
export async function runLimited(
  workspace: Workspace,
  launch: Launch,
  input: string,
): Promise<Run> {
  // Real files, because /dev/stdin and /dev/stdout cannot be opened on Node's pipes.
  const paths = ["stdin", "stdout", "stderr"].map((name) => workspace.newPath(name));
  writeFileSync(paths[0], input);
  const files = paths.map((path, at) => openSync(path, at === 0 ? "r" : "a+"));
  try {
    const { limit, death, seconds } = await supervise(workspace, launch, files);
    const errors = head(files[2], MAX_ERROR_BYTES);
    const crash = OUT_OF_MEMORY.test(errors) ? "memory-limit" : "runtime-error";
    const ending = limit ?? (death ? crash : "exited");
    const output = head(files[1], ending === "output-limit" ? MAX_ERROR_BYTES : MAX_OUTPUT_BYTES);
    return {
      ending,
      output,
      errors: death && !limit ? `${errors.trimEnd()}\n(${death})`.trimStart() : errors,
      seconds,
    };
  } finally {
    for (const file of files) closeSync(file);
    for (const path of paths) rmSync(path, { force: true });
  }
}

interface Ending {
  limit: Run["ending"] | undefined;
  death: string | undefined;
  seconds: number;
}

async function supervise(workspace: Workspace, launch: Launch, files: number[]): Promise<Ending> {
  const { argv, cwd, env } = launch;
  const child = execa(argv[0], argv.slice(1), {
    cwd,
    env,
    stdio: files as unknown as Options["stdio"],
    // Its own process group, so that one signal reaches all that it starts.
    detached: process.platform !== "win32",
    reject: false,
  });
  if (child.pid === undefined) throw new NotStarted((await child).code ?? "ENOENT");
  const begun = performance.now();
  const elapsed = (): number => (performance.now() - begun) / 1000;
  const tree = new ProcessTree(child.pid);
  const stop = (): void => tree.kill();
  workspace.running.add(stop);

  let seconds: number | undefined;
  const ended = child.finally(() => {
    seconds = elapsed();
  });
  const passedLimit = (): Ending["limit"] => {
    if (files.slice(1).some((file) => fstatSync(file).size > MAX_OUTPUT_BYTES))
      return "output-limit";
    return (seconds ?? elapsed()) > launch.seconds ? "time-limit" : undefined;
  };
  let limit: Ending["limit"];
  while (seconds === undefined && !limit) {
    await Promise.race([ended, sleep(POLL_MS)]);
    limit = passedLimit();
    if (seconds === undefined && (await tree.memory()) > launch.megabytes * 2 ** 20)
      limit = "memory-limit";
  }
  if (seconds === undefined) await tree.relist();
  stop();
  const { exitCode, signal, signalDescription } = await ended;
  workspace.running.delete(stop);
  const death = signal
    ? `${signal}: ${signalDescription}`
    : exitCode
      ? `exit code ${exitCode}`
      : undefined;
  return { limit: limit ?? passedLimit(), death, seconds: seconds ?? elapsed() };
}

function head(file: number, most: number): string {
  const bytes = Buffer.alloc(Math.min(most, fstatSync(file).size));
  return bytes.toString("utf8", 0, readSync(file, bytes, 0, bytes.length, 0));
}
