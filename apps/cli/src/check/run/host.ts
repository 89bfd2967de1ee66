import type { Streams } from "./streams";

/** All that a confined command sees, beside the system's own files. */
export interface View {
  /** Where it runs. It can read what is there, and what it writes is gone when it ends. */
  readonly folder: string;
  /** Files and folders that it can read. */
  readonly toolchain: readonly string[];
  /** For a compiler: the folders in which what it writes is kept. */
  readonly outputs?: readonly string[];
}

export interface Launch {
  readonly argv: readonly string[];
  /** A last argument, which a standby can take without being set up again. */
  readonly seed?: number;
  /** Without one, it is the user's own command, which runs where the user is and is never confined. */
  readonly view?: View;
  /** Its own variables. Unless it is confined, it has the user's too. */
  readonly env?: NodeJS.ProcessEnv;
  readonly seconds: number;
  readonly megabytes: number;
  /** The size of the stack, if the system's usual one will not do. */
  readonly stackMegabytes?: number;
  readonly signal?: AbortSignal;
}

export const argvOf = ({ argv, seed }: Launch): readonly string[] =>
  seed === undefined ? argv : [...argv, `${seed}`];

/** What a process and all that it started have used so far. */
export interface Usage {
  readonly bytes: number;
  /** CPU time. */
  readonly seconds: number;
  /** Whether it is running or would run, if a core were free. */
  readonly isBusy: boolean;
  /** Processes and, where the system counts them, threads. */
  readonly tasks: number;
  /** A cap of its confinement that it has passed. */
  readonly excess?: "processes" | "files";
}

export interface Exit {
  /** How it died, unless it succeeded. */
  readonly death?: string;
  /** Its CPU time, if that is known. */
  readonly seconds?: number;
}

/** A running program, with all that it starts. */
export interface ProcessTree {
  readonly exited: Promise<Exit>;
  usage(): Usage | Promise<Usage>;
  /** Ends whatever is left of it, and nothing else. */
  kill(): void;
  /** Once it has ended: what was set up for it, if that is as good as new. */
  standby?(): Standby | undefined;
}

/** A quicker way to start a command again, on the streams that it had. */
export interface Standby {
  fits(launch: Launch): boolean;
  start(launch: Launch): ProcessTree;
  close(): void;
}

/** Runs programs. It holds all that differs between operating systems. */
export interface Host {
  readonly platform: NodeJS.Platform;
  /** If it keeps each launch to its view: the same host without that. */
  readonly unconfined?: Host;
  /** Whether it gives no CPU time, so that other work can slow a program past its limit. */
  readonly timesByClock?: boolean;
  /** How often `usage` can be afforded. */
  readonly pollMs: number;
  /** What the name of a program's file may end with. */
  readonly suffixes: readonly string[];
  start(launch: Launch, streams: Streams): ProcessTree;
}

/** The variables of an unconfined launch, less those that would colour output or slow each start. */
export const withUserVariables = ({ env, view }: Launch): NodeJS.ProcessEnv => ({
  ...process.env,
  FORCE_COLOR: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
  ...(view && { TMPDIR: view.folder }),
  ...env,
});
