import type { Cell, Size } from "@gridwave/core";
import { verbatim, type Wording } from "../wording";
import { afterCut, type Cut, isWithin, shorter } from "./cuts";
import { turnedCell } from "./numbers";
import { between, type Condition, fieldOf, type Names, type Part, type Turn } from "./part";

/** The two ends, counted from 0, and any weight. */
export type Edge = readonly [u: number, v: number, ...weight: number[]];

/** It covers the rows from `from.row` up to, but not including, `to.row`; and so for columns. */
export interface Rectangle {
  readonly from: Cell;
  readonly to: Cell;
}

/** What is on each line of a list. */
interface Items<Item, Sizes> {
  readonly names: string[];
  /** What each item must keep to, beyond its limits. */
  readonly condition?: Condition<Item>;
  /** Given if no item may repeat. Items with equal keys are the same. */
  readonly distinct?: { rule: Wording; key(item: Item): number };
  rules(names: Names): Wording[];
  limits(sizes: Sizes): (readonly [least: number, most: number])[];
  read(numbers: number[]): Item;
  print(item: Item): number[];
  /** The item after a cut, unless it goes with it. */
  cut(item: Item, cut: Cut): Item | undefined;
  turn(item: Item, sizes: Sizes, turn: Turn): Item;
}

/** More than any side or count of vertices, for making one key of two numbers. */
const STRIDE = 2 ** 26;

/** The same for an edge whichever way round it is given. */
export const edgeKey = ([u, v]: Edge): number => Math.min(u, v) * STRIDE + Math.max(u, v);

function list<Field extends string, Item, Sizes>(
  field: Field,
  items: Items<Item, Sizes>,
): Part<Record<Field, readonly Item[]>, Sizes & Record<Field, { length: number }>> {
  const { names, condition, distinct } = items;
  const listOf = (question: Record<Field, readonly Item[]>): readonly Item[] => question[field];
  return {
    describe: (all) => ({
      layout: { kind: "list", name: field, count: all.count, names },
      rules: [...items.rules(all), ...[condition, distinct].flatMap((more) => more?.rule ?? [])],
    }),
    read(reader, header) {
      const readItem = (): Item => items.read(reader.numbers(names.length, names));
      return fieldOf(field, Array.from({ length: header[field].length }, readItem));
    },
    print: (question) =>
      listOf(question)
        .map((item) => `${items.print(item).join(" ")}\n`)
        .join(""),

    bounds(question) {
      const lines = listOf(question).map(items.print);
      if (lines.length === 0) return [];
      return items.limits(question).flatMap(([least, most], at) => {
        let [low, high] = [0, 0];
        for (let line = 1; line < lines.length; line++) {
          if (lines[line][at] < lines[low][at]) low = line;
          if (lines[line][at] > lines[high][at]) high = line;
        }
        const name = names[at];
        return [low, high].map((line) => ({ name, value: lines[line][at], least, most, line }));
      });
    },

    breach(question) {
      const seen = new Set<number>();
      for (const [line, item] of listOf(question).entries()) {
        if (condition && !condition.holds(item)) return { rule: condition.rule, line };
        if (distinct && seen.add(distinct.key(item)).size <= line)
          return { rule: distinct.rule, line };
      }
      return undefined;
    },

    size: (question) => listOf(question).length,
    cut: (question, cut) =>
      fieldOf(
        field,
        listOf(question)
          .map((item) => items.cut(item, cut))
          .filter((item) => item !== undefined),
      ),
    turn(question, turn) {
      const turned = listOf(question).map((item) => items.turn(item, question, turn));
      return fieldOf(field, turn === "mirrored" ? turned.reverse() : turned);
    },
    *simpler(question) {
      for (const fewer of shorter(listOf(question))) yield fieldOf(field, fewer);
    },
  };
}

const cellAfter = ({ row, col }: Cell, cut: Cut): Cell => ({
  row: afterCut(row, cut.rows),
  col: afterCut(col, cut.cols),
});

