import { createHash } from "node:crypto";
import { availableParallelism } from "node:os";
import { GridwaveError } from "@gridwave/core";
import { printable, shellWord } from "@gridwave/formats/text";
import {
  evidenceText,
  type Failure,
  isBigInput,
  type Report,
  reportJson,
  reportText,
} from "@gridwave/judge";
import { wordingOf } from "../errors";
import { replaceFile } from "../io/files";
import { STDERR, STDOUT, screenOf, send, warn, withNewlines } from "../io/output";
import { language } from "../language";
import { type Exam, examine } from "./examine";
import type { Host } from "./run/host";
import type { ProgramSource } from "./source";
import { showProgress, showStatus } from "./status";

const WORDS = {
  en: {
    saved: (file: string) =>
      `The input is saved as ${file}. After a fix, try it again with --input.`,
    save: "To keep this input, add --save-input FILE. After a fix, try it again with --input FILE.",
    first: "The case that failed first:",
  },
  ko: {
    saved: (file: string) =>
      `입력을 ${file} 파일에 저장했습니다. 고친 뒤 --input으로 다시 실행해 보세요.`,
    save: "이 입력을 저장하려면 --save-input 파일명을 붙이세요. 고친 뒤에는 --input 파일명으로 다시 실행할 수 있습니다.",
    first: "처음 실패한 케이스:",
  },
}[language()];

/**
 * Checks one program or command, and reports to its author: the failure as soon as it is known, and
 * then what its source shows.
 * @param word What the user calls the problem.
 * @param record Saves the report, before any of it is printed.
 */
export async function checkOne(
  exam: Exam,
  subject: ProgramSource | string[],
  host: Host,
  { word, record }: { word: string; record: (report: Report) => Promise<void> },
): Promise<Report> {
  const { flags, options } = exam;
  const style = { language: language(), screen: screenOf(STDOUT), showsRepair: flags.showRepair };
  let isTold = false;
  async function onReport(report: Report): Promise<void> {
    showStatus("");
    options.signal?.throwIfAborted();
    await record(report).finally(async () => {
      if (isTold) return;
      isTold = true;
      const advice = report.failures[0] ? await keepInput(exam, report.failures[0], word) : [];
      if (flags.json && report.verdict !== "compile-error") return;
      send(withNewlines([...reportText(report, style), ...advice]), flags.json ? STDERR : STDOUT);
    });
  }

  showProgress({ stage: "compiling" });
  const report = await examine(
    {
      ...exam,
      options: { ...options, onProgress: showProgress },
      author: { onReport, onProgress: showProgress },
    },
    subject,
    host,
    availableParallelism(),
  ).finally(() => showStatus(""));
  await onReport(report).finally(() => {
    if (options.signal?.aborted) return;
    send(
      withNewlines(
        flags.json
          ? [printable(JSON.stringify(reportJson(report, language())))]
          : evidenceText(report, style),
      ),
    );
  });
  return report;
}

/** Saves a failing input if it is asked for or too big to print, and tells how to get it again. */
async function keepInput(
  { problem, flags }: Exam,
  { input, name, recipe }: Failure,
  word: string,
): Promise<string[]> {
  const digest = createHash("sha256").update(input).digest("hex").slice(0, 8);
  // A case from --cases has a name too, but it has been shrunk since.
  const replayed = flags.input && name;
  const isOnlyCopy = !replayed && isBigInput(input) && !flags.json && !flags.watch;
  const file = flags.saveInput ?? (isOnlyCopy ? `gridwave-${problem.id}-${digest}.txt` : undefined);
  const savedAs = file ? await trySave(file, input) : replayed;
  if (flags.watch && !savedAs) return [];
  const lines = ["", savedAs ? WORDS.saved(printable(savedAs)) : WORDS.save];
  const isGenerated = problem.supplies?.some((supply) => supply.name === recipe?.shape && !name);
  if (!recipe || !(recipe.size || isGenerated)) return lines;
  const { shape, size, seed } = recipe;
  const words = [
    "gen",
    shellWord(word),
    "--shape",
    shellWord(shape),
    ...(size ? ["--size", size] : []),
    "--seed",
    seed,
  ];
  return [...lines, `${WORDS.first} gridwave ${printable(words.join(" "))}`];
}

/** A file that cannot be written must not cost the learner the report. */
async function trySave(file: string, input: string): Promise<string | undefined> {
  try {
    await replaceFile(file, [input]);
    return file;
  } catch (error) {
    if (!(error instanceof GridwaveError)) throw error;
    warn(await wordingOf(error));
    return undefined;
  }
}
