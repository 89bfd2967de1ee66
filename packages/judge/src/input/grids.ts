import type { Size } from "@gridwave/core";
import { quote } from "@gridwave/core/checks";
import { counted } from "@gridwave/formats/text";
import type { Wording } from "../wording";
import { beforeCut, lengthOf, spans } from "./cuts";
import { between, type Condition, fieldOf, type Part } from "./part";
import type { Reader } from "./reader";

/** The size of a grid, which may be a stack of levels. Cells are numbered in reading order. */
export interface GridSize extends Size {
  readonly levels?: number;
}

interface GridOptions<Field> {
  /** Where a question holds the values, and what a starter program calls them: `values`, `grid`. */
  field?: Field;
  /** The value that shrinking turns cells into. The default is 0, or the least allowed. */
  blank?: number;
  /** The value that the first and the last cell must have. */
  corners?: number;
  /** Values that exactly one cell has. */
  once?: readonly number[];
  blankAfterLevel?: boolean;
}

interface Spelling {
  readonly cells: "spaced" | "digits" | "letters";
  readonly least: number;
  readonly most: number;
  readonly rules: Wording[];
  spell(value: number): string;
  readRow(reader: Reader, cols: number): number[];
}

type GridPart<Field extends string> = Part<Record<Field, Int32Array>, GridSize>;

/** Rows of numbers from `least` to `most`, with spaces between them. */
export function numberGrid<Field extends string = "values">(
  least: number,
  most: number,
  options: GridOptions<Field> = {},
): GridPart<Field> {
  return grid(options, {
    cells: "spaced",
    least,
    most,
    rules: [{ en: between(least, "value", most).en, ko: between(least, "각 칸의 값", most).ko }],
    spell: String,
    readRow: (reader, cols) => reader.numbers(cols),
  });
}

/** Rows of characters with nothing between them. A cell's value is its place in `symbols`. */
export const packedGrid = <Field extends string = "values">(
  symbols: string,
  options: GridOptions<Field> = {},
): GridPart<Field> =>
  symbolGrid([...symbols], /^\d+$/.test(symbols) ? "digits" : "letters", options);

/** The same for any words, which may have spaces between them. */
export function symbolGrid<Field extends string = "values">(
  symbols: readonly string[],
  cells: Spelling["cells"],
  options: GridOptions<Field> = {},
): GridPart<Field> {
  const list = symbols.join(" ");
  return grid(options, {
    cells,
    least: 0,
    most: symbols.length - 1,
    rules: [],
    spell: (value) => symbols[value],
    readRow(reader, cols) {
      const words = reader.words();
      const values = Array.from(cells === "spaced" ? words : words.join(""), (symbol) => {
        if (symbols.includes(symbol)) return symbols.indexOf(symbol);
        throw reader.error({
          en: `expected one of ${list}, found ${quote(symbol)}`,
          ko: `${list} 중 하나가 와야 할 자리에 ${quote(symbol)} 문자가 있습니다`,
        });
      });
      if (values.length === cols) return values;
      throw reader.error({
        en: `expected ${counted(cols, "cell")}, found ${values.length}`,
        ko: `칸이 ${cols}개 있어야 하는데 ${values.length}개 있습니다`,
      });
    },
  });
}

/** The values of a grid of any size, from the level, row and column of each. */
export function valuesOf(
  { levels = 1, rows, cols }: GridSize,
  valueAt: (row: number, col: number, level: number) => number,
): Int32Array {
  const values = new Int32Array(levels * rows * cols);
  for (let level = 0, cell = 0; level < levels; level++) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) values[cell++] = valueAt(row, col, level);
    }
  }
  return values;
}

