import type { ProblemName } from "@gridwave/formats/problems";
import type { Input } from "../input";
import { InputError } from "../input/reader";
import type { Random } from "../random";
import type { Picture } from "../report/pictures";
import type { Wording } from "../wording";

type Awaitable<Value> = Value | Promise<Value>;

/** An output: one line, or a list of them. */
export type Printed = string | number | readonly (string | number)[];

/** A shape's name, which may end in `-transposed` or `-mirrored`, and its size. */
export type SizedShape = readonly [shape: string, size: number];

/** All that it takes to make a case again. */
export interface Recipe {
  readonly shape: string;
  readonly seed: number;
  readonly size?: number;
}

/** An input, as yet without its answer. */
export interface Unsolved {
  readonly question: unknown;
  readonly size: number;
  readonly input: string;
  /** What its author calls it. */
  readonly name?: string;
  readonly recipe?: Recipe;
}

/** An input with its right output. */
export interface Case extends Unsolved {
  readonly expected: string;
  /** The seconds that it took to find that output. */
  readonly effort?: number;
}

/** A case on its way. It comes to nothing if the validator refuses it. */
export type PendingCase = Awaitable<Case | undefined>;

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

/** Cases that come whole from elsewhere: one small or large case, or a random one for each seed. */
export interface Supply {
  readonly name: string;
  readonly kind: "small" | "large" | "random";
  /** Nothing if this seed has no case. */
  make(seed: number): Promise<Case | undefined>;
}

/** What a program is checked against: a built-in exercise, or someone's folder. */
export interface Problem<Question = unknown> {
  /** Its number on the judge that set it, or its folder's name. */
  readonly id: string;
  readonly name: string;
  readonly title: Wording;
  readonly statement: {
    readonly task: Wording;
    readonly input?: Wording;
    readonly output?: Wording;
  };
  /** As first set, before any allowance for a slow language. */
  readonly limits: Limits;
  /** The solver that reads the same text, if there is one. */
  readonly solver?: ProblemName;
  readonly input: Input<Question>;
  /** The rule that a text breaks, beyond those of `input`. */
  validator?(input: string): Promise<Wording | undefined>;
  answer(question: Question): Awaitable<Printed>;
  /** Where several outputs are right: what is wrong with this one, if anything. */
  checker?(question: Question, output: string, expected: string): Awaitable<Wording | undefined>;
  readonly samples: readonly string[];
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
  readonly largest: readonly SizedShape[];
  /** About the most moves that a plain right program tries, where that can be many millions. */
  work?(question: Question): number;
  /** The megabytes to allow, where a plain right program needs more than the usual allowance. */
  readonly memory?: number;
  readonly supplies?: readonly Supply[];
  readonly traits?: readonly Trait<Question>[];
  /** The right answer, for a small question. */
  draw?(question: Question): Picture[];
}

/** A fault of the problem itself, such as a right program that crashes. It is no verdict on anyone. */
export class BrokenProblem extends InputError {}
