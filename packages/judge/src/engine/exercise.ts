import type { Board } from "../replay/board";
import type { Hint, Wording } from "../wording";
import type { Printed, Problem, SizedShape } from "./problem";
import type { Program } from "./program";

/** A run that ended normally, with the numbers and words of both outputs. */
export interface SeenRun {
  readonly question: unknown;
  readonly wanted: readonly string[];
  readonly printed: readonly string[];
  readonly isRight: boolean;
}

/** A known way of getting an exercise wrong. */
export interface Mistake<Habits> extends Hint {
  /** The habits of programs with this mistake alone. Details such as the order of moves make several. */
  readonly habits?: readonly Habits[];
  /** Rules it out for a program's language or source. It never rules one in. */
  readonly isPossible?: (program: Pick<Program, "language" | "source">) => boolean;
  /** Knows it by its signs, in a program whose details no model has. Used if no model fits. */
  readonly signs?: (runs: readonly SeenRun[]) => boolean;
  /** For a mistake that shows only as slowness: how to tell it from the others. */
  readonly slow?: {
    /** It does not finish this input, though a program with only a later mistake in the list does. */
    readonly on?: SizedShape;
    /** It does finish this one, so a program that does not is slow for another reason. */
    readonly notOn?: SizedShape;
    /** It is known only by this, in the line that its runs show to take the time. */
    readonly clue?: RegExp;
  };
}

/** A problem that answers at once, and has models of the programs that get it wrong. */
export interface Exercise<Question = unknown, Habits extends object = object>
  extends Problem<Question> {
  readonly statement: Required<Problem["statement"]>;
  /** Tiny inputs at the edges of the rules. Those that show a mistake are found, not typed. */
  readonly corners: readonly string[];
  /** The right output, by way of `@gridwave/core`. */
  answer(question: Question): Printed;
  checker?(question: Question, output: string, expected: string): Wording | undefined;
  /** What a learner's program with these habits prints. With none, the right output. */
  plain(question: Question, habits: Habits): Printed;
  /** What `plain` is watched on. Of an input with several cases, it is given one. */
  board(question: Question extends readonly (infer One)[] ? One : Question): Board;
  /** The deepest first: a program with several is told of them in this order. */
  readonly mistakes: readonly Mistake<Habits>[];
}

export const hasModels = (problem: Problem): problem is Exercise => "plain" in problem;

/** Types an exercise's functions from its `input`, and its mistakes from its `plain`. */
export function defineExercise<Question, Habits extends object>(
  exercise: Pick<Exercise<Question, Habits>, "input" | "plain"> &
    NoInfer<Omit<Exercise<Question, Habits>, "input" | "plain">>,
): Exercise {
  return exercise;
}
