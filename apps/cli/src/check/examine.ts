import {
  type CheckOptions,
  checkProgram,
  compileFailure,
  type Problem,
  type Report,
  RUN_LIMITS,
  withMistake,
} from "@gridwave/judge";
import type { SourceProgress } from "@gridwave/judge/source";
import { language } from "../language";
import type { CheckFlags } from "./flags";
import { inputFileHint } from "./input-file";
import { CompileError } from "./languages/language";
import { commandProgram, sourceProgram } from "./program";
import type { Host } from "./run/host";
import { Workspace } from "./run/workspace";
import { search } from "./search";
import type { ProgramSource } from "./source";

/** What every program of one command is checked against. */
export interface Exam {
  readonly problem: Problem;
  readonly options: CheckOptions;
  readonly flags: CheckFlags;
  /** For a program's author: told of its failure before its source is searched, and of that search. */
  readonly author?: {
    onReport(report: Report): Promise<void>;
    onProgress(progress: SourceProgress): void;
  };
}

/** Builds and checks one program, which is a source file or a command, and clears up after it. */
export async function examine(
  { problem, options, flags, author }: Exam,
  subject: ProgramSource | string[],
  host: Host,
  concurrency: number,
): Promise<Report> {
  const workspace = new Workspace(host);
  try {
    const {
      explain = true,
      timeLimit,
      memoryLimit = Math.max(RUN_LIMITS.megabytes, problem.limits.megabytes, problem.memory ?? 0),
    } = flags;
    const limits = { timeLimit, memoryLimit };
    const isCommand = Array.isArray(subject);
    const { version, ...program } = isCommand
      ? { ...commandProgram(workspace, subject, limits), version: undefined }
      : await sourceProgram(workspace, subject, limits);
    const checked = await checkProgram(problem, { ...program, concurrency }, options);
    const [failure] = checked.failures;
    const place = isCommand ? undefined : workspace;
    const hint = failure && explain && (await inputFileHint(program, failure, place));
    const report = inLanguage(hint ? withMistake(checked, hint) : checked);
    // A class has no time for repairs unless it asks, nor for counts where a mistake is named.
    const countsOnly = !author && !flags.showRepair;
    if (!failure || !explain || hint || isCommand || (countsOnly && failure.mistakes.length > 0))
      return report;

    await author?.onReport(report);
    return await search(
      problem,
      report,
      { ...subject, ...(version && { version }) },
      {
        host,
        limits,
        concurrency,
        countsOnly,
        cases: options.only ?? options.first,
        signal: options.signal,
        onProgress: author?.onProgress,
      },
    );
  } catch (error) {
    if (error instanceof CompileError) return compileFailure(problem, options.seed, error.message);
    throw error;
  } finally {
    workspace.close();
  }
}

/** The last line of a crash's errors is ours, not the program's. */
function inLanguage(report: Report): Report {
  if (language() === "en") return report;
  const failures = report.failures.map((failure) => ({
    ...failure,
    errors: failure.errors.replace(/\(exit code(?= \d+\)$)/, "(종료 코드"),
  }));
  return { ...report, failures };
}
