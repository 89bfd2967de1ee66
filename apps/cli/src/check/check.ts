import { existsSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { quote } from "@gridwave/core/checks";
import {
  type CheckOptions,
  type ClassEntry,
  classCsv,
  classPage,
  classTable,
  type Problem,
  type Report,
} from "@gridwave/judge";
import { CliError } from "../errors";
import { EXIT } from "../exit-codes";
import { checkWritable, isSameFile, replaceFile } from "../io/files";
import { language } from "../language";
import { caseIn, casesIn } from "./cases";
import { checkClass } from "./check-class";
import { checkOne } from "./check-one";
import { hostFor } from "./confine/confinement";
import type { Exam } from "./examine";
import type { CheckFlags } from "./flags";
import { newSeed } from "./gen";
import { extensionOf } from "./languages/table";
import { problemNamed } from "./problem";
import type { Host } from "./run/host";
import { thisHost } from "./run/workspace";
import type { ProgramSource } from "./source";
import { showProgress, showStatus } from "./status";
import { isArchive } from "./submissions/archive";
import { submissionsIn } from "./submissions/class";
import { isFolder } from "./submissions/files";
import { readProgram } from "./submissions/single";
import { watch } from "./watch";

const TABLE_FORMATS = new Map([
  ["csv", classCsv],
  ["html", classPage],
]);

export async function runCheck(
  word: string,
  words: string[],
  isCommand: boolean,
  flags: CheckFlags,
): Promise<void> {
  const named = await problemNamed(word);
  const { all, saveInput, out } = flags;
  const stray = isCommand ? undefined : words.find((each) => !existsSync(each));
  if (stray !== undefined && words.length > 1) {
    throw new CliError({
      en: `no file or folder is named ${stray}; a command goes after -- (in PowerShell, after '--')`,
      ko: `${stray} 파일이나 폴더가 없습니다. 명령이라면 -- 뒤에 적으세요 (PowerShell에서는 '--' 뒤에)`,
    });
  }
  const isClass = !isCommand && (words.length > 1 || isFolder(words[0]) || isArchive(words[0]));
  if (isClass && saveInput)
    throw new CliError({
      en: "--save-input is for one program; use --out for several",
      ko: "--save-input 옵션은 프로그램이 하나일 때만 쓸 수 있습니다. 여러 개라면 --out 옵션을 쓰세요",
    });
  if (flags.watch && (isClass || isCommand))
    throw new CliError({
      en: "--watch is for one program; give its main file",
      ko: "--watch 옵션은 프로그램이 하나일 때만 쓸 수 있습니다. 그 프로그램의 메인 파일을 주세요",
    });
  if (saveInput) checkOutput("--save-input", saveInput, words);
  const render = out === undefined ? undefined : formatOf(out, words);

  async function examOn(host: () => Promise<Host>): Promise<Exam> {
    if (named.folders.length > 0) showProgress({ stage: "compiling" });
    const problem = await named.open(host, !flags.input).finally(() => showStatus(""));
    return { problem, flags, options: await optionsOf(problem, flags) };
  }
  /** Comes before any printing, since a reader that leaves early, as `head` does, can end this process. */
  async function record({ problem }: Exam, entries: readonly ClassEntry[]): Promise<void> {
    process.exitCode = exitCodeOf(entries);
    if (out && render)
      await replaceFile(out, [render(classTable(problem, entries), { language: language(), all })]);
  }

  if (isClass) {
    const submissions = await submissionsIn(words, named.folders, flags.trust);
    const { length } = submissions.filter((each) => "source" in each);
    if (submissions.every((each) => "skipped" in each && !each.isProgram))
      throw new CliError({
        en: `expected source files in ${words.join(" ")}, found none`,
        ko: `${words.join(" ")} 안에 소스 파일이 없습니다`,
      });
    const host = await hostFor([...words, ...named.folders], length, flags);
    const exam = await examOn(async () => host);
    return checkClass(exam, submissions, host, (entries) => record(exam, entries));
  }

  const subject = isCommand ? words : readProgram(words[0]).source;
  const host = isCommand ? thisHost : await hostFor([...words, ...named.folders], 1, flags);
  const exam = await examOn(async () => (isCommand ? hostFor(named.folders, 1, flags) : host));
  const check = (given: Exam, program: ProgramSource | string[]): Promise<Report> =>
    checkOne(given, program, host, {
      word: named.word,
      record: (report) => record(exam, [{ file: words.join(" "), report }]),
    });
  await (flags.watch ? watch(exam, words[0], check) : check(exam, subject));
}

async function optionsOf(
  problem: Problem,
  { seed = newSeed(), all, input, cases, explain = true }: CheckFlags,
): Promise<CheckOptions> {
  const added = cases === undefined ? [] : await casesIn(problem, cases);
  const replayed = [];
  for (const file of input ?? []) replayed.push(await caseIn(problem, file));
  const given = input ? { only: [...replayed, ...added] } : { first: added };
  const deadlines = { ...deadlinesUnderLoad(), ...(!explain && { diagnosis: 0 }) };
  return { seed, all, deadlines, ...given };
}

/** A program that has not been checked has not passed. */
function exitCodeOf(entries: readonly ClassEntry[]): number {
  if (entries.some((entry) => "report" in entry && entry.report.verdict !== "no-failure"))
    return EXIT.checkFailed;
  return entries.some((entry) => "isWaiting" in entry || ("skipped" in entry && entry.isProgram))
    ? EXIT.badInput
    : 0;
}

/** Shrinking and diagnosis stop by the clock, so a busy machine needs longer for the same hint. */
function deadlinesUnderLoad(): CheckOptions["deadlines"] {
  const crowding = Math.min(loadavg()[0] / cpus().length, 10);
  const each = 5000 * crowding;
  return crowding > 2 ? { shrinking: each, diagnosis: each, sanitizing: each } : undefined;
}

/** Asked before the check, so that a slip in the name does not waste it. */
function formatOf(out: string, words: readonly string[]): typeof classCsv {
  const render = TABLE_FORMATS.get(extensionOf(out));
  if (!render)
    throw new CliError({
      en: `--out: expected a .csv or .html file, found ${quote(out)}`,
      ko: `--out: .csv 또는 .html 파일이어야 하는데 ${quote(out)}입니다`,
    });
  checkOutput("--out", out, words);
  return render;
}

function checkOutput(flag: string, file: string, words: readonly string[]): void {
  if (words.some((word) => isSameFile(word, file)))
    throw new CliError({
      en: `${flag} would overwrite the program, ${file}`,
      ko: `${flag} 옵션이 프로그램(${file})을 덮어쓰게 됩니다`,
    });
  checkWritable(file);
}
