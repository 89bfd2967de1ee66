import { once } from "node:events";
import {
  closeSync,
  fstatSync,
  openSync,
  readSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { GridwaveError } from "@gridwave/core";
import { RUN_LIMITS, type Run } from "@gridwave/judge";
import type { Launch, ProcessTree, Streams } from "./system";
import type { Workspace } from "./workspace";

const MEGABYTE = 2 ** 20;
const MAX_OUTPUT_BYTES = RUN_LIMITS.outputBytes;
const EXCERPT_BYTES = 32_768;
const MAX_PAUSE_MS = 250;
const OUT_OF_MEMORY =
  /OutOfMemoryError|\bMemoryError|bad_alloc|out of memory|memory allocation of \d+ bytes failed/;

/** Settings of the user's shell that would colour a program's output, or slow each start. */
const ENVIRONMENT = { ...process.env, FORCE_COLOR: undefined, NODE_EXTRA_CA_CERTS: undefined };

type Limit = Extract<Run["ending"], `${string}-limit`>;

/** Runs a command on one input, and leaves none of its processes behind. */
export async function runLimited(workspace: Workspace, launch: Launch, input = ""): Promise<Run> {
  // Real files, because /dev/stdin and /dev/stdout cannot be opened on Node's pipes.
  const paths = ["stdin", "stdout", "stderr", "notes"].map((name) => workspace.newPath(name));
  writeFileSync(paths[0], input);
  const create = (at: number): number => openSync(paths[at], "a+");
  const streams: Streams = [openSync(paths[0], "r"), create(1), create(2), create(3)];
  const [, stdout, stderr, notes] = streams;
  const isFlooding = (): boolean => {
    // A judge ignores standard error, so any amount is allowed. Only the disk is spared.
    if (fstatSync(stderr).size > MAX_OUTPUT_BYTES) truncateSync(paths[2], EXCERPT_BYTES);
    return fstatSync(stdout).size > MAX_OUTPUT_BYTES;
  };
  try {
    const env = { ...ENVIRONMENT, ...launch.env };
    const tree = workspace.system.start({ ...launch, env }, streams);
    const watched = await watch(workspace, tree, launch, isFlooding);
    launch.signal?.throwIfAborted();
    const { death, seconds: counted = watched.seconds } = tree.ending(read(notes, EXCERPT_BYTES));
    // A runtime's helper threads, on other cores, are not held against the program.
    const seconds = Math.min(counted, watched.elapsed);
    const errors = bothEnds(stderr);
    const limit =
      watched.limit ??
      (isFlooding() ? "output-limit" : seconds > launch.seconds ? "time-limit" : undefined);
    const crash = OUT_OF_MEMORY.test(errors) ? "memory-limit" : "runtime-error";
    return {
      ending: limit ?? (death ? crash : "exited"),
      output: read(stdout, limit === "output-limit" ? EXCERPT_BYTES : MAX_OUTPUT_BYTES),
      errors: death && !limit ? `${errors.trimEnd()}\n(${death})`.trimStart() : errors,
      seconds,
      megabytes: watched.bytes / MEGABYTE || undefined,
      timedByClock: workspace.system.timesByClock,
    };
  } finally {
    for (const stream of streams) closeSync(stream);
    for (const path of paths) rmSync(path, { force: true });
  }
}

interface Watched {
  limit?: Limit;
  /** Seconds by the clock. */
  elapsed: number;
  /** The time that counts, as nearly as looking can tell it. */
  seconds: number;
  /** The most memory seen in use. */
  bytes: number;
}

/**
 * Waits for a program, and ends it at a limit. It has its time limit to compute in, and as long
 * again to sleep in. Waiting for a core is free, so a busy machine fails nobody.
 */
async function watch(
  { system, running }: Workspace,
  tree: ProcessTree,
  launch: Launch,
  isFlooding: () => boolean,
): Promise<Watched> {
  const begun = performance.now();
  const watched: Watched = { elapsed: 0, seconds: 0, bytes: 0 };
  let asleep = 0;
  let pause = system.pollMs;
  let timer: NodeJS.Timeout | undefined;

  const look = async (): Promise<void> => {
    const { bytes, seconds, isBusy } = await tree.usage();
    if (!running.has(tree)) return;
    const elapsed = (performance.now() - begun) / 1000;
    // A look that comes late says little about the time before it.
    if (!isBusy) asleep += Math.min(elapsed - watched.elapsed, (2 * pause) / 1000);
    watched.elapsed = elapsed;
    watched.seconds = Math.max(watched.seconds, Math.min(seconds, elapsed), asleep);
    watched.bytes = Math.max(watched.bytes, bytes);
    if (isFlooding()) watched.limit = "output-limit";
    else if (bytes > launch.megabytes * MEGABYTE) watched.limit = "memory-limit";
    else if (watched.seconds > launch.seconds || elapsed > 60 + 30 * launch.seconds)
      watched.limit = "time-limit";
    // The longer a run has lasted, the less a moment matters.
    pause = Math.max(system.pollMs, Math.min(MAX_PAUSE_MS, (1000 * elapsed) / 16));
    if (watched.limit || launch.signal?.aborted) tree.kill();
    else timer = setTimeout(look, pause);
  };

  running.add(tree);
  timer = setTimeout(look, system.pollMs);
  try {
    await once(tree.root, "exit");
    tree.kill();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new GridwaveError("bad-input", `cannot run ${launch.argv[0]}: ${code}`);
  } finally {
    clearTimeout(timer);
    running.delete(tree);
  }
  const elapsed = (performance.now() - begun) / 1000;
  const unseen = watched.limit ? 0 : Math.min(elapsed - watched.elapsed, pause / 1000);
  return { ...watched, elapsed, seconds: watched.seconds + unseen };
}

function read(file: number, most: number, from = 0): string {
  const bytes = Buffer.alloc(Math.min(most, fstatSync(file).size));
  return bytes.toString("utf8", 0, readSync(file, bytes, 0, bytes.length, from));
}

/** A crash's message comes first in some languages, and after all the debugging in others. */
function bothEnds(file: number): string {
  const { size } = fstatSync(file);
  if (size <= 2 * EXCERPT_BYTES) return read(file, size);
  return `${read(file, EXCERPT_BYTES)}\n…\n${read(file, EXCERPT_BYTES, size - EXCERPT_BYTES)}`;
}
