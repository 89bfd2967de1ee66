import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { type Program, RUN_LIMITS } from "@gridwave/judge";
import { cannotRun, failed } from "../io/file-errors";
import { Builder } from "./builder";
import type { CheckFlags } from "./flags";
import { javaStack } from "./languages/jvm";
import type { Built, SourceLanguage } from "./languages/language";
import { nodeStack } from "./languages/scripts";
import { LANGUAGES } from "./languages/table";
import type { Launch } from "./run/host";
import { locate } from "./run/locate";
import { runLimited } from "./run/run-limited";
import type { Workspace } from "./run/workspace";
import { sanitizerOf } from "./sanitizer";
import type { ProgramSource } from "./source";

export type Limits = Pick<CheckFlags, "timeLimit" | "memoryLimit">;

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
  const path = locate(name, workspace.host);
  if (!path) {
    const cause =
      name !== basename(name) && existsSync(name)
        ? { en: "it is not executable", ko: "실행 권한이 없습니다" }
        : { en: "no such command", ko: "그런 명령이 없습니다" };
    throw failed(cannotRun(name), cause);
  }
  const argv = [path, ...(stack ?? []), ...args];
  return { ...programOf(workspace, { argv, ...limits }, flags), language: language?.name };
}

/**
 * Builds a copy of the source, so that its file's name and folder play no part.
 * @throws {CompileError | Unrunnable}
 */
export async function build(
  workspace: Workspace,
  source: ProgramSource,
  flags: Limits,
): Promise<{ built: Built; launch: Launch }> {
  const { language } = source;
  const limits = limitsOf(flags, language);
  const builder = new Builder(workspace, source, limits);
  const built = await language.build(builder);
  const launch = {
    ...limits,
    // Its heap has the limit, so this is for stacks, the runtime itself and other processes.
    ...(language.limitsOwnMemory && { megabytes: 3 * limits.megabytes + 1024 }),
    ...builder.commandOf(built),
  };
  return { built, launch };
}

export async function sourceProgram(
  workspace: Workspace,
  source: ProgramSource,
  flags: Limits,
  isSanitized = !source.isKept,
): Promise<Program & Pick<Built, "version">> {
  const { built, launch } = await build(workspace, source, flags);
  return {
    ...programOf(workspace, launch, flags),
    source: source.text,
    language: source.language.name,
    version: built.version,
    compilerWarnings: built.warnings,
    sanitize:
      built.sanitized && isSanitized
        ? sanitizerOf(workspace, launch, built.sanitized(), source.text)
        : undefined,
  };
}

function programOf(workspace: Workspace, given: Launch, { timeLimit }: Limits): Program {
  return {
    concurrency: availableParallelism(),
    run: (input, { signal, seconds = Infinity, scale = 1 }) =>
      runLimited(
        workspace,
        { ...given, signal, seconds: Math.min(seconds, timeLimit ?? given.seconds * scale) },
        input,
      ),
  };
}
