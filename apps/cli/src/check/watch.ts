import { once } from "node:events";
import { statSync } from "node:fs";
import { GridwaveError } from "@gridwave/core";
import { printable } from "@gridwave/formats/text";
import { BrokenProblem, type Case, type Report, readCase } from "@gridwave/judge";
import { wordingOf } from "../errors";
import { attempt } from "../io/file-errors";
import { STDERR, send, warn } from "../io/output";
import { language } from "../language";
import type { Exam } from "./examine";
import type { ProgramSource } from "./source";
import { readProgram } from "./submissions/single";

const POLL_MS = 150;

const waiting = (file: string): string =>
  ({
    en: `Watching ${file}. Save it to check again, or press Ctrl-C to stop.`,
    ko: `${file} 파일을 지켜보는 중입니다. 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.`,
  })[language()];

const stampOf = (file: string): string | undefined =>
  attempt(() => {
    const { ino, size, mtimeMs } = statSync(file);
    return `${ino} ${size} ${mtimeMs}`;
  });

/** Checks a program now and after each save, until the process is ended. A save cuts a check short. */
export async function watch(
  exam: Exam,
  file: string,
  check: (exam: Exam, source: ProgramSource) => Promise<Report>,
): Promise<never> {
  const stamps = new Map<string, string | undefined>();
  let saved = new AbortController();
  // Looking, unlike the system's events, outlasts an editor that saves by renaming, and works in WSL.
  let isSaving = false;
  setInterval(() => {
    const changed = [...stamps].filter(([path, stamp]) => stampOf(path) !== stamp);
    for (const [path] of changed) stamps.set(path, stampOf(path));
    if (isSaving && changed.length === 0) saved.abort();
    isSaving = changed.length > 0;
  }, POLL_MS);

  const { problem, options } = exam;
  let failed: Case[] = [];
  for (stamps.set(file, stampOf(file)); ; saved = new AbortController()) {
    const { signal } = saved;
    try {
      const program = readProgram(file);
      for (const path of program.files) if (!stamps.has(path)) stamps.set(path, stampOf(path));
      const first = [...failed, ...(options.first ?? [])];
      const report = await check(
        { ...exam, options: { ...options, first, signal } },
        program.source,
      );
      if (report.failures[0]) failed = [await readCase(problem, report.failures[0].input)];
    } catch (error) {
      if (signal.aborted) continue;
      if (!(error instanceof GridwaveError) || error instanceof BrokenProblem) throw error;
      warn(await wordingOf(error));
    }
    send([`\n${printable(waiting(file))}\n\n`], STDERR);
    if (!signal.aborted) await once(signal, "abort");
  }
}
