import type { Wording } from "../wording";
import { type Axis, type Cut, lengthOf, shorter, spans } from "./cuts";
import {
  type Bound,
  type Breach,
  between,
  type Condition,
  type FieldsOf,
  firstOutside,
  type Layout,
  type Names,
  type Part,
  type Turn,
} from "./part";
import { Reader } from "./reader";

/** All that the judge needs to know of an exercise's input, from one description of it. */
export interface Input<Question> {
  readonly layout: readonly Layout[];
  readonly rules: readonly Wording[];
  /** Throws an `InputError` at the first fault or broken rule. */
  read(reader: Reader): Question;
  print(question: Question): string;
  brokenRule(question: Question): Wording | undefined;
  bounds(question: Question): Iterable<Bound>;
  /** About how many cells, vertices and edges, or positions a question has. The default is its length. */
  size?(question: Question): number;
  /** Simpler questions, boldest first. Some may break the rules. */
  simpler(question: Question): Iterable<Question>;
  /** The question seen another way round. It may break the rules. */
  turned(question: Question, turn: Turn): Question;
}

/** The question in a text, which must hold nothing else. A message calls its problem `problem`. */
export function readWhole<Question>(
  input: Input<Question>,
  text: string,
  problem: string,
): Question {
  const reader = new Reader(text, problem);
  const question = input.read(reader);
  reader.end();
  return question;
}

interface RecordInput<Question> extends Required<Input<Question>> {
  /** @param known Fields of earlier lines that its parts rely on. */
  read(reader: Reader, known?: object): Question;
  cut(question: Question, cut: Cut): Question;
  /** The same input with one more rule. It is tested only when those before it hold. */
  where(rule: Wording, holds: (question: Question) => boolean): RecordInput<Question>;
}

type AnyPart = Part<object, object>;

const AXES: readonly Axis[] = ["levels", "rows", "cols", "vertexCount"];
/** Up to this side, a square may lose a row and a column of different numbers. */
const SMALL_SQUARE = 12;

/**
 * One case: its parts in the order of its lines. A question has the fields of all of them.
 *
 * @example
 * record(line(size("rows", "N", 1, 9), size("cols", "M", 1, 9)), packedGrid("01"))
 * // reads "1 2\n01\n" as { rows: 1, cols: 2, values: Int32Array [0, 1] }
 */
export function record<const Parts extends readonly AnyPart[]>(
  ...parts: Parts
): RecordInput<FieldsOf<Parts> & object> {
  return recordOf(parts, []);
}

