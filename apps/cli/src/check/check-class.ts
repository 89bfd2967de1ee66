import { availableParallelism } from "node:os";
import { printable } from "@gridwave/formats/text";
import {
  BrokenProblem,
  type ClassEntry,
  classLines,
  classRow,
  classSummary,
  classTable,
  reportJson,
} from "@gridwave/judge";
import pLimit from "p-limit";
import { outliveReader, STDOUT, screenOf, send, withNewlines } from "../io/output";
import { language } from "../language";
import { type Exam, examine } from "./examine";
import type { Host } from "./run/host";
import { showStatus } from "./status";
import { type Submission, unchecked } from "./submissions/class";

/** Shows entries as they are filled in. `end` may come at any time. */
interface Printer {
  add(entry: ClassEntry): void;
  end(): void;
}

/**
 * Checks every program of a class on the same cases, for their teacher.
 * @param record Saves the entries so far, after each program.
 */
export async function checkClass(
  exam: Exam,
  submissions: readonly Submission[],
  host: Host,
  record: (entries: readonly ClassEntry[]) => Promise<void>,
): Promise<void> {
  const entries = submissions.map(
    (each): ClassEntry => ("source" in each ? { file: each.file, isWaiting: true } : each),
  );
  const waiting = (): number => entries.filter((entry) => "isWaiting" in entry).length;
  const total = waiting();
  const showProgress = (done = total - waiting()): void =>
    showStatus(
      { en: `checked ${done} of ${total} programs`, ko: `프로그램 ${done} / ${total} 검사함` }[
        language()
      ],
    );

  if (exam.flags.out) outliveReader();
  const printer = exam.flags.json ? jsonPrinter(entries) : textPrinter(exam, entries);
  const end = (): void => {
    process.off("exit", end);
    showStatus("");
    printer.end();
  };
  process.on("exit", end);

  // A core for each program keeps all of them busy, even while one compiles or runs away.
  const cores = availableParallelism();
  const atOnce = host.timesByClock ? 1 : Math.max(1, Math.min(cores, total));
  const stop = new AbortController();
  const stoppable = { ...exam, options: { ...exam.options, signal: stop.signal } };
  const inTurn = pLimit(1);
  try {
    showProgress();
    await pLimit(atOnce).map(submissions, async (submission, at) => {
      if (!("source" in submission) || stop.signal.aborted) return;
      const { file, source } = submission;
      // Whatever goes wrong with one program, the others are still checked.
      const entry = await examine(stoppable, source, host, Math.floor(cores / atOnce)).then(
        (report) => ({ file, report }),
        (error) => {
          if (error instanceof BrokenProblem) stop.abort(error);
          stop.signal.throwIfAborted();
          return unchecked(file, error);
        },
      );
      await inTurn(async () => {
        entries[at] = entry;
        // A table that cannot be saved now is tried again at the end, which reports it.
        await record(entries).catch(() => {});
        showStatus("");
        printer.add(entry);
        showProgress();
      });
    });
    await record(entries);
  } finally {
    end();
  }
}

/** Rows come in the order in which they are known. */
function textPrinter({ problem, flags }: Exam, entries: readonly ClassEntry[]): Printer {
  const options = { language: language(), all: flags.all, screen: screenOf(STDOUT) };
  const lines = classLines(classTable(problem, entries).waiting, options);
  send(withNewlines([lines.heading]));
  return {
    add: (entry) => send(withNewlines("report" in entry ? [lines.of(classRow(entry))] : [])),
    end: () => send(withNewlines(classSummary(classTable(problem, entries), options))),
  };
}

/** The array keeps the order of the files, so an element waits for those before it. */
function jsonPrinter(entries: readonly ClassEntry[]): Printer {
  let sent = 0;
  const sendUpTo = (end: number): void => {
    for (; sent < end; sent++)
      send([`${sent > 0 ? "," : "["}${printable(JSON.stringify(jsonOf(entries[sent])))}\n`]);
  };
  return {
    add: () => sendUpTo(entries.findIndex((entry) => "isWaiting" in entry)),
    end() {
      sendUpTo(entries.length);
      send(["]\n"]);
    },
  };
}

function jsonOf(entry: ClassEntry): object {
  const { file } = entry;
  if ("report" in entry) return { file, ...reportJson(entry.report, language()) };
  return "skipped" in entry
    ? { file, verdict: "skipped", reason: entry.skipped[language()] }
    : { file, verdict: "not-checked" };
}
