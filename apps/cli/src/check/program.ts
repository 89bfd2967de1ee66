import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { GridwaveError } from "@gridwave/core";
import { type Program, RUN_LIMITS } from "@gridwave/judge";
import type { CheckFlags } from "./flags";
import { javaStack } from "./languages/jvm";
import { type Build, CompileError, type SourceLanguage } from "./languages/language";
import { nodeStack } from "./languages/scripts";
import { LANGUAGES } from "./languages/table";
import { locate } from "./run/locate";
import { runLimited } from "./run/run-limited";
import type { Launch } from "./run/system";
import type { Workspace } from "./run/workspace";
import { sanitizerOf } from "./sanitizer";
import type { Source } from "./source";

/** None of the programs that could build a source file is installed. */
export class MissingTool extends GridwaveError {
  constructor(
    extension: string,
    readonly names: readonly string[],
  ) {
    super(
      "bad-input",
      `a .${extension} file needs ${names.join(" or ")}, which is not on the PATH`,
    );
  }
}

interface Limits extends Pick<CheckFlags, "timeLimit" | "memoryLimit"> {
  /** Whether the default time is doubled on a large input. */
  readonly isHeavy?: boolean;
}

const LARGE_INPUT_LENGTH = 500_000;

const COMPILER_LIMITS = { seconds: 60, megabytes: 4096 };
const STACK_FLAGS = new Map([
  ["java", javaStack],
  ["node", nodeStack],
]);

function limitsOf(
  { timeLimit, memoryLimit = RUN_LIMITS.megabytes }: Limits,
  language?: SourceLanguage,
) {
  return {
    seconds: timeLimit ?? language?.seconds ?? RUN_LIMITS.seconds.native,
    megabytes: memoryLimit,
    // A little under the limit, so that endless recursion shows as what it is.
    stackMegabytes: Math.min(Math.ceil(0.9 * memoryLimit), 1024),
  };
}

export function commandProgram(
  workspace: Workspace,
  [name, ...args]: readonly string[],
  flags: Limits,
): Program {
  const language = LANGUAGES.find(({ interpreter }) => interpreter?.test(basename(name)));
  const limits = limitsOf(flags, language);
  const stack = STACK_FLAGS.get(basename(name, ".exe"))?.(limits.stackMegabytes);
  const argv = [name, ...(stack ?? []), ...args];
  return programOf(workspace, { argv, ...limits }, flags);
}

/**
 * Builds a copy of the source, so that its file's name and folder play no part.
 * @throws {CompileError | MissingTool}
 */
export async function sourceProgram(
  workspace: Workspace,
  { text, extension, language }: Source,
  flags: Limits,
): Promise<Program> {
  const { platform } = workspace.system;
  const limits = limitsOf(flags, language);
  const folder = programFolder(workspace);
  // Without a UTF-8 locale, Java on Linux cannot name a class file in Korean.
  const env = { TMPDIR: folder, ...(platform === "linux" && { LC_ALL: "C.UTF-8" }) };
  const write: Build["write"] = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const tool: Build["tool"] = async (names, args) => {
    for (const path of names.flatMap((name) => locate(name, workspace.system) ?? [])) {
      const run = (...words: readonly string[]) =>
        runLimited(workspace, { argv: [path, ...words], cwd: folder, env, ...COMPILER_LIMITS });
      const { ending, output, errors } = await run(...args);
      if (ending === "exited") return output;
      const complaint = errors.replace(/\s*\(exit code \d+\)$/, "") || ending;
      // The Store's python3, or a version manager with nothing installed, fails whatever it is asked.
      const isReal =
        /main\.\w+\b\D{1,9}\d/i.test(complaint) ||
        (await run(language.versionFlag ?? "--version")).ending === "exited";
      if (isReal) throw new CompileError(complaint);
    }
    throw new MissingTool(extension, names);
  };

  const built = await language.build({
    source: text,
    extension,
    folder,
    platform,
    ...limits,
    write,
    tool,
  });
  const launch = {
    ...limits,
    ...(language.limitsOwnMemory && { megabytes: Infinity }),
    argv: built.argv,
    cwd: folder,
    env: { ...env, ...built.env },
  };
  return {
    ...programOf(workspace, launch, flags),
    source: text,
    sanitize: built.sanitized && sanitizerOf(workspace, launch, built.sanitized(), text),
  };
}

/** Where a source file's program runs. It is apart from the files that hold its input and output. */
export function programFolder(workspace: Workspace): string {
  const folder = join(workspace.folder, "program");
  mkdirSync(folder, { recursive: true });
  return folder;
}

function programOf(workspace: Workspace, given: Launch, { timeLimit, isHeavy }: Limits): Program {
  const [name, ...args] = given.argv;
  const path = locate(name, workspace.system);
  if (!path) {
    const cause =
      name !== basename(name) && existsSync(name) ? "it is not executable" : "no such command";
    throw new GridwaveError("bad-input", `cannot run ${name}: ${cause}`);
  }
  const argv = [path, ...args];
  const limitFor = ({ length }: string): number =>
    given.seconds * (isHeavy && !timeLimit && length > LARGE_INPUT_LENGTH ? 2 : 1);
  return {
    concurrency: availableParallelism(),
    run: (input, { signal, seconds = Infinity }) =>
      runLimited(
        workspace,
        { ...given, argv, signal, seconds: Math.min(seconds, limitFor(input)) },
        input,
      ),
  };
}
