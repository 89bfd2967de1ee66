import type { ChildProcess } from "node:child_process";

export interface Launch {
  readonly argv: readonly string[];
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly seconds: number;
  readonly megabytes: number;
  /** The size of the stack, if the system's usual one will not do. */
  readonly stackMegabytes?: number;
  readonly signal?: AbortSignal;
}

/** What a process and all that it started have used so far. */
export interface Usage {
  readonly bytes: number;
  /** CPU time. */
  readonly seconds: number;
  /** Whether it is running or would run, if a core were free. */
  readonly isBusy: boolean;
}

/** A running program, with all that it starts. */
export interface ProcessTree {
  readonly root: ChildProcess;
  usage(): Usage | Promise<Usage>;
  /** Ends whatever is left of it, and nothing else. */
  kill(): void;
  /** Once it has ended: how it died, unless it succeeded, and its CPU time, if that is known. */
  ending(notes: string): { death?: string; seconds?: number };
}

/** Open files. The last is for the system's own notes on a run, which the program never sees. */
export type Streams = readonly [input: number, output: number, errors: number, notes: number];

/** All that differs between operating systems. */
export interface System {
  readonly platform: NodeJS.Platform;
  /** Whether it gives no CPU time, so that other work can slow a program past its limit. */
  readonly timesByClock?: boolean;
  /** How often `usage` can be afforded. */
  readonly pollMs: number;
  /** What the name of a program's file may end with. */
  readonly suffixes: readonly string[];
  start(launch: Launch, streams: Streams): ProcessTree;
}