function grid<Field extends string>(
  options: GridOptions<Field>,
  { cells, least, most, rules, spell, readRow }: Spelling,
): GridPart<Field> {
  const {
    blank = Math.min(most, Math.max(0, least)),
    corners,
    once = [],
    blankAfterLevel = false,
  } = options;
  const field = options.field ?? ("values" as Field);
  const conditions = once.map((value) => onceRule(value, spell(value)));
  if (corners !== undefined) conditions.push(cornersRule(corners, spell(corners)));
  const own = (values: Int32Array): Record<Field, Int32Array> => {
    if (corners !== undefined) values.fill(corners, 0, 1).fill(corners, -1);
    return fieldOf(field, values);
  };

  return {
    describe: ({ levels, rows, cols }) => ({
      layout: {
        kind: "grid",
        name: field === "values" ? "grid" : field,
        ...(levels && { levels }),
        rows,
        cols,
        cells,
        blankAfterLevel,
      },
      rules: [...rules, ...conditions.map(({ rule }) => rule)],
    }),

    read(reader, { levels = 1, rows, cols }) {
      const values = new Int32Array(levels * rows * cols);
      for (let row = 0; row < levels * rows; row++) {
        // Clamped, or a huge number would wrap round into the limits.
        const numbers = readRow(reader, cols).map((value) => Math.max(-2e9, Math.min(2e9, value)));
        values.set(numbers, row * cols);
      }
      return fieldOf(field, values);
    },

    print(question) {
      const { levels = 1, rows, cols } = question;
      let text = "";
      for (let row = 0; row < levels * rows; row++) {
        const values = question[field].subarray(row * cols, (row + 1) * cols);
        text += `${spell === String ? values.join(" ") : Array.from(values, spell).join(cells === "spaced" ? " " : "")}\n`;
        if (blankAfterLevel && (row + 1) % rows === 0) text += "\n";
      }
      return text;
    },

    bounds(question) {
      const values = question[field];
      let [low, high] = [0, 0];
      for (let cell = 1; cell < values.length; cell++) {
        if (values[cell] < values[low]) low = cell;
        if (values[cell] > values[high]) high = cell;
      }
      return [low, high].map((cell) => ({
        name: field === "values" ? "value" : field,
        value: values[cell],
        least,
        most,
        line: Math.floor(cell / question.cols),
      }));
    },

    breach: (question) => conditions.find(({ holds }) => !holds(question[field])),

    cut(question, cut) {
      const { levels = 1, rows, cols } = question;
      const values = question[field];
      const left = {
        levels: levels - lengthOf(cut.levels),
        rows: rows - lengthOf(cut.rows),
        cols: cols - lengthOf(cut.cols),
      };
      return own(
        valuesOf(left, (row, col, level) => {
          const line = beforeCut(level, cut.levels) * rows + beforeCut(row, cut.rows);
          return values[line * cols + beforeCut(col, cut.cols)];
        }),
      );
    },

    turn(question, turn) {
      const { levels, rows, cols } = question;
      const values = question[field];
      if (turn === "mirrored") return own(values.toReversed());
      const swapped = { levels, rows: cols, cols: rows };
      return own(valuesOf(swapped, (row, col, level) => values[(level * rows + col) * cols + row]));
    },

    *simpler(question) {
      const values = question[field];
      const areHeights = cells === "spaced" && most - least > 2;
      if (areHeights) yield* lowered(values, least).map(own);
      for (const span of spans(values.length)) {
        const cleared = values.slice();
        for (let cell = span[0]; cell < span[1]; cell++)
          if (!once.includes(values[cell])) cleared[cell] = blank;
        const fields = own(cleared);
        if (cleared.some((value, cell) => value !== values[cell])) yield fields;
      }
      for (const [cell, value] of areHeights ? values.entries() : []) {
        if (value > least + 1) yield own(values.with(cell, (value + least) >> 1));
      }
    },
  };
}

/** Heights replaced by their ranks, and halved, where that changes them. */
function lowered(values: Int32Array, least: number): Int32Array[] {
  const ranks = new Map([...new Set(values.toSorted())].map((value, rank) => [value, rank]));
  return [
    values.map((value) => least + (ranks.get(value) ?? 0)),
    values.map((value) => (value + least) >> 1),
  ].filter((lower) => lower.some((value, cell) => value !== values[cell]));
}

const onceRule = (value: number, symbol: string): Condition<Int32Array> => ({
  rule: { en: `Exactly one cell is ${symbol}.`, ko: `${symbol} 칸은 정확히 하나입니다.` },
  holds: (values) => values.includes(value) && values.indexOf(value) === values.lastIndexOf(value),
});

const cornersRule = (value: number, symbol: string): Condition<Int32Array> => ({
  rule: {
    en: `The top left and bottom right cells are ${symbol}.`,
    ko: `왼쪽 위 칸과 오른쪽 아래 칸은 ${symbol}입니다.`,
  },
  holds: (values) => values[0] === value && values.at(-1) === value,
});
