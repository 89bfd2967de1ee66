import { Buffer } from "buffer";
import { EventEmitter } from "events";
import type { Ending, Limitation } from "../run/protocol";
import { isStackOverflow, type Recorder, type Runtime, serveRuntime } from "../run/serve";
import { Environment, STOP, UnsupportedError } from "./environment";
import { guardMemory } from "./memory-guard";
import { checkpoint, clearGlobals } from "./realm";
import { describe, load, type Program } from "./source";

const OUT_OF_MEMORY = /out of memory|allocation (failed|size overflow)|maximum size exceeded/i;

function limitationIn(error: unknown, environment: Environment): Limitation | undefined {
  if (isStackOverflow(error) || /too many (function )?arguments/.test(String(error)))
    return "stack";
  if (OUT_OF_MEMORY.test(String(error))) return "memory";
  const isOurs =
    error instanceof UnsupportedError ||
    (environment.hasMissedMember && error instanceof TypeError);
  return isOurs ? "module" : undefined;
}

class Node implements Runtime {
  private source = "";
  private program: Program | undefined;
  private onUncaught: ((error: unknown) => void) | undefined;
  private readonly setMemoryLimit = guardMemory();
  private readonly forgetRun: () => void;

  constructor() {
    const listen = (event: ErrorEvent | PromiseRejectionEvent): void => {
      event.preventDefault();
      this.onUncaught?.("reason" in event ? event.reason : event.error);
    };
    addEventListener("error", listen);
    addEventListener("unhandledrejection", listen);
    clearGlobals();
    this.forgetRun = checkpoint(Buffer, EventEmitter);
  }

  compile(source: string): string | undefined {
    this.source = source;
    try {
      this.program = load(source);
      return undefined;
    } catch (error) {
      return describe(error, source);
    }
  }

  async run(input: string, recorder: Recorder): Promise<void> {
    const environment = new Environment(input, recorder);
    const stop = (ending: Ending): never => {
      recorder.end(ending);
      throw STOP;
    };
    const crash = (error: unknown): void => {
      if (recorder.hasEnded) return;
      const limitation = limitationIn(error, environment);
      recorder.end({ ending: "runtime-error", limitation }, describe(error, this.source));
    };
    this.onUncaught = crash;
    this.setMemoryLimit({
      bytes: recorder.limits.megabytes * 2 ** 20,
      onExceeded: () => stop({ ending: "memory-limit" }),
      onDoubt: () => stop({ ending: "memory-limit", limitation: "memory" }),
    });
    Object.assign(globalThis, environment.globals);
    const { variables, loop } = environment;
    const attempt = async (step: () => unknown): Promise<unknown> => step();

    attempt(() => this.program?.(variables).call(variables.exports)).catch(crash);
    await loop.drain(() => recorder.hasEnded).catch(crash);
    await this.hearRejections(crash);
    await attempt(() => recorder.hasEnded || environment.exit()).catch(crash);
    this.forgetRun();
  }

  /** Rejections that nothing handles are reported late, but in order: so wait for one of our own. */
  private hearRejections(onRejection: (error: unknown) => void): Promise<void> {
    return new Promise((resolve) => {
      const last = Symbol("last");
      this.onUncaught = (error) => (error === last ? resolve() : onRejection(error));
      void Promise.reject(last);
    });
  }
}

serveRuntime(() => new Node());
