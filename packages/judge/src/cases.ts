import { GridwaveError } from "@gridwave/core";
import { mismatch } from "@gridwave/core/checks";
import {
  type Answers,
  type ProblemName,
  problems,
  type Questions,
} from "@gridwave/formats/problems";
import type { Exercise } from "./exercise";
import { Random } from "./random";

/** An input with its right answer. */
export interface Case<Name extends ProblemName = ProblemName> {
  readonly question: Questions[Name];
  readonly answer: Answers[Name];
  readonly input: string;
  readonly expected: string;
}

/** All that it takes to make a case again: the arguments of `gridwave gen`. */
export interface Recipe {
  readonly shape: string;
  readonly seed: number;
  readonly size?: number;
}

export function caseOf<Name extends ProblemName>(
  { problem: name }: Exercise<Name>,
  question: Questions[Name],
): Case<Name> {
  const problem = problems[name];
  // Nothing within the judge's limits can spend a default budget.
  const answer = problem.solve(question) as Answers[Name];
  return {
    question,
    answer,
    input: problem.print(question),
    expected: [...problem.printAnswer(question, answer)].join(""),
  };
}

/** A case from a user's text, which must keep to the judge's limits. */
export function readCase<Name extends ProblemName>(
  exercise: Exercise<Name>,
  text: string,
): Case<Name> {
  const question = problems[exercise.problem].parse(text);
  const rule = exercise.brokenRule(question);
  if (rule)
    throw new GridwaveError(
      "bad-input",
      `this input is outside the limits of ${exercise.id}, which has ${rule}`,
    );
  return caseOf(exercise, question);
}

export function shapeNames<Name extends ProblemName>(exercise: Exercise<Name>): string[] {
  return [...Object.keys(exercise.shapes), "sample", "minimal"];
}

/** For the shapes `sample` and `minimal`, which are lists, the seed picks one. */
export function generate<Name extends ProblemName>(
  exercise: Exercise<Name>,
  { shape, seed, size }: Recipe,
): Case<Name> {
  if (shape === "sample" || shape === "minimal") {
    if (size !== undefined)
      throw new GridwaveError(
        "bad-option",
        `the shape ${shape} has no size; the seed picks from a list`,
      );
    const list = shape === "sample" ? exercise.samples : exercise.minimal;
    return readCase(exercise, list[seed % list.length]);
  }
  if (!Object.hasOwn(exercise.shapes, shape)) {
    throw mismatch("bad-option", "shape", `one of ${shapeNames(exercise).join(", ")}`, shape);
  }
  const { unit, least, most } = exercise.size;
  const chosen = size ?? least + 5;
  if (chosen < least || chosen > most)
    throw mismatch("out-of-range", "size", `a ${unit} from ${least} to ${most}`, size);
  return caseOf(exercise, exercise.shapes[shape](new Random(seed), chosen));
}

const SMALL_CASES = 60;
const MEDIUM_SIZES = [12, 20, 35, 50];

/** The cases of a check, smallest first, so that the first failure needs little shrinking. */
export function suiteOf<Name extends ProblemName>(
  exercise: Exercise<Name>,
  seed: number,
): Recipe[] {
  const random = new Random(seed);
  const shapes = Object.keys(exercise.shapes);
  const { least } = exercise.size;
  const drawn = (shape: string, size: number): Recipe => ({
    shape,
    size,
    seed: random.int(0, 999_999),
  });
  const smallSize = (at: number): number => Math.max(3, least) + Math.floor((6 * at) / SMALL_CASES);
  return [
    ...exercise.minimal.map((_, index) => ({ shape: "minimal", seed: index })),
    ...exercise.samples.map((_, index) => ({ shape: "sample", seed: index })),
    ...Array.from({ length: SMALL_CASES }, (_, at) =>
      drawn(shapes[at % shapes.length], smallSize(at)),
    ),
    ...MEDIUM_SIZES.flatMap((size) =>
      random
        .shuffle([...shapes])
        .slice(0, 3)
        .map((shape) => drawn(shape, size)),
    ),
    ...exercise.largest.map(([shape, size]) => drawn(shape, size)),
  ];
}
