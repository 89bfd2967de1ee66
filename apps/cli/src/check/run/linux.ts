import { randomInt } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { attempt } from "../../io/file-errors";
import type { Usage } from "./host";

const BLOCK_BYTES = 512;
const TICKS_A_SECOND = 100;
/** Places in /proc/PID/stat, counted from the field after the name. */
const STAT = { state: 0, session: 3, firstTime: 11, afterTimes: 15, threads: 17 } as const;

/**
 * A file size limit, in blocks, that is too large to matter and that no other run has. Every
 * descendant inherits it, whatever becomes of its session, its parent or its environment.
 */
export const newMark = (): number => 2 ** 32 + randomInt(2 ** 43);

interface Origin {
  readonly session: number;
  readonly mark: number;
}

/** Each process at the last look, so that a look reads only the new ones. */
let origins = new Map<number, Origin>();

/** The processes that descend from one run, as /proc shows them. */
export class LinuxFamily {
  private readonly given = new Set<number>();

  constructor(
    private readonly session: number,
    private readonly mark: number,
  ) {}

  usage(): Usage {
    return usageOf(this.members().map((pid) => `/proc/${pid}`));
  }

  /** The members that this has not given before. Each is proved afresh, since ids are reused. */
  newMembers(): number[] {
    const found = this.members().filter((pid) => !this.given.has(pid) && this.has(originOf(pid)));
    for (const pid of found) this.given.add(pid);
    return found;
  }

  private members(): number[] {
    origins = new Map(idsIn("/proc").map((pid) => [pid, origins.get(pid) ?? originOf(pid)]));
    return [...origins].filter(([, origin]) => this.has(origin)).map(([pid]) => pid);
  }

  private has({ session, mark }: Origin): boolean {
    return session === this.session || mark === this.mark;
  }
}

/** What the processes with these folders in a /proc have used. */
export function usageOf(processes: readonly string[]): Usage {
  const usage = { bytes: 0, seconds: 0, isBusy: false, tasks: 0 };
  for (const process of processes) {
    const stat = statOf(process);
    const threads = Number(stat[STAT.threads] ?? 0);
    for (const ticks of stat.slice(STAT.firstTime, STAT.afterTimes))
      usage.seconds += Number(ticks) / TICKS_A_SECOND;
    usage.bytes += 1024 * Number(/^VmHWM:\s*(\d+)/m.exec(read(`${process}/status`))?.[1] ?? 0);
    usage.isBusy ||= isBusy(stat) || (threads > 1 && hasBusyThread(process));
    usage.tasks += threads;
  }
  return usage;
}

function originOf(pid: number): Origin {
  return {
    session: Number(statOf(`/proc/${pid}`)[STAT.session]),
    mark:
      Number(/^Max file size\s+\S+\s+(\d+)/m.exec(read(`/proc/${pid}/limits`))?.[1]) / BLOCK_BYTES,
  };
}

const isBusy = (stat: readonly string[]): boolean => /^[RD]$/.test(stat[STAT.state]);

const hasBusyThread = (process: string): boolean =>
  idsIn(`${process}/task`).some((task) => isBusy(statOf(`${process}/task/${task}`)));

function statOf(process: string): string[] {
  const text = read(`${process}/stat`);
  return text.slice(text.lastIndexOf(")") + 2).split(" ");
}

// A process can end at any moment, and then reads as empty.
function read(path: string): string {
  return attempt(() => readFileSync(path, "utf8")) ?? "";
}

export function idsIn(path: string): number[] {
  return (attempt(() => readdirSync(path)) ?? []).map(Number).filter(Number.isInteger);
}