/** Lines `X Y`: distinct cells, the column first, from 0. Its length is `count("points", …)`. */
export const points = (): Part<{ points: readonly Cell[] }, Size> =>
  list<"points", Cell, Size>("points", {
    names: ["X", "Y"],
    distinct: {
      rule: { en: "No position is given twice.", ko: "같은 위치는 두 번 주어지지 않습니다." },
      key: ({ row, col }) => row * STRIDE + col,
    },
    rules: ({ rows, cols }) => [between(0, "X", `${cols} − 1`), between(0, "Y", `${rows} − 1`)],
    limits: ({ rows, cols }) => [
      [0, cols - 1],
      [0, rows - 1],
    ],
    read: ([col, row]) => ({ row, col }),
    print: ({ row, col }) => [col, row],
    cut: (point, cut) =>
      isWithin(point.row, cut.rows) || isWithin(point.col, cut.cols)
        ? undefined
        : cellAfter(point, cut),
    turn: (point, size, turn) => turnedCell(size, point, turn),
  });

const hasArea = ({ from, to }: Rectangle): boolean => from.row < to.row && from.col < to.col;

/** Lines `x1 y1 x2 y2`, the corners as grid points. Its length is `count("rectangles", …)`. */
export const rectangles = (): Part<{ rectangles: readonly Rectangle[] }, Size> =>
  list<"rectangles", Rectangle, Size>("rectangles", {
    names: ["x1", "y1", "x2", "y2"],
    condition: { rule: verbatim("x1 < x2, y1 < y2"), holds: hasArea },
    rules: ({ rows, cols }) => [between(0, "x1, x2", cols), between(0, "y1, y2", rows)],
    limits: ({ rows, cols }) => [
      [0, cols - 1],
      [0, rows - 1],
      [1, cols],
      [1, rows],
    ],
    read: ([x1, y1, x2, y2]) => ({ from: { row: y1, col: x1 }, to: { row: y2, col: x2 } }),
    print: ({ from, to }) => [from.col, from.row, to.col, to.row],
    cut: ({ from, to }, cut) =>
      [{ from: cellAfter(from, cut), to: cellAfter(to, cut) }].find(hasArea),
    turn(rectangle, { rows, cols }, turn) {
      const [from, to] = [rectangle.from, rectangle.to].map((corner) =>
        turnedCell({ rows: rows + 1, cols: cols + 1 }, corner, turn),
      );
      return turn === "mirrored" ? { from: to, to: from } : { from, to };
    },
  });

/**
 * Lines with the two ends of an edge, from 1. Its length is `count("edges", …)`. A `simple` graph
 * has no loop and no edge twice; an `ascending` one also gives the smaller end first.
 *
 * @param weights The limits of any further numbers on each line.
 */
export function edges(
  [first, second]: [string, string],
  kind: "any" | "simple" | "ascending",
  ...weights: (readonly [least: number, most: number])[]
): Part<{ edges: readonly Edge[] }, { vertexCount: number }> {
  const isAscending = kind === "ascending";
  return list<"edges", Edge, { vertexCount: number }>("edges", {
    names: [first, second, ...weights.map(() => "w")],
    ...(kind !== "any" && {
      condition: {
        rule: verbatim(`${first} ${isAscending ? "<" : "≠"} ${second}`),
        holds: ([u, v]) => (isAscending ? u < v : u !== v),
      },
      distinct: {
        rule: { en: "No edge is given twice.", ko: "같은 간선은 두 번 주어지지 않습니다." },
        key: edgeKey,
      },
    }),
    rules: ({ vertexCount }) => [between(1, `${first}, ${second}`, vertexCount)],
    limits: ({ vertexCount }) => [
      [1, vertexCount - Number(isAscending)],
      [1 + Number(isAscending), vertexCount],
      ...weights,
    ],
    read: ([u, v, ...rest]) => [u - 1, v - 1, ...rest],
    print: ([u, v, ...rest]) => [u + 1, v + 1, ...rest],
    cut: ([u, v, ...rest], { vertexCount: span }) =>
      isWithin(u, span) || isWithin(v, span)
        ? undefined
        : [afterCut(u, span), afterCut(v, span), ...rest],
    turn([u, v, ...rest], { vertexCount }, turn) {
      if (turn === "mirrored") return [vertexCount - 1 - v, vertexCount - 1 - u, ...rest];
      return isAscending ? [u, v, ...rest] : [v, u, ...rest];
    },
  });
}