function recordOf<Question extends object>(
  parts: readonly AnyPart[],
  conditions: readonly Condition<Question>[],
): RecordInput<Question> {
  const names: Names = Object.assign({}, ...parts.map((part) => part.names));
  const axes = AXES.filter((axis) => axis in names);
  const sizes = [...axes, ...parts.flatMap((part) => part.sizes ?? [])];
  const descriptions = parts.map((part) => part.describe(names));
  const extent = (question: Question, axis: string): number =>
    Reflect.get(question, axis) as number;
  const breachOf = (part: AnyPart, question: object): Breach | undefined =>
    firstOutside(part.bounds(question)) ?? part.breach?.(question);
  const unmet = (question: Question): Wording | undefined =>
    conditions.find(({ holds }) => !holds(question))?.rule;

  function cuts(question: Question): Cut[] {
    const isSquare = "rows" in names && names.rows === names.cols;
    const side = extent(question, "rows");
    const shares = sizes
      .filter((axis) => !isSquare || axis !== "cols")
      .flatMap((axis) =>
        Array.from(spans(extent(question, axis)), (span) => ({
          cut: isSquare ? { rows: span, cols: span } : { [axis]: span },
          share: lengthOf(span) / extent(question, axis),
        })),
      );
    const all: Cut[] = shares.sort((a, b) => b.share - a.share).map(({ cut }) => cut);
    for (let cell = 0; isSquare && side <= SMALL_SQUARE && cell < side * side; cell++) {
      const [row, col] = [Math.floor(cell / side), cell % side];
      if (row !== col) all.push({ rows: [row, row + 1], cols: [col, col + 1] });
    }
    return all;
  }

  function without(question: Question, cut: Cut): Question {
    const left = sizes.map((axis) => [axis, extent(question, axis) - lengthOf(cut[axis])]);
    const fields = parts.map((part) => part.cut?.(question, cut));
    return Object.assign({ ...question }, Object.fromEntries(left), ...fields);
  }

  return {
    layout: descriptions.map(({ layout }) => layout),
    rules: [...descriptions.flatMap(({ rules }) => rules), ...conditions.map(({ rule }) => rule)],
    where: (rule, holds) => recordOf(parts, [...conditions, { rule, holds }]),

    read(reader, known = {}) {
      const question = { ...known } as Question;
      for (const part of parts) {
        const first = reader.lineNumbers.length;
        Object.assign(question, part.read(reader, question));
        const breach = breachOf(part, question);
        if (breach)
          throw reader.breach(breach.rule, reader.lineNumbers[first + (breach.line ?? 0)]);
      }
      const rule = unmet(question);
      if (rule) throw reader.breach(rule);
      return question;
    },

    print: (question) => parts.map((part) => part.print(question)).join(""),

    brokenRule(question) {
      for (const part of parts) {
        const breach = breachOf(part, question);
        if (breach) return breach.rule;
      }
      return unmet(question);
    },

    *bounds(question) {
      for (const part of parts) yield* part.bounds(question);
    },

    size: (question) =>
      parts.reduce(
        (sum, part) => sum + (part.size?.(question) ?? 0),
        axes.reduce((product, axis) => product * extent(question, axis), 1),
      ),

    cut: without,

    *simpler(question) {
      for (const cut of cuts(question)) yield without(question, cut);
      for (const part of parts) {
        for (const fields of part.simpler?.(question) ?? []) yield { ...question, ...fields };
      }
    },

    turned(question, turn) {
      const swapped = turn === "transposed" &&
        "rows" in names && { rows: extent(question, "cols"), cols: extent(question, "rows") };
      const fields = parts.map((part) => part.turn?.(question, turn));
      return Object.assign({ ...question }, swapped, ...fields);
    },
  };
}

/** Several cases: after a line with their `count`, or `until` a line that ends them. */
export function cases<Question>(
  each: RecordInput<Question>,
  extent: { count: string; most?: number } | { until: string },
): Input<readonly Question[]> {
  const { count: name, most = Infinity } = "count" in extent ? extent : { count: "cases" };
  const until = "until" in extent ? extent.until : undefined;
  const bound = (value: number): Bound => ({ name, value, least: 1, most });
  const layout = [...each.layout];

  return {
    layout: [
      until ? { kind: "cases", until, each: layout } : { kind: "cases", count: name, each: layout },
    ],
    rules: until ? each.rules : [between(1, name, most), ...each.rules],

    read(reader) {
      const questions: Question[] = [];
      const [count] = until ? [Infinity] : reader.numbers(1, [name]);
      const breach = firstOutside([bound(until && reader.peek().join(" ") === until ? 0 : count)]);
      if (breach) throw reader.breach(breach.rule, reader.lineNumbers.at(-1));
      while (until ? reader.peek().join(" ") !== until : questions.length < count)
        questions.push(each.read(reader));
      if (until) reader.words();
      return questions;
    },

    print(questions) {
      const body = questions.map(each.print).join("");
      return until ? `${body}${until}\n` : `${questions.length}\n${body}`;
    },

    brokenRule: (questions) =>
      firstOutside([bound(questions.length)])?.rule ?? questions.map(each.brokenRule).find(Boolean),

    *bounds(questions) {
      yield bound(questions.length);
      for (const question of questions) yield* each.bounds(question);
    },

    size: (questions) => questions.reduce((sum, question) => sum + each.size(question), 0),

    *simpler(questions) {
      yield* shorter(questions);
      for (const [at, question] of questions.entries()) {
        for (const simpler of each.simpler(question)) yield questions.with(at, simpler);
      }
    },

    turned: (questions, turn) => questions.map((question) => each.turned(question, turn)),
  };
}
