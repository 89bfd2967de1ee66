import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { RUN_LIMITS } from "@gridwave/judge";
import type { Build, SourceLanguage } from "./language";

/**
 * The source, with each way of naming standard input that works at a judge made to work here. A
 * judge's working folder may be the root, so `dev/stdin` is one. Windows has only the descriptor.
 */
function withStdin({ source, folder, platform }: Build): string {
  if (platform === "win32") return source.replace(/(["'`])\.?\/?dev\/stdin\1/g, "0");
  mkdirSync(join(folder, "dev"));
  symlinkSync("/dev/stdin", join(folder, "dev/stdin"));
  return source;
}

const COMPILE_PYTHON =
  "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec'); print(sys.executable)";

export const python: SourceLanguage = {
  extensions: ["py"],
  interpreter: /^(python|pypy|py(\.exe)?$)/,
  seconds: RUN_LIMITS.seconds.interpreted,
  async build(build) {
    // The copy is UTF-8, whatever a comment in it says.
    build.write("main.py", withStdin(build).replace(/^(\s*#.*coding[:=]\s*)[\w.-]+/m, "$1utf-8"));
    const names = build.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"];
    // The interpreter's own path spares each run the start-up of a version manager.
    const interpreter = await build.tool([...names, "pypy3"], ["-X", "utf8", "-c", COMPILE_PYTHON]);
    return { argv: [interpreter.trim(), "-X", "utf8", "main.py"] };
  },
};

/** Short of the real stack, so that too deep a recursion is an error with a message. */
export const nodeStack = (megabytes: number): string[] => [
  `--stack-size=${Math.floor(0.85 * 1024 * megabytes)}`,
];

export const javascript: SourceLanguage = {
  extensions: ["js", "cjs", "mjs"],
  interpreter: /^(node|deno|bun)/,
  seconds: RUN_LIMITS.seconds.interpreted,
  async build(build) {
    const file = `main.${build.extension}`;
    // A common template reads standard input on Linux, and its author's own file elsewhere.
    build.write(file, withStdin(build).replace(/\bprocess\.platform(?=\s*[!=]=)/g, '"linux"'));
    // Without this, a package.json in a folder above would decide what kind of module it is.
    build.write("package.json", "{}");
    await build.tool([process.execPath], ["--check", file]);
    const heap = `--max-old-space-size=${Math.ceil(build.megabytes)}`;
    return { argv: [process.execPath, ...nodeStack(build.stackMegabytes), heap, file] };
  },
};
