import { textOf } from "../src/engine/case";
import { checkProgram } from "../src/engine/check";
import { MODEL_SIZE } from "../src/engine/model";
import { exerciseCase } from "../src/engine/read-case";
import { generate, suiteCases } from "../src/engine/suite";
import { readWhole } from "../src/input/input";
import { Ending } from "../src/plain/endings";

/** A function from input to output, or to the details of a run, as the judge sees a program. */
export const asProgram = (answer, more = {}) => ({
  concurrency: 2,
  async run(input, options) {
    const result = await answer(input, options);
    return {
      ending: "exited",
      output: "",
      errors: "",
      seconds: 0,
      ...(typeof result === "string" ? { output: result } : result),
    };
  },
  ...more,
});

export const questionOf = (exercise, input) => readWhole(exercise.input, input, exercise.id);

/** A program that has these habits. Past the size of models it is right, unless they make it slow. */
export const withHabits = (exercise, habits, most = MODEL_SIZE) =>
  asProgram((input) => {
    const question = questionOf(exercise, input);
    if (exercise.input.size(question) > most) return exerciseCase(exercise, input).expected;
    try {
      return textOf(exercise.plain(question, habits));
    } catch (error) {
      if (!(error instanceof Ending)) throw error;
      return { ending: error.kind === "stall" ? "time-limit" : "runtime-error" };
    }
  });

/** The exercise without its large cases. */
export const quickly = (exercise) => ({
  ...exercise,
  largest: [],
  mistakes: exercise.mistakes.filter(({ slow }) => !slow?.on || slow.on[1] < 100),
});

/** Deadlines that no machine is too slow for. */
export const UNHURRIED = { shrinking: 1e6, diagnosis: 1e6, fitting: 1e6 };

/** The mistakes that are named in a program whose every line of output is `word`. */
export async function namedInConstant(exercise, word) {
  const program = asProgram((input) => exerciseCase(exercise, input).expected.replace(/.+/g, word));
  const { failures } = await checkProgram(quickly(exercise), program, {
    seed: 1,
    deadlines: UNHURRIED,
  });
  return failures[0].mistakes;
}

/** The cases of a check short of its largest, and the least of each shape. */
export async function smallCasesOf(quick) {
  const least = Object.keys(quick.shapes).flatMap((shape) =>
    [0, 1, 2, 3].map((seed) => ({ shape, seed, size: quick.size.least + (seed % 2) })),
  );
  return Promise.all([
    ...(await suiteCases(quick, 1, 1)),
    ...least.map((recipe) => generate(quick, recipe)),
  ]);
}

/** The failures of a program that has one variant of a mistake. */
export async function failuresWith(quick, { slow }, habits, deadlines) {
  // The case against a slow mistake comes late in a check, so it is tried alone.
  const [shape, size] = slow?.on ?? [];
  const only = slow && [await generate(quick, { shape, size, seed: 1 })];
  const program = withHabits(quick, habits, slow ? Infinity : MODEL_SIZE);
  return (await checkProgram(quick, program, { seed: 1, only, deadlines })).failures;
}
