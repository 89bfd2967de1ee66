import type { GridSize } from "../input";
import { type Leftovers, noLeftovers } from "./search";

export type Move = readonly [down: number, across: number, up?: number];

const RIGHT: Move = [0, 1];
const DOWN: Move = [1, 0];
export const LEFT: Move = [0, -1];
export const UP: Move = [-1, 0];
export const FOUR: readonly Move[] = [RIGHT, DOWN, LEFT, UP];
export const SIX: readonly Move[] = [...FOUR, [0, 0, 1], [0, 0, -1]];
export const EIGHT: readonly Move[] = [...FOUR, [1, 1], [1, -1], [-1, -1], [-1, 1]];
/** A knight's moves, round the clock. */
export const JUMPS: readonly Move[] = [
  [-2, 1],
  [-1, 2],
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
];

export interface GridHabits {
  /** Other moves than the right ones, or the same in another order. */
  moves?: readonly Move[];
  /** Moves that it never makes. */
  lacks?: readonly Move[];
  /**
   * A wrong test of the range: it shuts out the first or the last row and column, or lets −1
   * stand for the last, as Python does.
   */
  edge?: "no-first" | "no-last" | "wraps";
  /** Takes the rows for the columns. */
  swapsSizes?: boolean;
  /** What outlives one case of several. */
  keeps?: "marks" | "queue";
}

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

/** Every order in which a program may list the four directions. */
const DIRECTION_ORDERS: readonly (readonly Move[])[] = permutations(FOUR);

/** Each of `variants` with each order of moves, for a mistake whose output depends on the order. */
export function inEveryOrder<Habits extends object>(
  variants: readonly Habits[],
  orders = DIRECTION_ORDERS,
): (Habits & GridHabits)[] {
  return variants.flatMap((habits) => orders.map((moves) => ({ ...habits, moves })));
}

/** Calls `reach` with each cell that is one move from `cell`. `moves` are the right ones. */
export function around(
  { levels = 1, rows, cols }: GridSize,
  cell: number,
  habits: GridHabits,
  reach: (cell: number, move: Move) => void,
  moves = FOUR,
): void {
  const { lacks, edge } = habits;
  const line = Math.floor(cell / cols);
  for (const move of habits.moves ?? moves) {
    if (lacks?.includes(move)) continue;
    const level = Math.floor(line / rows) + (move[2] ?? 0);
    const row = inRange((line % rows) + move[0], rows, edge);
    const col = inRange((cell % cols) + move[1], cols, edge);
    if (row >= 0 && col >= 0 && level >= 0 && level < levels)
      reach((level * rows + row) * cols + col, move);
  }
}

/** The index, or less than 0 if it is taken to be outside. */
function inRange(index: number, length: number, edge: GridHabits["edge"]): number {
  if (index >= (edge === "no-last" ? length - 1 : length)) return -1;
  if (edge === "no-first" && index === 0) return -1;
  return edge === "wraps" && index < 0 ? index + length : index;
}

/** The cells that hold `value`. */
export function cellsWith({ values }: { values: Int32Array }, value: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < values.length; cell++) if (values[cell] === value) cells.push(cell);
  return cells;
}

/** The question as a program with these habits reads it, value by value. */
export const asRead = <Question extends GridSize>(
  question: Question,
  { swapsSizes }: GridHabits,
): Question => (swapsSizes ? { ...question, rows: question.cols, cols: question.rows } : question);

/**
 * Answers several cases, handing each what the habits keep from those before. A kept cell stays
 * at its level, row and column, as in an array of fixed size.
 */
export function eachCase<Question extends GridSize, Answer>(
  questions: readonly Question[],
  { keeps }: GridHabits,
  answer: (question: Question, leftovers: Leftovers) => Answer,
): Answer[] {
  let before: { box: GridSize; left: Leftovers }[] = [];
  return questions.map((question) => {
    const leftovers = noLeftovers();
    for (const { box, left } of before) {
      const moved = (cell: number): number => sameCell(box, cell, question);
      if (keeps === "marks") for (const cell of left.marks) leftovers.marks.add(moved(cell));
      else leftovers.queue = left.queue.map(([cell, steps]) => [moved(cell), steps]);
    }
    leftovers.marks.delete(-1);
    leftovers.queue = leftovers.queue.filter(([cell]) => cell >= 0);
    if (keeps) before = [...(keeps === "marks" ? before : []), { box: question, left: leftovers }];
    return answer(question, leftovers);
  });
}

/** The cell of `to` at the same place as a cell of `from`, or −1. */
function sameCell(from: GridSize, cell: number, to: GridSize): number {
  const line = Math.floor(cell / from.cols);
  const [level, row, col] = [Math.floor(line / from.rows), line % from.rows, cell % from.cols];
  const isInside = level < (to.levels ?? 1) && row < to.rows && col < to.cols;
  return isInside ? (level * to.rows + row) * to.cols + col : -1;
}
