import { printable } from "@gridwave/formats/text";
import type { Case, Limits, Problem } from "../engine/problem";
import { readCase } from "../engine/read-case";
import { Suite } from "../engine/suite";
import type { Language } from "../wording";
import { safeLines, section, sentences } from "./text";
import { HEADINGS } from "./words";

interface ProblemDescription {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly statement: { readonly task: string; readonly input?: string; readonly output?: string };
  readonly rules: readonly string[];
  readonly limits: Limits;
  readonly samples: readonly { readonly input: string; readonly output: string }[];
}

/** A problem that has none is shown by its first small case. */
async function samplesOf(problem: Problem): Promise<Case[]> {
  if (problem.samples.length > 0)
    return Promise.all(problem.samples.map((input) => readCase(problem, input)));
  for (const pending of Suite.of(problem, 0).cases(["small"])) {
    const given = await pending;
    if (given) return [given];
  }
  return [];
}

/** What a learner is told of a problem, in one language. */
export async function describeProblem(
  problem: Problem,
  language: Language,
): Promise<ProblemDescription> {
  const { id, name, title, statement, limits } = problem;
  const samples = await samplesOf(problem);
  return {
    id,
    name,
    title: title[language],
    statement: {
      task: statement.task[language],
      input: statement.input?.[language],
      output: statement.output?.[language],
    },
    rules: problem.input.rules.map((rule) => rule[language]),
    limits,
    samples: samples.map(({ input, expected }) => ({ input, output: expected })),
  };
}

export function problemText(description: ProblemDescription, language: Language): string[] {
  const { id, name, title, statement, rules, limits, samples } = description;
  const unit = { en: " s", ko: "초" }[language];
  const linesOf = (text = ""): string[] => (text ? safeLines(text) : []);
  const prose = (text?: string): string[] => linesOf(text).flatMap(sentences);
  return [
    printable(id === name ? title : `${id} ${name}: ${title}`),
    ...(statement.task ? ["", ...prose(statement.task)] : []),
    ...section(HEADINGS.input[language], prose(statement.input)),
    ...section(HEADINGS.output[language], prose(statement.output)),
    ...section(HEADINGS.limits[language], [
      ...rules.map(printable),
      `${limits.seconds}${unit}, ${limits.megabytes} MB`,
    ]),
    ...section(HEADINGS.sampleInput[language], linesOf(samples[0]?.input)),
    ...section(HEADINGS.sampleOutput[language], linesOf(samples[0]?.output)),
  ];
}
