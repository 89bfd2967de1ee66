import type { Screen } from "@gridwave/formats/paint";
import { counted, printable } from "@gridwave/formats/text";
import { firstDifference, tidy } from "../engine/marking";
import type { Hint, Language, Wording } from "../wording";
import type { Picture } from "./pictures";
import { evidenceOf, type Failure, isBigInput, type Report } from "./report";
import { HEADINGS, headline, VERDICTS } from "./words";

const MAX_LINES = 12;
const MAX_COMPILER_LINES = 40;
const MAX_COLUMNS = 200;

/** A text's lines, with every control character spelt out. */
export const safeLines = (text: string): string[] =>
  tidy(text).replaceAll("\t", "  ").split("\n").map(printable);

/** The start of a text, and how many lines are left out after it. */
export interface Excerpt {
  readonly lines: string[];
  readonly more: number;
}

/** A program's own text, cut to size and stripped of its power over a terminal. */
function excerpt(text: string, skipped = 0, most = MAX_LINES, column = 0): Excerpt {
  const lines = tidy(text).split("\n").slice(skipped);
  const shown = lines.slice(0, most).map((line) => {
    const from = line.length > MAX_COLUMNS ? column : 0;
    const part = printable(line.slice(from, from + MAX_COLUMNS).replaceAll("\t", "  "));
    return `${from > 0 ? "…" : ""}${part}${line.length > from + MAX_COLUMNS ? "…" : ""}`;
  });
  return { lines: lines.some(Boolean) ? shown : [], more: Math.max(0, lines.length - most) };
}

/** Both outputs, from a line (counted from 1) and a column that put the first difference in view. */
export function excerpts({ expected, actual }: Failure): {
  fromLine: number;
  expected: Excerpt;
  actual: Excerpt;
} {
  const first = firstDifference(expected, actual);
  const [wanted, printed] = [expected, actual].map((text) => tidy(text).split("\n"));
  const skipped = first < MAX_LINES ? 0 : Math.min(first, wanted.length - 1);
  let column = 0;
  while (
    column < (wanted[first]?.length ?? 0) &&
    wanted[first][column] === printed[first]?.[column]
  )
    column++;
  const from = column < MAX_COLUMNS ? 0 : column - MAX_COLUMNS / 4;
  return {
    fromLine: skipped + 1,
    expected: excerpt(expected, skipped, MAX_LINES, from),
    actual: excerpt(actual, skipped, MAX_LINES, from),
  };
}

export function pictureText(
  { title, rows, legend, notes }: Picture,
  language: Language,
  style: Screen["style"] = (_, text) => text,
): string[] {
  const width = Math.max(0, ...rows.flat().map(([symbol]) => symbol.length));
  const words = [
    legend.map(([symbol, meaning]) => `${symbol} ${meaning[language]}`).join("   "),
    ...notes.map((note) => note[language]),
  ].filter(Boolean);
  return [
    ...(title ? [title[language]] : []),
    ...rows.map((row) =>
      row.map(([symbol, role]) => style(role, symbol.padStart(width))).join(" "),
    ),
    ...(rows.length > 0 && words.length > 0 ? [""] : []),
    ...words,
  ];
}

/** A blank line, a title, and indented lines; or nothing, without any lines. */
export function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", title, ...lines.map((line) => line && `  ${line}`)];
}

/** A sentence a line. */
export const sentences = (text: string): string[] => printable(text).split(/(?<=[^\s.]\.) (?=\S)/);

export interface TextOptions {
  language: Language;
  screen: Pick<Screen, "style">;
}

