import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import type { Stream } from "../run/protocol";
import type { Recorder } from "../run/serve";
import { EventLoop } from "./event-loop";
import { createFs, textOf } from "./fs";
import { createInterface } from "./readline";
import { Stdin } from "./stdin";

/** Thrown through a program to stop it, once its run has ended. */
export const STOP = Symbol("stop");

/** The program asked for a part of Node that is not here. */
export class UnsupportedError extends Error {}

function unsupported(name: string): never {
  throw new UnsupportedError(`${name} is not available in a browser`);
}

/** One run's Node: all of it is made anew, so that none of it can carry anything over. */
export class Environment {
  readonly loop = new EventLoop();
  /** Whether the program looked for something that Node may have and that is not here. */
  hasMissedMember = false;
  readonly globals: object;
  /** What Node gives a module besides the globals. */
  readonly variables: { exports: object } & Record<string, unknown>;
  private readonly process: EventEmitter & { exitCode?: number };

  constructor(
    input: string,
    private readonly recorder: Recorder,
  ) {
    const { setImmediate } = this.loop.globals;
    const stdin = new Stdin(input, setImmediate);
    const process = this.watched(this.createProcess(stdin));
    const console = this.watched(this.createConsole());
    const fs = createFs(stdin, this.write, setImmediate, unsupported);
    const join = (...parts: string[]): string => parts.join("/").replace(/\/+/g, "/");
    const modules: Record<string, object> = {
      fs,
      "fs/promises": fs.promises,
      readline: { createInterface, promises: { createInterface } },
      "readline/promises": { createInterface },
      process,
      console,
      events: EventEmitter,
      buffer: { Buffer },
      util: { format, inspect },
      os: { EOL: "\n", platform: () => "linux" },
      path: { join, resolve: join, sep: "/" },
      perf_hooks: { performance },
      timers: this.loop.globals,
    };
    const exports = {};
    const module = { exports };
    const require = (name: string): object => {
      const key = name.replace(/^node:/, "");
      if (!Object.hasOwn(modules, key)) unsupported(`The module "${name}"`);
      return key === "events" ? EventEmitter : this.watched(modules[key]);
    };
    const load = async (name: string): Promise<object> => ({
      ...require(name),
      default: require(name),
    });
    this.process = process;
    this.globals = { ...this.loop.globals, process, console, Buffer, global: globalThis };
    this.variables = {
      exports,
      module,
      require: Object.assign(require, { main: module }),
      __filename: "/main.js",
      __dirname: "/",
      $mport: Object.assign(load, { require, meta: { url: "file:///main.js", dirname: "/" } }),
    };
  }

  /** Ends the run as Node ends a process. */
  exit(code = this.process.exitCode ?? 0): void {
    const listeners = this.process.listeners("exit");
    this.process.removeAllListeners("exit");
    for (const listener of listeners) listener(code);
    if (Number(code) === 0) this.recorder.end({ ending: "exited" });
    else this.recorder.end({ ending: "runtime-error" }, `(exit code ${code})`);
  }

  private readonly write = (stream: Stream, content: unknown): void => {
    this.recorder.write(stream, textOf(content));
    if (this.recorder.hasEnded) throw STOP;
  };

  private createProcess(stdin: Stdin): EventEmitter {
    const writable = (stream: Stream, fd: number): EventEmitter => {
      const write = (content: unknown, ...rest: unknown[]): boolean => {
        this.write(stream, content);
        const done = rest.at(-1);
        if (typeof done === "function") this.loop.globals.setImmediate(() => done());
        return true;
      };
      const end = (content: unknown = ""): boolean => write(content);
      return this.watched(Object.assign(new EventEmitter(), { fd, write, end, isTTY: undefined }));
    };
    const nanoseconds = (): number => Math.round(performance.now() * 1e6);
    const hrtime = ([seconds, rest] = [0, 0]): number[] => {
      const since = nanoseconds() - seconds * 1e9 - rest;
      return [Math.floor(since / 1e9), since % 1e9];
    };
    return Object.assign(new EventEmitter(), {
      stdin: this.watched(stdin),
      stdout: writable("output", 1),
      stderr: writable("errors", 2),
      platform: "linux",
      argv: ["node", "/main.js"],
      execArgv: [],
      env: {},
      exitCode: undefined,
      cwd: () => "/",
      openStdin: () => stdin.resume(),
      uptime: () => performance.now() / 1000,
      hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
      memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
      nextTick: (callback: (...values: unknown[]) => void, ...values: unknown[]) =>
        void Promise.resolve().then(() => callback(...values)),
      exit: (code?: number): never => {
        this.exit(code);
        throw STOP;
      },
    });
  }

  private createConsole(): object {
    const printer =
      (stream: Stream) =>
      (...values: unknown[]): void => {
        const [first] = values;
        const isPlain = values.length === 1 && (typeof first === "string" || isPlainNumber(first));
        this.write(stream, `${isPlain ? first : format(...values)}\n`);
      };
    const [log, error] = [printer("output"), printer("errors")];
    const begun = new Map<string, number>();
    return {
      log,
      info: log,
      debug: log,
      dir: log,
      table: log,
      error,
      warn: error,
      trace: error,
      assert: (holds: unknown, ...values: unknown[]) =>
        holds || error("Assertion failed", ...values),
      time: (label = "default") => begun.set(label, performance.now()),
      timeEnd: (label = "default") =>
        log(`${label}: ${(performance.now() - (begun.get(label) ?? 0)).toFixed(3)}ms`),
    };
  }

  /** Notes a look for a member that is not there, since a crash after it may be our fault. */
  private watched<Part extends object>(part: Part): Part {
    return new Proxy(part, {
      get: (target, key) => {
        if (typeof key === "string" && key !== "then" && !(key in target))
          this.hasMissedMember = true;
        return Reflect.get(target, key);
      },
    });
  }
}

/** Node prints a negative zero with its sign, as a template does not. */
const isPlainNumber = (value: unknown): boolean =>
  typeof value === "number" && !Object.is(value, -0);
