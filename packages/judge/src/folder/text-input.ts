// An input of which nothing is known but its text. Only a validator can tell which edits are legal.
import { tidy } from "../engine/marking";
import type { Input } from "../input";
import { lengthOf, type Span, spans, without } from "../input/cuts";

/** A line of numbers that is no longer than this may hold counts. */
const MAX_HEADER_WORDS = 6;
/** How many blocks after a count are tried as what it counts. */
const MAX_BLOCKS = 4;
const WHOLE = /^-?(?:0|[1-9]\d{0,14})$/;

type Lines = readonly (readonly string[])[];

/** With no validator to judge by, space at the end of a line is dropped, and no edit is tried. */
export const textInput = (hasValidator: boolean): Input<string> => ({
  layout: [],
  rules: [],
  read(reader) {
    const lines = reader.rest();
    const text = (hasValidator ? lines : lines.map((line) => line.trimEnd())).join("\n");
    return text.endsWith("\n") ? text : `${text}\n`;
  },
  print: (text) => text,
  brokenRule: () => undefined,
  bounds: () => [],
  turned: (text) => text,
  *simpler(text) {
    if (!hasValidator) return;
    const lines = tidy(text)
      .split("\n")
      .map((line) => line.split(" "));
    for (const edits of [
      withoutCases,
      withoutCounted,
      withoutLines,
      withLowerNumbers,
      withCommonCells,
    ])
      for (const edited of edits(lines))
        yield `${edited.map((words) => words.join(" ")).join("\n")}\n`;
  },
});

const withWord = (lines: Lines, row: number, col: number, word: number | string): Lines =>
  lines.with(row, lines[row].with(col, `${word}`));

/** The words of a line, or the characters of a packed one. */
const cellsOf = (words: readonly string[]): readonly string[] =>
  words.length === 1 ? [...words[0]] : words;

const lineOf = (cells: readonly string[], like: readonly string[]): readonly string[] =>
  like.length === 1 ? [cells.join("")] : cells;

/** One test case fewer, where the first line counts them and each starts as the second line does. */
function* withoutCases(lines: Lines): Generator<Lines> {
  const count = Number(lines[0].join(" "));
  if (!(count > 1) || lines.length < 3) return;
  const isLike = (words: readonly string[]): boolean =>
    words.length === lines[1].length && WHOLE.test(words[0]) === WHOLE.test(lines[1][0]);
  const starts = [...lines.keys()].filter((row) => row > 0 && isLike(lines[row]));
  for (const start of starts.slice(1)) {
    yield withWord(lines.slice(0, start), 0, 0, 1);
    yield withWord(without(lines, [1, start]), 0, 0, count - 1);
  }
  for (const start of starts.slice(1).reverse())
    yield withWord(lines.slice(0, start), 0, 0, count - 1);
}

/** Lines or columns taken out, with a lower number where they may have been counted. */
function* withoutCounted(lines: Lines): Generator<Lines> {
  for (const [row, words] of lines.entries()) {
    for (const [col, word] of words.length <= MAX_HEADER_WORDS ? words.entries() : []) {
      if (WHOLE.test(word) && Number(word) > 0) yield* withLess(lines, row, col);
    }
  }
}

function* withLess(lines: Lines, row: number, col: number): Generator<Lines> {
  const count = Number(lines[row][col]);
  let start = row + 1;
  for (let block = 0; block < MAX_BLOCKS && start < lines.length; block++) {
    const first = start;
    const width = cellsOf(lines[first]).length;
    while (start < lines.length && lines[start].length === lines[first].length) start++;
    const height = start - first;
    const narrowed = (span: Span): Lines =>
      lines.map((words, at) =>
        at >= first && at < first + height && cellsOf(words).length === width
          ? lineOf(without(cellsOf(words), span), words)
          : words,
      );
    // A tree has one line fewer than its count.
    const hasRows = height >= count - 1;
    for (const span of hasRows || width === count
      ? spans(Math.min(count, width === count ? count : height))
      : []) {
      const lowered = (edited: Lines): Lines => withWord(edited, row, col, count - lengthOf(span));
      if (hasRows) yield lowered(without(lines, span, first));
      if (width === count) yield lowered(narrowed(span));
      if (hasRows && width === count) yield lowered(without(narrowed(span), span, first));
    }
  }
}

function* withoutLines(lines: Lines): Generator<Lines> {
  for (const span of spans(lines.length))
    if (lengthOf(span) < lines.length) yield without(lines, span);
}

/** A number nearer to 0: wherever it stands, as a vertex must be, and then in one place. */
function* withLowerNumbers(lines: Lines): Generator<Lines> {
  const lower = (word: string): number[] => {
    const value = WHOLE.test(word) ? Number(word) : 0;
    const nearer = [0, 1, Math.trunc(value / 2), value - Math.sign(value)];
    return [...new Set(nearer)].filter((each) => Math.abs(each) < Math.abs(value));
  };
  for (const word of new Set(lines.flat())) {
    for (const value of lower(word))
      yield lines.map((words) => words.map((each) => (each === word ? `${value}` : each)));
  }
  for (const [row, words] of lines.entries()) {
    for (const [col, word] of words.entries())
      for (const value of lower(word)) yield withWord(lines, row, col, value);
  }
}

/** A character of a packed grid turned into the most common one. */
function* withCommonCells(lines: Lines): Generator<Lines> {
  const isPacked = (words: readonly string[]): boolean =>
    words.length === 1 && !WHOLE.test(words[0]);
  const counts = new Map<string, number>();
  for (const cell of lines.filter(isPacked).flatMap(cellsOf))
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const common = [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
  for (const [row, words] of lines.entries()) {
    for (const [col, cell] of isPacked(words) ? cellsOf(words).entries() : [])
      if (cell !== common) yield lines.with(row, lineOf(cellsOf(words).with(col, common), words));
  }
}
