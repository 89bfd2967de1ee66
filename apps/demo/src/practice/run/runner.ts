import { RUN_LIMITS, type Run, type RunOptions } from "@gridwave/judge";
import { LIMITATIONS } from "../words/limitations";
import { CALIBRATION } from "./calibration";
import { fetchRuntime } from "./fetch-runtime";
import type { Files, Limitation, Runnable } from "./protocol";
import { Sandbox } from "./sandbox";

const TICK_SECONDS = 0.25;
/** The longest that anyone is kept waiting for a usual case, however slow the device. */
const MOST_SECONDS = 40;
const START_SECONDS = 180;
/** How long a runtime has to tidy up after a run before it is replaced. */
const TIDY_SECONDS = 2;
const CALIBRATION_RUNS = 3;
/** A device that has slowed by more than this since its calibration is the cause of a time-out. */
const SLOWED = 2;

export type Loading = { stage: "downloading"; done: number; total: number } | { stage: "starting" };

export type Allowance = Omit<RunOptions, "signal"> & { readonly megabytes?: number | undefined };

/** Runs programs of one language, one at a time. Times are in the reference machine's seconds. */
export class Runner {
  /** How many times slower than the reference machine programs run here. */
  slowdown = 1;
  private files: Files | undefined;
  private sandbox: Sandbox | undefined;
  /** What the sandbox has compiled. */
  private compiled: string | undefined;
  private isSwollen = false;

  constructor(private readonly language: Runnable) {}

  /** Gets ready to run a program, and returns its syntax error if it has one. */
  async prepare(
    source: string,
    signal: AbortSignal,
    onLoading: (loading: Loading) => void,
  ): Promise<string | undefined> {
    this.files ??= await fetchRuntime(this.language, signal, (done, total) =>
      onLoading({ stage: "downloading", done, total }),
    );
    if (!this.sandbox) {
      onLoading({ stage: "starting" });
      await this.calibrate(signal);
    }
    return this.compile(source, signal);
  }

  async run(
    source: string,
    input: string,
    signal: AbortSignal,
    allowance: Allowance = {},
  ): Promise<Run> {
    const { slowdown } = this;
    const { seconds, scale = 1, megabytes } = allowance;
    const fairSeconds =
      Math.min(seconds ?? Infinity, scale * RUN_LIMITS.seconds.interpreted) * slowdown;
    const mostSeconds = scale * MOST_SECONDS;
    await this.compile(source, signal);
    let run = await this.execute(input, Math.min(fairSeconds, mostSeconds), signal, megabytes);
    if (run.ending === "time-limit" && seconds === undefined) {
      await this.calibrate(signal);
      if (fairSeconds > mostSeconds || this.slowdown > slowdown * SLOWED)
        run = untold(run, "speed");
    }
    return { ...run, seconds: run.seconds / slowdown };
  }

  /** Gives back the memory that a program took, which a runtime cannot do while it lives. */
  rest(): void {
    if (this.isSwollen) this.discard();
  }

  private async calibrate(signal: AbortSignal): Promise<void> {
    const { source, referenceSeconds } = CALIBRATION[this.language];
    await this.compile(source, signal);
    let least = Infinity;
    for (let done = 0; done < CALIBRATION_RUNS && this.sandbox; done++)
      least = Math.min(least, (await this.execute("", MOST_SECONDS, signal)).seconds);
    this.slowdown = Math.max(1, least / referenceSeconds);
  }

  private async compile(source: string, signal: AbortSignal): Promise<string | undefined> {
    signal.throwIfAborted();
    if (source === this.compiled) return undefined;
    this.compiled = undefined;
    return within(START_SECONDS, signal, async (deadline) => {
      const ready = async (sandbox: Sandbox): Promise<string | undefined> => {
        const reply = await sandbox.receive(deadline);
        if (reply?.kind === "ready") return reply.syntaxError;
        this.discard();
        signal.throwIfAborted();
        throw new Error(reply?.kind === "broken" ? reply.message : "no answer");
      };
      if (!this.sandbox) {
        this.sandbox = new Sandbox(this.files ?? {});
        await ready(this.sandbox);
      }
      this.sandbox.send({ kind: "compile", source });
      const syntaxError = await ready(this.sandbox);
      if (!syntaxError) this.compiled = source;
      return syntaxError;
    });
  }

  private async execute(
    input: string,
    seconds: number,
    signal: AbortSignal,
    megabytes: number = RUN_LIMITS.megabytes,
  ): Promise<Run> {
    const { sandbox } = this;
    if (!sandbox) throw new Error("nothing is compiled");
    const { outputBytes } = RUN_LIMITS;
    const printed = { output: "", errors: "" };
    sandbox.send({ kind: "run", input, limits: { megabytes, outputBytes } });
    const last = await within(seconds, signal, async (deadline) => {
      for (;;) {
        const reply = await sandbox.receive(deadline);
        if (reply?.kind !== "printed") return reply;
        printed[reply.stream] += reply.text;
      }
    });

    if (last?.kind !== "ended") {
      const run: Run = { ending: "time-limit", ...printed, seconds };
      const hasCrashed = !signal.aborted && (last !== undefined || !(await sandbox.isAlive()));
      this.discard();
      signal.throwIfAborted();
      return hasCrashed ? untold(run, "memory") : run;
    }
    this.isSwollen ||= last.ending === "memory-limit";
    // A program can catch what was thrown to stop it, and go on.
    const next = await within(TIDY_SECONDS, signal, (deadline) => sandbox.receive(deadline));
    if (next?.kind !== "ready") this.discard();
    const run: Run = { ending: last.ending, ...printed, seconds: last.seconds };
    return last.limitation ? untold(run, last.limitation) : run;
  }

  private discard(): void {
    this.sandbox?.close();
    this.isSwollen = false;
    this.sandbox = undefined;
    this.compiled = undefined;
  }
}

function untold(run: Run, limitation: Limitation): Run {
  return { ...run, ending: "cannot-tell", reason: LIMITATIONS[limitation] };
}

/** Counts ticks, not the clock, so that time in a frozen tab or a sleeping laptop is not charged. */
async function within<Value>(
  seconds: number,
  signal: AbortSignal,
  work: (deadline: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const deadline = new AbortController();
  const end = (): void => deadline.abort();
  let ticks = Math.ceil(seconds / TICK_SECONDS);
  const timer = setInterval(() => --ticks <= 0 && end(), TICK_SECONDS * 1000);
  signal.addEventListener("abort", end);
  if (signal.aborted) end();
  try {
    return await work(deadline.signal);
  } finally {
    clearInterval(timer);
    signal.removeEventListener("abort", end);
  }
}
