import { verbatim, type Wording } from "../wording";
import type { Axis, Cut } from "./cuts";
import type { Reader } from "./reader";

/** How an input is laid out: enough to write a program that reads it. Names are the statement's. */
export type Layout =
  | { kind: "numbers"; names: string[] }
  | {
      kind: "grid";
      name: string;
      levels?: string;
      rows: string;
      cols: string;
      /** Digits and letters have nothing between them. */
      cells: "spaced" | "digits" | "letters";
      blankAfterLevel: boolean;
    }
  | { kind: "list"; name: string; count: string; names: string[] }
  | { kind: "cases"; count: string; each: Layout[] }
  /** The line `until` stands where the first line of another case would. */
  | { kind: "cases"; until: string; each: Layout[] };

/** Rows swapped with columns, or every axis reversed. */
export type Turn = "transposed" | "mirrored";

export const TURNS: readonly Turn[] = ["transposed", "mirrored"];

/** The statement's name for each size, and for the length of the list. */
export type Names = Record<Axis | "count", string>;

/** A number in an input, and the limits on it. */
export interface Bound {
  readonly name: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  /** Which of its part's lines it is on, from 0. */
  readonly line?: number;
}

/** A rule beyond the limits on numbers. */
export interface Condition<Subject> {
  readonly rule: Wording;
  holds(subject: Subject): boolean;
}

export interface Breach {
  readonly rule: Wording;
  readonly line?: number;
}

/** Some lines of an input. They give a question the fields `Own`, and rely on its `Sizes`. */
export interface Part<Own, Sizes = object> {
  readonly names?: Partial<Names>;
  /** Those of its fields that are sizes, and so can be cut, though they are no axis. */
  readonly sizes?: readonly string[];
  describe(names: Names): { layout: Layout; rules: Wording[] };
  read(reader: Reader, sizes: Sizes): Own;
  print(question: Own & Sizes): string;
  bounds(question: Own & Sizes): Iterable<Bound>;
  /** The first broken rule that is not a bound. */
  breach?(question: Own & Sizes): Breach | undefined;
  /** What it adds to the size of a question, beyond the product of the axes. */
  size?(question: Own & Sizes): number;
  /** Its fields after a cut. `question` is as it was before. */
  cut?(question: Own & Sizes, cut: Cut): Partial<Own>;
  turn?(question: Own & Sizes, turn: Turn): Partial<Own>;
  /** Simpler values for its fields, boldest first. */
  simpler?(question: Own & Sizes): Iterable<Partial<Own>>;
}

/** The fields of all of some parts. */
export type FieldsOf<Parts extends readonly unknown[]> = Parts extends readonly [
  { read(...given: never[]): infer Own },
  ...infer Rest,
]
  ? Own & FieldsOf<Rest>
  : unknown;

export const between = (least: number | string, name: string, most: number | string): Wording =>
  verbatim(most === Infinity ? `${name} ≥ ${least}` : `${least} ≤ ${name} ≤ ${most}`);

export function firstOutside(bounds: Iterable<Bound>): Breach | undefined {
  for (const { name, value, least, most, line } of bounds) {
    if (value >= least && value <= most) continue;
    const { en: span } = between(least, name, most);
    const rule = {
      en: `expected ${span}, found ${value}`,
      ko: `${span} 범위여야 하는데 값이 ${value}입니다`,
    };
    return { rule, line };
  }
  return undefined;
}

/** An object of one field. TypeScript would widen a computed key to any string. */
export function fieldOf<Field extends string, Value>(
  field: Field,
  value: Value,
): Record<Field, Value> {
  return { [field]: value } as Record<Field, Value>;
}
