import type { Ending, Files, Limits, Reply, Request, Stream } from "./protocol";

/** Runs programs of one language. Each run starts from the state that `compile` left. */
export interface Runtime {
  /** Returns the syntax error, if there is one. */
  compile(source: string): string | undefined;
  /** Throws if that state can no longer be had. */
  run(input: string, recorder: Recorder): void | Promise<void>;
}

// Kept from before a runtime clears the global scope, or a program changes it.
const now = performance.now.bind(performance);

/** The first writes go out at once, so that a program that never ends still shows its output. */
const EAGER_WRITES = 1000;
const MAX_ERROR_CHARACTERS = 65_536;

/** Takes down one run. The first ending counts, and nothing after it does. */
export class Recorder {
  hasEnded = false;
  private readonly begun = now();
  private readonly held = { output: "", errors: "" };
  private readonly written = { output: 0, errors: 0 };
  private writes = 0;

  constructor(
    readonly limits: Limits,
    private readonly send: (reply: Reply) => void,
  ) {}

  write(stream: Stream, text: string): void {
    if (this.hasEnded) return;
    if (stream === "output" || this.written.errors < MAX_ERROR_CHARACTERS)
      this.held[stream] += text;
    this.written[stream] += text.length;
    if (this.written[stream] > this.limits.outputBytes) this.end({ ending: "output-limit" });
    else if (this.writes++ < EAGER_WRITES) this.flush(stream);
  }

  /** @param cause Is shown however much the program wrote before it. */
  end(ending: Ending, cause = ""): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const seconds = (now() - this.begun) / 1000;
    this.held.errors += cause;
    this.flush("output");
    this.flush("errors");
    this.send({ kind: "ended", seconds, ...ending });
  }

  private flush(stream: Stream): void {
    if (this.held[stream]) this.send({ kind: "printed", stream, text: this.held[stream] });
    this.held[stream] = "";
  }
}

/** Makes this worker answer the page's requests with a runtime. */
export function serveRuntime(start: (files: Files) => Runtime | Promise<Runtime>): void {
  const listen = async ({ data, ports: [port] }: MessageEvent<Files>): Promise<void> => {
    const send = (reply: Reply): void => port.postMessage(reply);
    const breakDown = (error: unknown): void => send({ kind: "broken", message: String(error) });
    const answer = async (runtime: Runtime, request: Request): Promise<void> => {
      if (request.kind === "compile")
        return send({ kind: "ready", syntaxError: runtime.compile(request.source) });
      await runtime.run(request.input, new Recorder(request.limits, send));
      send({ kind: "ready" });
    };
    try {
      const runtime = await start(data);
      port.onmessage = ({ data: request }) => answer(runtime, request).catch(breakDown);
      send({ kind: "ready" });
    } catch (error) {
      breakDown(error);
    }
  };
  addEventListener("message", listen, { once: true });
}

/** Whether the engine threw this because its own stack ran out. Each words it in its own way. */
export function isStackOverflow(error: unknown): boolean {
  return /^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(String(error));
}
