import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RUN_LIMITS } from "@gridwave/judge";
import type { Build, SourceLanguage } from "./language";

const QUICK_COMPILER = [
  "-J-XX:-UsePerfData",
  "-J-XX:TieredStopAtLevel=1",
  "-J-XX:+UseSerialGC",
  "-nowarn",
];

/**
 * Half of the stack holds millions of Java's small frames. With all of it, or with reserved pages,
 * the JVM takes so long to report an endless recursion that it would show as a time-out.
 */
export const javaStack = (megabytes: number): string[] => [
  `-Xss${Math.ceil(megabytes / 2)}m`,
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:StackReservedPages=0",
];

function jvm({ megabytes, stackMegabytes }: Build): string[] {
  return [
    "java",
    `-Xmx${Math.ceil(megabytes)}m`,
    ...javaStack(stackMegabytes),
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-DONLINE_JUDGE=true",
    "-DBOJ=true",
  ];
}

export const java: SourceLanguage = {
  extensions: ["java"],
  interpreter: /^java/,
  versionFlag: "-version",
  seconds: RUN_LIMITS.seconds.jvm,
  limitsOwnMemory: true,
  async build(build) {
    const { source, folder, write, tool } = build;
    // Only a public class must be in a file of its own name.
    write(
      "Main.java",
      source.replace(
        /\bpublic(?=\s+((final|abstract)\s+)*(class|interface|enum|record)\s)/g,
        "      ",
      ),
    );
    const preview = await previewVersion(build);
    const flags = preview ? ["--enable-preview", "-source", preview] : [];
    await tool(
      ["javac"],
      [...QUICK_COMPILER, ...flags, "-encoding", "UTF-8", "-d", ".", "Main.java"],
    );
    return { argv: [...jvm(build), ...flags.slice(0, 1), "-cp", ".", mainClass(folder, source)] };
  },
};

/** The JDK's version, if the program has an instance `main` and that is a preview feature there. */
async function previewVersion({ source, tool }: Build): Promise<string | undefined> {
  if (/\bclass\b.*\bpublic\s+static\s+void\s+main\s*\(\s*String/s.test(source)) return undefined;
  return /^javac (2[1-4])\b/m.exec(await tool(["javac"], ["-version"]))?.[1];
}

/** The class with a `main` method; of several, the public one, and then one that takes arguments. */
function mainClass(folder: string, source: string): string {
  const wanted = /^\s*public\s+(?:final\s+)?class\s+([^\s{]+)/m.exec(source)?.[1] ?? "Main";
  const candidates = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".class"))
    .map((file) => ({
      name: file.slice(0, -".class".length).replace(/[\\/]/g, "."),
      constants: readFileSync(join(folder, file), "latin1"),
    }))
    .filter(({ constants }) => constants.includes("\0\x04main"));
  const chosen =
    candidates.find(({ name }) => `.${name}`.endsWith(`.${wanted}`)) ??
    candidates.find(({ constants }) => constants.includes("([Ljava/lang/String;)V")) ??
    candidates.at(0);
  return chosen?.name ?? wanted;
}

export const kotlin: SourceLanguage = {
  extensions: ["kt"],
  interpreter: /^kotlin/,
  versionFlag: "-version",
  seconds: RUN_LIMITS.seconds.jvm,
  limitsOwnMemory: true,
  async build(build) {
    build.write("Main.kt", build.source);
    await build.tool(
      ["kotlinc"],
      [...QUICK_COMPILER, "Main.kt", "-include-runtime", "-d", "main.jar"],
    );
    return { argv: [...jvm(build), "-jar", "main.jar"] };
  },
};
