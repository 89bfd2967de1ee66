import type { loadPyodide, PyodideConfig, PyodideInterface } from "pyodide";
import type { Files } from "../run/protocol";

/** The parts of Emscripten's module that Pyodide's own interface leaves out. */
interface Machine {
  readonly HEAPU8: Uint8Array;
  readonly memory: WebAssembly.Memory;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(increment: number): number;
  _PyRun_SimpleString(code: number): number;
}

export interface Interpreter {
  readonly pyodide: PyodideInterface;
  readonly machine: Machine;
}

type CreateModule = NonNullable<PyodideConfig["createPyodideModule"]>;

/** Starts Pyodide from files in hand. */
export async function startInterpreter(files: Files): Promise<Interpreter> {
  const load = <Module>(name: string): Promise<Module> =>
    import(/* @vite-ignore */ URL.createObjectURL(files[name]));
  // Pyodide refuses a worker that has importScripts, and takes its binaries only by fetch.
  Object.assign(globalThis, {
    importScripts: undefined,
    fetch: async (url: URL | string) =>
      new Response(files[String(url).replace(/.*\//, "")], {
        headers: { "content-type": "application/wasm" },
      }),
  });
  const [loader, { default: create }] = await Promise.all([
    load<{ loadPyodide: typeof loadPyodide }>("pyodide.mjs"),
    load<{ default: CreateModule }>("pyodide.asm.mjs"),
  ]);
  const pyodide = await loader.loadPyodide({
    indexURL: "files:/",
    createPyodideModule: create,
    jsglobals: {},
  });
  return { pyodide, machine: Reflect.get(pyodide, "_module") };
}

/** Copies the interpreter's whole state, as a fork would. Returns how to go back to it. */
export function checkpoint(machine: Machine): () => void {
  const stack = machine.stackSave();
  const memory = machine.HEAPU8.slice(0, machine._sbrk(0));
  return () => {
    machine.HEAPU8.set(memory);
    machine.stackRestore(stack);
  };
}
