import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { GridwaveError } from "@gridwave/core";
import { printable } from "@gridwave/formats/paint";
import { decodeText } from "@gridwave/formats/problems";
import {
  check,
  exerciseNamed,
  isBigInput,
  type Language,
  type Outcome,
  type Program,
  type Progress,
  readCase,
  report,
} from "@gridwave/judge";
import { EXIT } from "../exit-codes";
import { isSameFile, readInput, replaceFile } from "../io/files";
import { STDERR, STDOUT, screenOf, send, warn, withNewlines } from "../io/output";
import { CLEAR_LINE } from "../io/progress";
import type { CheckFlags } from "./flags";
import { newSeed } from "./gen";
import { diagnoseInputFile } from "./input-file";
import { CompileError, type Prepared, prepareCommand, prepareSource } from "./prepare";
import { NotStarted, runLimited } from "./run-limited";
import { Workspace } from "./workspace";

const MAX_COMPILER_LINES = 40;

export async function runCheck(
  problem: string,
  words: string[],
  isCommand: boolean,
  flags: CheckFlags,
): Promise<void> {
  const exercise = exerciseNamed(problem);
  const { seed = newSeed(), saveInput } = flags;
  if (saveInput && words.some((word) => isSameFile(word, saveInput))) {
    throw new GridwaveError("bad-option", `--save-input would overwrite the program, ${saveInput}`);
  }
  const replay =
    flags.input === undefined
      ? undefined
      : readCase(exercise, decodeText(await readInput(flags.input)));
  const language =
    Intl.DateTimeFormat().resolvedOptions().locale.split("-")[0] === "ko" ? "ko" : "en";
  const workspace = new Workspace();

  let outcome: Outcome;
  try {
    showStatus("compiling…");
    const prepared = isCommand
      ? prepareCommand(words, flags)
      : await prepareSource(workspace, words, flags);
    const program = programOf(workspace, prepared);
    outcome = await check(exercise, program, {
      seed,
      replay,
      onProgress: (progress) => showStatus(spellProgress(progress)),
    });
    const aboutFile =
      outcome.failure && (await diagnoseInputFile(prepared, program, outcome.failure));
    if (aboutFile) outcome = { ...outcome, diagnosis: aboutFile };
  } catch (error) {
    showStatus("");
    if (!(error instanceof CompileError)) throw error;
    reportCompileError(error, seed, language, flags);
    return;
  }
  showStatus("");

  const { failure } = outcome;
  if (failure) process.exitCode = EXIT.checkFailed;
  let savedAs = replay && !saveInput ? flags.input : undefined;
  if (failure && !savedAs && (saveInput || (isBigInput(failure.input) && !flags.json))) {
    const name = `gridwave-${exercise.id}-${createHash("sha256").update(failure.input).digest("hex").slice(0, 8)}.txt`;
    savedAs = trySave(saveInput ?? name, failure.input);
  }
  if (flags.json) send([`${printable(JSON.stringify(jsonOf(outcome, seed, language)))}\n`]);
  else
    send(
      withNewlines(
        report(exercise, outcome, { language, seed, savedAs, screen: screenOf(STDOUT) }),
      ),
    );
}

function programOf(workspace: Workspace, { launch }: Prepared): Program {
  return {
    concurrency: availableParallelism(),
    run: (input) =>
      runLimited(workspace, launch, input).catch((error) => {
        if (!(error instanceof NotStarted)) throw error;
        const cause =
          error.code === "ENOENT"
            ? "no such command"
            : error.code === "EACCES"
              ? "it is not executable"
              : error.code;
        throw new GridwaveError("bad-input", `cannot run ${launch.argv[0]}: ${cause}`);
      }),
  };
}

/** A file that cannot be written must not cost the learner the report. */
function trySave(file: string, input: string): string | undefined {
  try {
    replaceFile(file, [input]);
    return file;
  } catch (error) {
    warn((error as Error).message);
    return undefined;
  }
}

function jsonOf(
  { casesRun, failure, diagnosis }: Outcome,
  seed: number,
  language: Language,
): object {
  if (!failure) return { verdict: "no-failure", seed, casesRun };
  const { verdict, input, expected, run } = failure;
  const mistake = diagnosis?.id
    ? { id: diagnosis.id, message: diagnosis.message[language] }
    : undefined;
  return { verdict, seed, casesRun, failure: { input, expected, actual: run.output, mistake } };
}

function reportCompileError(
  { message }: CompileError,
  seed: number,
  language: Language,
  { json }: CheckFlags,
): void {
  process.exitCode = EXIT.checkFailed;
  const lines = message
    .split(/\r?\n/)
    .slice(0, MAX_COMPILER_LINES)
    .map((line) => printable(line.replaceAll("\t", " ")));
  send(
    withNewlines([language === "ko" ? "컴파일 에러" : "Compile error", "", ...lines]),
    json ? STDERR : STDOUT,
  );
  if (json) send([`${JSON.stringify({ verdict: "compile-error", seed, casesRun: 0 })}\n`]);
}

function spellProgress(progress: Progress): string {
  if (progress.stage === "cases") return `case ${progress.done} of ${progress.total}`;
  return progress.stage === "shrinking"
    ? `shrinking a failure: ${progress.length} characters`
    : "looking for the cause…";
}

function showStatus(status: string): void {
  if (process.stderr.isTTY) send([CLEAR_LINE + status], STDERR);
}
