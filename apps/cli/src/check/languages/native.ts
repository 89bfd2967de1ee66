import { join } from "node:path";
import { RUN_LIMITS } from "@gridwave/judge";
import { type Build, firstThatCompiles, type SourceLanguage } from "./language";

const STANDARD_HEADERS =
  "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random set sstream stack string string_view tuple unordered_map unordered_set utility vector";

/** What judges' compilers only warn of, and the newest refuse. */
const OLD_C = [
  "implicit-function-declaration",
  "implicit-int",
  "int-conversion",
  "incompatible-pointer-types",
];

const SANITIZER = ["-Og", "-g1", "-fsanitize=address,bounds", "-fno-sanitize-recover=all"];

/** Where a limit cannot raise the stack, the linker must. macOS allows 512 MB. */
function stackFlags({ platform, stackMegabytes }: Build): string[] {
  if (platform === "win32") return [`-Wl,--stack,${stackMegabytes * 2 ** 20}`];
  const bytes = Math.min(stackMegabytes, 512) * 2 ** 20;
  return platform === "darwin" ? [`-Wl,-stack_size,0x${bytes.toString(16)}`] : [];
}

function cFamily(
  name: "c" | "cpp",
  compilers: readonly string[],
  standards: readonly string[],
  flags: readonly string[],
): SourceLanguage["build"] {
  return async (build) => {
    const { source, folder, write, tool } = build;
    write(`main.${name}`, source);
    // Searched last, so only by a compiler that has no such header of its own.
    write("include/bits/stdc++.h", STANDARD_HEADERS.replace(/(\S+) ?/g, "#include <$1>\n"));
    const common = ["-w", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include", ...stackFlags(build)];
    const compile = async (standard: string, file: string, more: string[]): Promise<string[]> => {
      await tool(compilers, [
        `main.${name}`,
        "-o",
        file,
        `-std=${standard}`,
        ...common,
        ...more,
        ...flags,
      ]);
      return [join(folder, file)];
    };
    const standard = await firstThatCompiles(standards, (each) =>
      compile(each, "main.exe", ["-O2"]),
    );
    return {
      argv: [join(folder, "main.exe")],
      sanitized: () => compile(standard, "sanitized.exe", SANITIZER),
    };
  };
}

export const c: SourceLanguage = {
  extensions: ["c"],
  seconds: RUN_LIMITS.seconds.native,
  build: cFamily(
    "c",
    ["gcc", "clang", "cc"],
    ["gnu11", "gnu2x"],
    ["-lm", ...OLD_C.map((name) => `-Wno-${name}`)],
  ),
};

export const cpp: SourceLanguage = {
  extensions: ["cpp", "cc", "cxx", "c++"],
  seconds: RUN_LIMITS.seconds.native,
  build: cFamily("cpp", ["g++", "clang++", "c++"], ["gnu++17", "gnu++2a"], []),
};

export const rust: SourceLanguage = {
  extensions: ["rs"],
  seconds: RUN_LIMITS.seconds.native,
  async build({ source, folder, platform, stackMegabytes, write, tool }) {
    write("main.rs", source);
    const stack = stackMegabytes * 2 ** 20;
    const flags = ["-O", "--cap-lints=allow", "-o", "main.exe"];
    if (platform === "win32") flags.push(`-Clink-arg=/STACK:${stack}`);
    await firstThatCompiles(["2021", "2024", "2015"], (edition) =>
      tool(["rustc"], ["main.rs", `--edition=${edition}`, ...flags]),
    );
    return { argv: [join(folder, "main.exe")], env: { RUST_MIN_STACK: `${stack}` } };
  },
};

export const go: SourceLanguage = {
  extensions: ["go"],
  versionFlag: "version",
  seconds: RUN_LIMITS.seconds.jvm,
  async build({ source, folder, megabytes, write, tool }) {
    write("main.go", source);
    await tool(["go"], ["build", "-o", "main.exe", "main.go"]);
    // Told the limit, the collector frees garbage before the program is over it.
    const env = { GOMEMLIMIT: `${Math.ceil(0.8 * megabytes)}MiB` };
    return { argv: [join(folder, "main.exe")], env };
  },
};
