import { availableParallelism } from "node:os";
import { GridwaveError } from "@gridwave/core";
import { printable } from "@gridwave/formats/text";
import { type ClassEntry, classTable, classText, reportJson, type Wording } from "@gridwave/judge";
import pLimit from "p-limit";
import { STDOUT, screenOf, send, withNewlines } from "../io/output";
import { type Checked, type Exam, examine } from "./examine";
import { type FoundFile, filesIn } from "./folders";
import { languageOf } from "./languages/table";
import { language } from "./locale";
import { MissingTool } from "./program";
import { thisSystem } from "./run/workspace";
import { readSource } from "./source";
import { showStatus } from "./status";

const NOT_A_PROGRAM = { en: "not a program", ko: "프로그램이 아닙니다" };

/** Checks every program in some files and folders on the same cases, for their teacher. */
export async function checkClass(exam: Exam, words: readonly string[]): Promise<Checked> {
  const files = await filesIn(words);
  const total = files.filter(({ file }) => languageOf(file)).length;
  if (total === 0)
    throw new GridwaveError("bad-input", `expected source files in ${words.join(" ")}, found none`);

  // A core for each program keeps all of them busy, even while one compiles or runs away.
  const cores = availableParallelism();
  const atOnce = thisSystem.timesByClock ? 1 : Math.min(cores, total);
  let done = 0;
  const showProgress = (): void =>
    showStatus(
      language === "ko"
        ? `프로그램 ${done} / ${total} 검사함`
        : `checked ${done} of ${total} programs`,
    );
  showProgress();
  const entries = await pLimit(atOnce).map(files, async (found) => {
    const entry = await entryOf(exam, found, Math.floor(cores / atOnce));
    if (languageOf(found.file)) done++;
    showProgress();
    return entry;
  });

  return {
    entries,
    print() {
      if (exam.flags.json) return send([`${printable(JSON.stringify(entries.map(jsonOf)))}\n`]);
      const options = { language, all: exam.flags.all, screen: screenOf(STDOUT) };
      send(withNewlines(classText(classTable(exam.exercise, entries), options)));
    },
  };
}

/** Whatever goes wrong with one file, the others are still checked. */
async function entryOf(
  exam: Exam,
  { file, path }: FoundFile,
  concurrency: number,
): Promise<ClassEntry> {
  try {
    const source = await readSource(file, path);
    if (!source) return { file, skipped: NOT_A_PROGRAM };
    return { file, report: await examine(exam, source, concurrency) };
  } catch (error) {
    return { file, skipped: reasonOf(error) };
  }
}

function reasonOf(error: unknown): Wording {
  const en = error instanceof Error ? error.message : String(error);
  if (!(error instanceof MissingTool)) return { en, ko: `검사하지 못했습니다 (${en})` };
  return { en, ko: `PATH에서 ${error.names.join(" 또는 ")} 명령을 찾지 못했습니다` };
}

function jsonOf(entry: ClassEntry): object {
  const { file } = entry;
  return "report" in entry
    ? { file, ...reportJson(entry.report, language) }
    : { file, verdict: "skipped", reason: entry.skipped[language] };
}
