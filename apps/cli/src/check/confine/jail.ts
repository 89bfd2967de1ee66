import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, readdirSync, statfsSync } from "node:fs";
import type { Socket } from "node:net";
import { verbatim } from "@gridwave/formats/text";
import { cannotRead } from "../../io/file-errors";
import type { Exit, Launch, ProcessTree, Standby, Usage } from "../run/host";
import { idsIn, usageOf } from "../run/linux";
import { childSeconds, cpuLimitOf, deathOf, kill, setUpOf } from "../run/shell";
import { type Streams, textOf } from "../run/streams";
import { Unconfinable } from "../unrunnable";
import { MAX_TASKS } from "./caps";

/** How to make a jail. */
export interface JailSetup {
  /** Bubblewrap's command, less the program. It writes its `--info-fd` to the first of `files`. */
  readonly command: readonly string[];
  /** Open files, from `FIRST_FILE` on. The jail closes them. */
  readonly files: readonly number[];
  readonly limits: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  /** Whether another launch would need no other jail. */
  fits(launch: Launch): boolean;
}

export const FIRST_FILE = 4;

/** The shell talks to us on its standard error, a socket. It opens each run's streams afresh. */
const SERVE = `echo ready >&2
while read -r seconds seed <&2; do
  (ulimit -t "$seconds"; exec "$@" $seed </dev/fd/0 >>/dev/fd/1 2>>/dev/fd/3 3>&-)
  status=$?; times >&2; echo "ended $status" >&2
done`;

/**
 * A set of namespaces whose first process is a shell, which runs one command on request. Making
 * them takes longer than a small case does, so a jail serves until a run leaves something in it.
 */
export class Jail implements Standby {
  private readonly bwrap: ChildProcess;
  private readonly socket: Socket;
  private readonly gone: Promise<unknown>;
  private heard = "";
  private onHeard?: () => void;
  /** Its file system, as it is reached from outside, once that has been built. */
  private root?: string;
  private whenEmpty?: string;
  /** The CPU time of the runs that have ended. */
  private spent = 0;
  private isClosed = false;

  constructor(
    private readonly setup: JailSetup,
    launch: Launch,
    { input, output, errors }: Streams,
  ) {
    const [bwrap, ...args] = setup.command;
    const script = [...setUpOf(launch), ...setup.limits, SERVE].join("\n");
    this.bwrap = spawn(bwrap, [...args, "/bin/sh", "-c", script, "sh", ...launch.argv], {
      cwd: "/",
      env: setup.env,
      stdio: [input, output, "pipe", errors, ...setup.files],
      // Its own session and process group: it has no terminal, and one signal ends it.
      detached: true,
    });
    this.socket = (this.bwrap.stderr as Socket).setEncoding("utf8");
    this.socket.on("error", () => this.close());
    this.socket.on("data", (text) => {
      this.heard = (this.heard + text).slice(-1000);
      this.onHeard?.();
    });
    this.bwrap.on("exit", () => this.close());
    this.gone = once(this.bwrap, "close").finally(() => setup.files.forEach(closeSync));
  }

  fits(launch: Launch): boolean {
    return !this.isClosed && this.setup.fits(launch);
  }

  start(launch: Launch): ProcessTree {
    let isClean = false;
    this.socket.ref();
    this.bwrap.ref();
    return {
      exited: this.run(launch).then((exit) => {
        isClean = !this.isClosed && this.contents() === this.whenEmpty;
        // One that only stands by must not keep this process from ending.
        if (isClean) for (const handle of [this.socket, this.bwrap]) handle.unref();
        return exit;
      }),
      usage: () => this.usage(),
      kill: () => {
        if (!isClean) this.close();
      },
      standby: () => (isClean ? this : undefined),
    };
  }

  /** The kernel ends every process of a namespace with its first. */
  close(): void {
    if (!this.isClosed) kill(-(this.bwrap.pid ?? NaN));
    this.isClosed = true;
  }

  private async run(launch: Launch): Promise<Exit> {
    if (!this.root) await this.enter(launch);
    this.heard = "";
    this.socket.write(`${cpuLimitOf(launch)} ${launch.seed ?? ""}\n`);
    const [, times, status] = (await this.hear(/^(.*)\nended (\d+)\n/m)) ?? [];
    if (!status) return { death: this.bwrap.signalCode ?? "SIGKILL" };
    const before = this.spent;
    this.spent = childSeconds(times) ?? before;
    return { death: deathOf(Number(status)), seconds: this.spent - before };
  }

  private async enter({ argv }: Launch): Promise<void> {
    if (await this.hear(/^ready\n/m)) {
      this.root = `/proc/${JSON.parse(textOf(this.setup.files[0], 4096))["child-pid"]}/root`;
      this.whenEmpty = this.contents();
    }
    // A signal is ours, for a limit or an interruption.
    if (this.whenEmpty || this.bwrap.signalCode) return;
    const [said] = this.heard.split("\n", 1);
    const { exitCode } = this.bwrap;
    const death = said
      ? verbatim(said)
      : { en: `exit code ${exitCode}`, ko: `종료 코드 ${exitCode}` };
    throw new Unconfinable(argv[0], this.root ? cannotRead(this.root) : death);
  }

  /** Waits for the shell to say something. Nothing if it ends first. */
  private hear(words: RegExp): Promise<RegExpExecArray | undefined> {
    return new Promise((resolve, reject) => {
      this.onHeard = () => {
        const match = words.exec(this.heard);
        if (match) resolve(match);
      };
      this.gone.then(() => resolve(undefined), reject);
    });
  }

  /** What a run could leave behind: processes, and files in the one place that it can write to. */
  private contents(): string | undefined {
    try {
      const scratch = `${this.root}/tmp`;
      const { ffree, bfree } = statfsSync(scratch);
      return `${idsIn(`${this.root}/proc`)} ${ffree} ${bfree} ${readdirSync(scratch)}`;
    } catch {
      return undefined;
    }
  }

  /** From the jail's own /proc, which lists all of the program and nothing of bubblewrap. */
  private usage(): Usage {
    const proc = `${this.root}/proc`;
    const ids = this.root ? idsIn(proc) : [];
    const { bytes, seconds, isBusy, tasks } = usageOf(ids.map((id) => `${proc}/${id}`));
    return {
      bytes,
      tasks,
      seconds: Math.max(0, seconds - this.spent),
      // With the shell alone, the program is waiting for us.
      isBusy: isBusy || ids.length < 2,
      ...(tasks > MAX_TASKS + 1 && { excess: "processes" }),
    };
  }
}
