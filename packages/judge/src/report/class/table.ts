import type { Problem } from "../../engine/problem";
import type { Hint, Wording } from "../../wording";
import { evidenceOf, mistakesOf, type Report } from "../report";

export type ClassEntry =
  | { readonly file: string; readonly report: Report }
  | {
      readonly file: string;
      readonly skipped: Wording;
      /** Whether it is, or may hold, a program, which then has not passed. */
      readonly isProgram?: boolean;
    }
  /** A program whose turn has not come. A table with one is partial. */
  | { readonly file: string; readonly isWaiting: true };

export interface ClassRow {
  readonly file: string;
  readonly report: Report;
  /** The one thing most worth telling its author. */
  readonly hint?: Wording;
}

export interface ClassTable {
  readonly problem: Pick<Problem, "id" | "title">;
  readonly rows: readonly ClassRow[];
  readonly skipped: readonly { readonly file: string; readonly reason: Wording }[];
  readonly waiting: readonly string[];
  /** How many programs there are, checked or not. */
  readonly programs: number;
  /** The most common first. */
  readonly commonMistakes: readonly (Hint & { readonly files: readonly string[] })[];
}

/** A row's hint is about the failure that gave its verdict, and about no other. */
export function classRow({ file, report }: Pick<ClassRow, "file" | "report">): ClassRow {
  const { failures, warnings, cause, reason } = report;
  const failure = failures.at(0);
  const named = failure?.mistakes.find(({ isElsewhere }) => !isElsewhere);
  const own = named ?? (failure && evidenceOf(failure).at(0)) ?? failure?.pattern;
  const hint = (own ?? cause)?.message ?? failure?.complaint ?? warnings[0]?.message ?? reason;
  return hint ? { file, report, hint } : { file, report };
}

/** A row for each program of a class, and the mistakes that they make. */
export function classTable(problem: Problem, entries: readonly ClassEntry[]): ClassTable {
  const checked = entries.filter((entry) => "report" in entry);
  const common = new Map<string, Hint & { files: string[] }>();
  for (const { file, report } of checked) {
    for (const { id, message, general } of [
      ...report.failures.flatMap(mistakesOf),
      ...(report.cause ? [report.cause] : []),
    ]) {
      const known = common.get(id) ?? { id, message: general ?? message, files: [] };
      if (!known.files.includes(file)) known.files.push(file);
      common.set(id, known);
    }
  }
  return {
    problem: { id: problem.id, title: problem.title },
    rows: checked.map(classRow),
    waiting: entries.flatMap((entry) => ("isWaiting" in entry ? [entry.file] : [])),
    skipped: entries.flatMap((entry) =>
      "skipped" in entry ? [{ file: entry.file, reason: entry.skipped }] : [],
    ),
    programs: entries.filter((entry) => !("skipped" in entry) || entry.isProgram).length,
    commonMistakes: [...common.values()].sort((a, b) => b.files.length - a.files.length),
  };
}