/** What a search of the source has added to a report. The edit itself is given only if asked for. */
export function evidenceText(
  { failures }: Report,
  { language, screen, showsRepair }: TextOptions & { showsRepair?: boolean | undefined },
): string[] {
  const offer = {
    en: "To see the edit, add --show-repair.",
    ko: "어떻게 고치는지 보려면 --show-repair를 붙이세요.",
  };
  return failures.flatMap(evidenceOf).flatMap((evidence) => {
    const isRepair = "diff" in evidence;
    const code =
      isRepair && showsRepair
        ? evidence.diff
        : evidence.lines.map(({ line, code }) => `${line} | ${code}`).join("\n");
    return section(screen.style("route", HEADINGS[isRepair ? "repair" : "slowness"][language]), [
      ...sentences(evidence.message[language]),
      "",
      ...excerpt(code, 0, MAX_COMPILER_LINES).lines.map((line) => `  ${line}`),
      ...(isRepair && !showsRepair ? ["", offer[language]] : []),
    ]);
  });
}

/** The report as lines that are safe to send to a terminal. */
export function reportText(report: Report, { language, screen }: TextOptions): string[] {
  const say = (wording: Wording): string => wording[language];
  const titled = (title: string, lines: readonly string[]): string[] =>
    section(screen.style("route", title), lines);
  const quoted = ({ lines, more }: Excerpt): string[] => [
    ...(lines.length > 0 ? lines : [say(HEADINGS.nothing)]),
    ...(more > 0 ? [say({ en: `… ${counted(more, "more line")}`, ko: `… ${more}줄 더` })] : []),
  ];
  const hints = (heading: Wording, all: readonly Hint[]): string[] =>
    titled(
      say(heading),
      all.flatMap(({ message }, at) => [...(at > 0 ? [""] : []), ...sentences(say(message))]),
    );

  function failureLines(failure: Failure, at: number): string[] {
    const { input, errors, complaint, mistakes, pattern, name, count } = failure;
    const { fromLine, expected, actual } = excerpts(failure);
    const from =
      fromLine > 1 ? say({ en: ` (from line ${fromLine})`, ko: ` (${fromLine}번째 줄부터)` }) : "";
    const { en, ko } = VERDICTS[failure.verdict];
    const title = say({
      en: `${at + 1}. ${en} on ${counted(count, "case")}`,
      ko: `${at + 1}. ${ko}: ${count}개 케이스`,
    });
    const origin = say({ en: "first failed on", ko: "처음 실패한 입력:" });
    const drawing = failure.drawing.flatMap((picture, index) => [
      ...(index > 0 ? [""] : []),
      ...pictureText(picture, language, screen.style),
    ]);
    return [
      ...(report.failures.length > 1 ? ["", screen.style("alert", title)] : []),
      ...titled(
        say(HEADINGS.input) + (name === undefined ? "" : ` (${origin} ${printable(name)})`),
        isBigInput(input)
          ? [...excerpt(input, 0, 1).lines, say(HEADINGS.tooBig)]
          : safeLines(input),
      ),
      ...titled(say(HEADINGS.expected) + from, quoted(expected)),
      ...titled(say(HEADINGS.actual) + from, quoted(actual)),
      ...titled(say(HEADINGS.complaint), complaint ? sentences(say(complaint)) : []),
      ...titled(say(HEADINGS.errors), errors.trim() ? quoted(excerpt(errors)) : []),
      ...titled(say(HEADINGS.drawing), drawing),
      ...hints(
        HEADINGS.mistakes,
        mistakes.filter(({ isElsewhere }) => !isElsewhere),
      ),
      ...hints(
        HEADINGS.elsewhere,
        mistakes.filter(({ isElsewhere }) => isElsewhere),
      ),
      ...hints(HEADINGS.pattern, pattern ? [pattern] : []),
    ];
  }

  const { verdict, compilerOutput, cause, reason } = report;
  const first = say(headline(report));
  return [
    verdict === "no-failure" ? first : screen.style("alert", first),
    ...(compilerOutput ? ["", ...quoted(excerpt(compilerOutput, 0, MAX_COMPILER_LINES))] : []),
    ...hints(HEADINGS.mistakes, cause ? [cause] : []),
    ...(reason ? ["", ...sentences(say(reason))] : []),
    ...report.failures.flatMap(failureLines),
    ...hints(HEADINGS.warnings, report.warnings),
  ];
}
