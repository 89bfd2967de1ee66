import { textOf } from "../src/engine/case";
import { MODEL_SIZE } from "../src/engine/model";
import { exerciseCase } from "../src/engine/read-case";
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
