import type { ProblemName } from "@gridwave/formats/problems";
import type { Input } from "../input";
import type { Random } from "../random";
import type { Picture } from "../report/report";
import type { Hint, Wording } from "../wording";

/** An output: one line, or a list of them. */
export type Printed = string | number | readonly (string | number)[];

/** A shape's name, which may end in `-transposed` or `-mirrored`, and its size. */
export type Sized = readonly [shape: string, size: number];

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
  /** Knows it by its signs, in a program whose details no model has. Used if no model fits. */
  readonly signs?: (runs: readonly SeenRun[], source: string) => boolean;
  /** For a mistake that shows only as slowness: how to tell it from the others. */
  readonly slow?: {
    /** It does not finish this input, though a program with only a later mistake in the list does. */
    readonly on?: Sized;
    /** It does finish this one, so a program that does not is slow for another reason. */
    readonly notOn?: Sized;
    /** Its source matches this. */
    readonly clue?: RegExp;
  };
}

/** A property of a case, for saying that a program "failed only when …". */
export interface Trait<Question> {
  readonly id: string;
  readonly when: Wording;
  readonly advice?: Wording;
  holds(question: Question, expected: string): boolean;
}

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Exercise<Question = unknown, Habits extends object = object> {
  /** Its number on the judge that set it. */
  readonly id: string;
  readonly name: string;
  readonly title: Wording;
  readonly statement: { readonly task: Wording; readonly input: Wording; readonly output: Wording };
  /** As first set, before any allowance for a slow language. */
  readonly limits: Limits;
  /** The solver that reads the same text, if there is one. */
  readonly solver?: ProblemName;
  readonly input: Input<Question>;
  readonly samples: readonly string[];
  /** Tiny inputs at the edges of the rules. Those that show a mistake are found, not typed. */
  readonly corners: readonly string[];
  /** The right output, by way of `@gridwave/core`. */
  answer(question: Question): Printed;
  /** What a learner's program with these habits prints. With none, the right output. */
  plain(question: Question, habits: Habits): Printed;
  /** Where several outputs are right: what is wrong with this one, if anything. */
  checker?(question: Question, output: string, expected: string): Wording | undefined;
  /** What a shape's size counts, its span, and how far the small cases go: by default to 8. */
  readonly size: {
    readonly unit: string;
    readonly least: number;
    readonly most: number;
    readonly small?: number;
  };
  /** Kinds of input. Each keeps to the rules at every size. The first is the default of `gen`. */
  readonly shapes: Readonly<Record<string, (random: Random, size: number) => Question>>;
  /** The cases to end with. */
  readonly largest: readonly Sized[];
  /** The deepest first: a program with several is told of them in this order. */
  readonly mistakes: readonly Mistake<Habits>[];
  readonly traits: readonly Trait<Question>[];
  /** The right answer, for a small question. */
  draw?(question: Question): Picture[];
}

/** Types an exercise's functions from its `input`, and its mistakes from its `plain`. */
export function defineExercise<Question, Habits extends object>(
  exercise: Pick<Exercise<Question, Habits>, "input" | "plain"> &
    NoInfer<Omit<Exercise<Question, Habits>, "input" | "plain">>,
): Exercise {
  return exercise;
}
