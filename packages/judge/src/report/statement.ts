import { readCase, tidy } from "../engine/case";
import type { Exercise, Limits } from "../engine/exercise";
import type { Language } from "../wording";
import { section, sentences } from "./text";
import { HEADINGS } from "./words";

export interface ExerciseDescription {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly statement: { readonly task: string; readonly input: string; readonly output: string };
  readonly rules: readonly string[];
  readonly limits: Limits;
  readonly samples: readonly { readonly input: string; readonly output: string }[];
}

/** What a learner is told of an exercise, in one language. */
export function describeExercise(exercise: Exercise, language: Language): ExerciseDescription {
  const { id, name, title, statement, limits } = exercise;
  return {
    id,
    name,
    title: title[language],
    statement: {
      task: statement.task[language],
      input: statement.input[language],
      output: statement.output[language],
    },
    rules: exercise.input.rules.map((rule) => rule[language]),
    limits,
    samples: exercise.samples.map((input) => ({
      input,
      output: readCase(exercise, input).expected,
    })),
  };
}

export function exerciseText(exercise: Exercise, language: Language): string[] {
  const { id, name, title, statement, rules, limits, samples } = describeExercise(
    exercise,
    language,
  );
  const unit = { en: " s", ko: "초" }[language];
  const linesOf = (text: string): string[] => tidy(text).split("\n");
  return [
    `${id} ${name}: ${title}`,
    "",
    ...sentences(statement.task),
    ...section(HEADINGS.input[language], sentences(statement.input)),
    ...section(HEADINGS.output[language], sentences(statement.output)),
    ...section(HEADINGS.limits[language], [
      ...rules,
      `${limits.seconds}${unit}, ${limits.megabytes} MB`,
    ]),
    ...section(HEADINGS.sampleInput[language], linesOf(samples[0].input)),
    ...section(HEADINGS.sampleOutput[language], linesOf(samples[0].output)),
  ];
}
