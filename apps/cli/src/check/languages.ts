import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

interface Build {
  readonly folder: string;
  readonly megabytes: number;
  /** Runs the first of these programs that is installed, and returns its output. Throws if it fails. */
  tool(names: readonly string[], args: readonly string[]): Promise<string>;
}

interface SourceLanguage {
  readonly extensions: readonly string[];
  /** Matches the commands after `--` that get this language's time limit. */
  readonly interpreter?: RegExp;
  readonly seconds: number;
  /** Whether the runtime keeps to the memory limit by itself. */
  readonly limitsOwnMemory?: boolean;
  /** Compiles the source in the folder, and returns the command that runs it. */
  build(source: string, extension: string, build: Build): Promise<string[]>;
}

export const DEFAULT_SECONDS = 2;

const STANDARD_HEADERS =
  "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue random set sstream stack string tuple unordered_map unordered_set utility vector";

function native(extensions: string[], compilers: string[], flags: string[]): SourceLanguage {
  return {
    extensions,
    seconds: DEFAULT_SECONDS,
    async build(source, _, { folder, tool }) {
      const file = `main.${extensions[0]}`;
      writeFileSync(join(folder, file), source);
      // Searched last, so only by a compiler that has no such header of its own.
      mkdirSync(join(folder, "include/bits"), { recursive: true });
      writeFileSync(
        join(folder, "include/bits/stdc++.h"),
        STANDARD_HEADERS.replace(/(\S+) ?/g, "#include <$1>\n"),
      );
      await tool(compilers, [
        file,
        "-o",
        "main.exe",
        "-O2",
        "-DONLINE_JUDGE",
        "-idirafter",
        "include",
        ...flags,
      ]);
      return [join(folder, "main.exe")];
    },
  };
}

const java: SourceLanguage = {
  extensions: ["java"],
  interpreter: /^(java|kotlin)/,
  seconds: 5,
  limitsOwnMemory: true,
  async build(source, _, { folder, megabytes, tool }) {
    // Only a public class must be in a file of its own name.
    const anonymous = source.replace(
      /\bpublic(?=\s+((final|abstract)\s+)*(class|interface|enum|record)\s)/g,
      "      ",
    );
    writeFileSync(join(folder, "Main.java"), anonymous);
    mkdirSync(join(folder, "classes"));
    await tool(
      ["javac"],
      [
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-d",
        "classes",
        "Main.java",
      ],
    );
    const flags = [
      `-Xmx${Math.ceil(megabytes)}m`,
      "-Xss64m",
      "-XX:+UseSerialGC",
      "-XX:-UsePerfData",
      "-DONLINE_JUDGE=true",
    ];
    return ["java", ...flags, "-cp", "classes", mainClass(join(folder, "classes"), source)];
  },
};

/** The class with a `main` method; of several, the public one. */
function mainClass(classes: string, source: string): string {
  const names = readdirSync(classes, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class"))
    .filter((file) => {
      const constants = readFileSync(join(classes, file), "latin1");
      return constants.includes("\0\x04main") && constants.includes("([Ljava/lang/String;)V");
    })
    .map((file) => file.slice(0, -".class".length).replace(/[\\/]/g, "."));
  const wanted = /^\s*public\s+(?:final\s+)?class\s+([^\s{]+)/m.exec(source)?.[1] ?? "Main";
  return names.find((name) => `.${name}`.endsWith(`.${wanted}`)) ?? names[0] ?? wanted;
}

const python: SourceLanguage = {
  extensions: ["py"],
  interpreter: /^(python|pypy|py$)/,
  seconds: 8,
  async build(source, _, { folder, tool }) {
    // The copy is UTF-8, whatever a comment in it says.
    writeFileSync(
      join(folder, "main.py"),
      source.replace(/^(\s*#.*coding[:=]\s*)[\w.-]+/m, "$1utf-8"),
    );
    const compile =
      "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec'); print(sys.executable)";
    // The interpreter's own path spares each run the start-up of a version manager.
    return [
      (await tool(["python3", "python"], ["-X", "utf8", "-c", compile])).trim(),
      "-X",
      "utf8",
      "main.py",
    ];
  },
};

const javascript: SourceLanguage = {
  extensions: ["js", "cjs", "mjs"],
  interpreter: /^(node|deno|bun)/,
  seconds: 8,
  async build(source, extension, { folder, tool }) {
    writeFileSync(join(folder, `main.${extension}`), source);
    await tool([process.execPath], ["--check", `main.${extension}`]);
    return [process.execPath, `main.${extension}`];
  },
};

export const LANGUAGES: readonly SourceLanguage[] = [
  java,
  native(["c"], ["gcc", "clang", "cc"], ["-std=gnu11", "-lm"]),
  native(["cpp", "cc", "cxx", "c++"], ["g++", "clang++", "c++"], ["-std=gnu++2a"]),
  python,
  javascript,
];
