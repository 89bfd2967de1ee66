import { drawings, printable, type Screen } from "@gridwave/formats/paint";
import { counted, type ProblemName } from "@gridwave/formats/problems";
import type { Outcome } from "./check";
import type { Exercise, Language } from "./exercise";
import { type Trial, tidy } from "./trial";

interface ReportOptions {
  language: Language;
  seed: number;
  screen: Screen;
  /** Where the failing input was saved, if it was. */
  savedAs?: string;
}

const ENGLISH = {
  "wrong-answer": "Wrong answer",
  "time-limit": "Time limit exceeded",
  "memory-limit": "Memory limit exceeded",
  "output-limit": "Output limit exceeded",
  "runtime-error": "Runtime error",
  passed: (cases: number, seconds: string, seed: number): string =>
    `no failure in ${counted(cases, "case")} (slowest ${seconds} s, seed ${seed}). That is evidence, not proof.`,
  failed: (verdict: string, cases: number, seed: number): string =>
    `${verdict} on case ${cases} (seed ${seed})`,
  input: "Input",
  expected: "Expected",
  actual: "Your output",
  errors: "Your program's errors",
  route: "The right answer",
  hint: "Likely cause",
  pattern: "What the runs show",
  nothing: "(nothing)",
  tooBig: "(too big to show)",
  more: (lines: number): string => `… ${counted(lines, "more line")}`,
  fromLine: (line: number): string => `from line ${line}`,
  saved: (file: string): string =>
    `The input is saved as ${file}. After a fix, try it again with --input.`,
  save: "To keep this input, add --save-input FILE. After a fix, try it again with --input FILE.",
  first: "The case that failed first:",
};

const WORDS: Record<Language, typeof ENGLISH> = {
  en: ENGLISH,
  ko: {
    "wrong-answer": "틀렸습니다",
    "time-limit": "시간 초과",
    "memory-limit": "메모리 초과",
    "output-limit": "출력 초과",
    "runtime-error": "런타임 에러",
    passed: (cases, seconds, seed) =>
      `${cases}개 케이스에서 틀린 곳을 찾지 못했습니다 (최장 ${seconds}초, 시드 ${seed}). 정답이라는 증명은 아닙니다.`,
    failed: (verdict, cases, seed) => `${verdict}: ${cases}번째 케이스 (시드 ${seed})`,
    input: "입력",
    expected: "정답",
    actual: "내 출력",
    errors: "오류 메시지",
    route: "정답 그림",
    hint: "짐작되는 원인",
    pattern: "실행 결과에서 보이는 규칙",
    nothing: "(없음)",
    tooBig: "(너무 커서 생략)",
    more: (lines) => `… ${lines}줄 더`,
    fromLine: (line) => `${line}번째 줄부터`,
    saved: (file) => `입력을 ${file} 파일에 저장했습니다. 고친 뒤 --input으로 다시 실행해 보세요.`,
    save: "이 입력을 저장하려면 --save-input 파일명을 붙이세요. 고친 뒤에는 --input 파일명으로 다시 실행할 수 있습니다.",
    first: "처음 실패한 케이스:",
  },
};

const MAX_LINES = 12;

/** Whether an input is too big to print. */
export function isBigInput(input: string): boolean {
  return input.length > 1200 || input.split("\n").length > 40;
}

export function report<Name extends ProblemName>(
  exercise: Exercise<Name>,
  outcome: Outcome<Name>,
  options: ReportOptions,
): string[] {
  const { language, seed, screen, savedAs } = options;
  const { casesRun, slowestSeconds, failure, recipe, diagnosis } = outcome;
  const words = WORDS[language];
  if (!failure || failure.verdict === "no-failure")
    return [words.passed(casesRun, slowestSeconds.toFixed(2), seed)];

  const section = (title: string, lines: readonly string[]): string[] => [
    "",
    screen.style("route", title),
    ...lines.map((line) => line && `  ${line}`),
  ];
  // A program's own text is cut to size and stripped of its power over the terminal.
  const excerpt = (text: string, skipped = 0): string[] => {
    const lines = tidy(text).split("\n").slice(skipped);
    const shown = lines
      .slice(0, MAX_LINES)
      .map(
        (line) =>
          printable(line.slice(0, 200).replaceAll("\t", "  ")) + (line.length > 200 ? "…" : ""),
      );
    if (lines.length > MAX_LINES) shown.push(words.more(lines.length - MAX_LINES));
    return lines.some(Boolean) ? shown : [words.nothing];
  };
  const skipped = linesAlike(failure);
  const from = skipped > 0 ? ` (${words.fromLine(skipped + 1)})` : "";
  const isBig = isBigInput(failure.input);
  const drawing = drawings[exercise.problem](failure.question, failure.answer, {
    ...screen,
    width: screen.width - 2,
  });

  return [
    screen.style("alert", words.failed(words[failure.verdict], casesRun, seed)),
    ...section(
      words.input,
      isBig ? [failure.input.split("\n", 1)[0], words.tooBig] : tidy(failure.input).split("\n"),
    ),
    ...section(words.expected + from, excerpt(failure.expected, skipped)),
    ...section(words.actual + from, excerpt(failure.run.output, skipped)),
    ...(failure.run.errors.trim() ? section(words.errors, excerpt(failure.run.errors)) : []),
    ...(isBig ? [] : section(words.route, drawing)),
    ...(diagnosis
      ? section(
          diagnosis.id ? words.hint : words.pattern,
          printable(diagnosis.message[language]).split(/(?<=\.) /),
        )
      : []),
    "",
    savedAs ? words.saved(printable(savedAs)) : words.save,
    ...(recipe?.size
      ? [
          `${words.first} gridwave gen ${exercise.id} --shape ${recipe.shape} --size ${recipe.size} --seed ${recipe.seed}`,
        ]
      : []),
  ];
}

/** How many lines to skip so that the first difference is in view. */
function linesAlike({ expected, run }: Trial): number {
  const printed = tidy(run.output).split("\n");
  const first = tidy(expected)
    .split("\n")
    .findIndex((line, at) => line !== printed[at]);
  return first < MAX_LINES ? 0 : first;
}
