import type { PyodideInterface } from "pyodide";
import type { Ending, Limitation, Stream } from "../run/protocol";
import { isStackOverflow, type Recorder, type Runtime, serveRuntime } from "../run/serve";
import harness from "./harness.py?raw";
import { checkpoint, type Interpreter, startInterpreter } from "./interpreter";

const WASM_PAGE_BYTES = 65_536;
const WRITABLE_FOLDERS = ["/home/pyodide", "/tmp"];

/** How `harness.py` says that a run ended. It is empty if the harness itself was cut short. */
type Conclusion = "exited" | "runtime-error" | "out-of-memory" | Limitation | "";

class Python implements Runtime {
  private readonly files: PyodideInterface["FS"];
  private readonly forgetProgram: () => void;
  private forgetRun: () => void;
  private recorder: Recorder | undefined;
  /** Who last refused the interpreter more memory. */
  private refuser: "limit" | "browser" | undefined;

  constructor(private readonly interpreter: Interpreter) {
    const { pyodide, machine } = interpreter;
    this.files = pyodide.FS;
    pyodide.setStdout(this.writer("output"));
    pyodide.setStderr(this.writer("errors"));
    this.limitMemory(machine.memory);
    this.files.unlink("/dev/stdin");
    this.files.mkdir("/run");
    this.files.writeFile("/run/harness.py", harness);
    pyodide.runPython("import sys; sys.path.append('/run'); import harness; sys.path.pop(); None");
    this.forgetProgram = checkpoint(machine);
    this.forgetRun = this.forgetProgram;
  }

  compile(source: string): string | undefined {
    this.forgetProgram();
    this.resetFiles("");
    this.files.writeFile("/run/source", source);
    const syntaxError = this.call("prepare");
    this.forgetRun = checkpoint(this.interpreter.machine);
    return syntaxError || undefined;
  }

  run(input: string, recorder: Recorder): void {
    this.recorder = recorder;
    this.refuser = undefined;
    this.resetFiles(input);
    try {
      recorder.end(this.endingOf(this.call("run") as Conclusion));
    } catch (error) {
      // os._exit unwinds the whole interpreter with one of these.
      const status: unknown = Reflect.get(Object(error), "status");
      if (status === 0) recorder.end({ ending: "exited" });
      else if (status) recorder.end({ ending: "runtime-error" }, `(exit code ${status})`);
      else recorder.end(this.endingOf(isStackOverflow(error) ? "stack" : ""), String(error));
    }
    this.recorder = undefined;
    this.forgetRun();
  }

  /** Goes round Pyodide's own calls, whose bookkeeping in JavaScript no checkpoint holds. */
  private call(name: "prepare" | "run"): string {
    const { machine } = this.interpreter;
    this.files.writeFile("/run/conclusion", "");
    machine._PyRun_SimpleString(machine.stringToNewUTF8(`harness.${name}()`));
    return this.files.readFile("/run/conclusion", { encoding: "utf8" });
  }

  private endingOf(conclusion: Conclusion): Ending {
    if (conclusion === "exited" || conclusion === "runtime-error") return { ending: conclusion };
    if (conclusion !== "out-of-memory" && !this.refuser)
      return { ending: "runtime-error", limitation: conclusion || "module" };
    // With 32-bit pointers a program needs less memory than elsewhere, so the limit is no stricter.
    return {
      ending: "memory-limit",
      limitation: this.refuser === "browser" ? "memory" : undefined,
    };
  }

  private limitMemory(memory: WebAssembly.Memory): void {
    const grow = memory.grow.bind(memory);
    memory.grow = (pages) => {
      const megabytes = (memory.buffer.byteLength + pages * WASM_PAGE_BYTES) / 2 ** 20;
      this.refuser =
        megabytes > (this.recorder?.limits.megabytes ?? Infinity) ? "limit" : "browser";
      if (this.refuser === "limit") throw new RangeError("memory limit");
      const before = grow(pages);
      this.refuser = undefined;
      return before;
    };
  }

  private writer(stream: Stream): { write(bytes: Uint8Array): number } {
    const decoder = new TextDecoder();
    return {
      write: (bytes) => {
        this.recorder?.write(stream, decoder.decode(bytes, { stream: true }));
        if (this.recorder?.hasEnded) throw Object.assign(new Error("ended"), { code: "EPIPE" });
        return bytes.length;
      },
    };
  }

  /** Standard input is a real file, since programs ask for its size and open it by name. */
  private resetFiles(input: string): void {
    const { files } = this;
    for (const stream of files.streams) if (stream) files.close(stream);
    for (const folder of WRITABLE_FOLDERS) this.empty(folder);
    files.chdir(WRITABLE_FOLDERS[0]);
    files.writeFile("/dev/stdin", new TextEncoder().encode(input));
    files.open("/dev/stdin", "r");
    files.open("/dev/stdout", "w");
    files.open("/dev/stderr", "w");
  }

  private empty(folder: string): void {
    const { files } = this;
    for (const name of files.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (files.isDir(files.lstat(path).mode)) {
        this.empty(path);
        files.rmdir(path);
      } else files.unlink(path);
    }
  }
}

serveRuntime(async (files) => new Python(await startInterpreter(files)));
