import { GridwaveError } from "@gridwave/core";
import { RUN_LIMITS, type Run } from "@gridwave/judge";
import { cannotRun, causeInKorean, failed } from "../../io/file-errors";
import { language } from "../../language";
import type { Exit, Launch, ProcessTree, Standby, Usage } from "./host";
import { Streams, sizeOf, textOf } from "./streams";
import type { Workspace } from "./workspace";

const MEGABYTE = 2 ** 20;
const MAX_OUTPUT_BYTES = RUN_LIMITS.outputBytes;
const EXCERPT_BYTES = 32_768;
const MAX_PAUSE_MS = 250;
const OUT_OF_MEMORY =
  /OutOfMemoryError|\bMemoryError|bad_alloc|out of memory|memory allocation of \d+ bytes failed/;

const EXCESSES = {
  processes: { en: "too many processes", ko: "프로세스가 너무 많음" },
  files: { en: "too much written to files", ko: "파일에 너무 많이 씀" },
};

type Limit = Extract<Run["ending"], `${string}-limit`>;

/** Runs a command on one input, and leaves none of its processes behind. */
export async function runLimited(workspace: Workspace, launch: Launch, input = ""): Promise<Run> {
  workspace.dropIdle((standby) => !standby.fits(launch));
  const [idle] = workspace.idle;
  const [streams, ready] = idle ?? [new Streams(workspace.newPath("run")), undefined];
  workspace.idle.delete(streams);
  const { output: stdout, errors: stderr } = streams;
  const inputBytes = Buffer.byteLength(input);
  const isFlooding = (): boolean => {
    // A judge ignores standard error, so any amount is allowed. Only the disk is spared.
    if (sizeOf(stderr) > MAX_OUTPUT_BYTES) streams.cutErrors(EXCERPT_BYTES);
    // What is written to /dev/stdin is output too.
    return sizeOf(stdout) + sizeOf(streams.input) - inputBytes > MAX_OUTPUT_BYTES;
  };
  let standby: Standby | undefined;
  try {
    streams.reset(input);
    const tree = ready?.start(launch) ?? workspace.host.start(launch, streams);
    const { exit, ...watched } = await watch(workspace, tree, launch, isFlooding);
    standby = tree.standby?.();
    launch.signal?.throwIfAborted();
    const death = watched.excess ? EXCESSES[watched.excess][language()] : exit.death;
    // A runtime's helper threads, on other cores, are not held against the program.
    const seconds = Math.min(exit.seconds ?? watched.seconds, watched.elapsed);
    const errors = bothEnds(stderr);
    const limit =
      watched.limit ??
      (isFlooding() ? "output-limit" : seconds > launch.seconds ? "time-limit" : undefined);
    const crash = OUT_OF_MEMORY.test(errors) ? "memory-limit" : "runtime-error";
    return {
      ending: limit ?? (death ? crash : "exited"),
      output: textOf(stdout, limit === "output-limit" ? EXCERPT_BYTES : MAX_OUTPUT_BYTES),
      errors: death && !limit ? `${errors.trimEnd()}\n(${death})`.trimStart() : errors,
      seconds,
      megabytes: watched.bytes / MEGABYTE || undefined,
      timedByClock: workspace.host.timesByClock,
    };
  } finally {
    if (standby && workspace.isOpen) workspace.idle.set(streams, standby);
    else {
      standby?.close();
      streams.close();
    }
  }
}

interface Watched {
  limit?: Limit;
  excess?: Usage["excess"];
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
  { host, running }: Workspace,
  tree: ProcessTree,
  launch: Launch,
  isFlooding: () => boolean,
): Promise<Watched & { exit: Exit }> {
  const begun = performance.now();
  const watched: Watched = { elapsed: 0, seconds: 0, bytes: 0 };
  let asleep = 0;
  let pause = host.pollMs;
  let timer: NodeJS.Timeout | undefined;

  const look = async (): Promise<void> => {
    const { bytes, seconds, isBusy, excess } = await tree.usage();
    if (!running.has(tree)) return;
    const elapsed = (performance.now() - begun) / 1000;
    // A look that comes late says little about the time before it.
    if (!isBusy) asleep += Math.min(elapsed - watched.elapsed, (2 * pause) / 1000);
    watched.elapsed = elapsed;
    watched.seconds = Math.max(watched.seconds, Math.min(seconds, elapsed), asleep);
    watched.bytes = Math.max(watched.bytes, bytes);
    if (isFlooding()) watched.limit = "output-limit";
    else if (excess) watched.excess = excess;
    else if (bytes > launch.megabytes * MEGABYTE) watched.limit = "memory-limit";
    else if (watched.seconds > launch.seconds || elapsed > 60 + 30 * launch.seconds)
      watched.limit = "time-limit";
    // The longer a run has lasted, the less a moment matters, until its time is nearly up.
    const left = launch.seconds - watched.seconds;
    pause = Math.max(host.pollMs, Math.min(MAX_PAUSE_MS, 1000 * Math.min(elapsed / 16, left)));
    if (watched.limit || excess || launch.signal?.aborted) tree.kill();
    else timer = setTimeout(look, pause);
  };

  running.add(tree);
  timer = setTimeout(look, host.pollMs);
  let exit: Exit;
  try {
    exit = await tree.exited;
  } catch (error) {
    if (error instanceof GridwaveError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw failed(cannotRun(launch.argv[0]), { en: `${code}`, ko: causeInKorean(code) });
  } finally {
    tree.kill();
    clearTimeout(timer);
    running.delete(tree);
  }
  const elapsed = (performance.now() - begun) / 1000;
  const unseen = watched.limit ? 0 : Math.min(elapsed - watched.elapsed, pause / 1000);
  return { ...watched, exit, elapsed, seconds: watched.seconds + unseen };
}

/** A crash's message comes first in some languages, and after all the debugging in others. */
function bothEnds(file: number): string {
  const size = sizeOf(file);
  if (size <= 2 * EXCERPT_BYTES) return textOf(file, size);
  return `${textOf(file, EXCERPT_BYTES)}\n…\n${textOf(file, EXCERPT_BYTES, size - EXCERPT_BYTES)}`;
}
