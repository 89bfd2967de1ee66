// The `input` of a folder's metadata.yaml: what is on each line of an input.
import type { YamlValue } from "./yaml";

/** A number, or an earlier name plus a number. */
export interface Term {
  readonly name?: string;
  readonly offset: number;
}

export interface Range {
  readonly least: Term;
  readonly most: Term;
}

interface Symbols {
  readonly symbols: readonly string[];
  readonly isPacked: boolean;
}

export interface GridPiece {
  readonly kind: "grid";
  readonly rows: Term;
  readonly cols: Term;
  readonly of: Range | Symbols;
  /** Values of a range, or places among the symbols. */
  readonly once: readonly number[];
}

export interface EdgesPiece {
  readonly kind: "edges";
  readonly count: Term;
  readonly vertices: Term;
  readonly graph: (typeof GRAPHS)[number];
  readonly weights: readonly Range[];
}

/** One part of a description. Those that are not lines keep their contents in a `field`. */
export type Piece = { readonly field: string } & (
  | { readonly kind: "line"; readonly numbers: ReadonlyMap<string, Range> }
  | { readonly kind: "list"; readonly count: Term; readonly of: Range }
  | GridPiece
  | EdgesPiece
  | { readonly kind: "repeat"; readonly count: Term; readonly of: readonly Piece[] }
);

/** The numbers of an input by name, and the contents of its other pieces by field. */
export type Fields = Record<string, unknown>;

export const evaluate = ({ name, offset }: Term, fields: Fields): number =>
  offset + (name === undefined ? 0 : Number(fields[name]));

export const endsOf = ({ least, most }: Range, fields: Fields): [number, number] => [
  evaluate(least, fields),
  evaluate(most, fields),
];

/** The names that count something, in these pieces or within them. */
export function sizeNames(pieces: readonly Piece[]): string[] {
  return pieces.flatMap((piece) => {
    if (piece.kind === "line") return [];
    const terms =
      piece.kind === "grid"
        ? [piece.rows, piece.cols]
        : [piece.count, ...(piece.kind === "edges" ? [piece.vertices] : [])];
    return [
      ...terms.flatMap(({ name }) => name ?? []),
      ...(piece.kind === "repeat" ? sizeNames(piece.of) : []),
    ];
  });
}

export const namesIn = (pieces: readonly Piece[]): string[] =>
  pieces.flatMap((piece) => (piece.kind === "line" ? [...piece.numbers.keys()] : []));

/** Whether each round of a repeat has sizes of its own, as test cases do and queries do not. */
export const hasOwnSizes = (pieces: readonly Piece[]): boolean =>
  namesIn(pieces).some((name) => sizeNames(pieces).includes(name));

const GRAPHS = ["any", "simple", "tree"] as const;
const KINDS = ["line", "list", "grid", "edges", "repeat"];
const MAX_VALUES = 10_000_000;
const MAX_CELL = 1e9;
const NAME = /^\p{L}[\p{L}\d_]*$/u;
const TERM = /^(?:(\p{L}[\p{L}\d_]*)(?=$|[+-]))?(?:([+-]?\d+)(?:([e^])(\d+))?)?$/u;

/** The least and the most that each name so far can be. */
interface Scope {
  readonly least: Fields;
  readonly most: Fields;
  /** The most times that these lines can be repeated. */
  readonly rounds: number;
}

export function readDescription(
  list: YamlValue,
  outer: Scope = { least: {}, most: {}, rounds: 1 },
): Piece[] {
  const scope = { ...outer, least: { ...outer.least }, most: { ...outer.most } };
  const pieces = list.items().map((item, at) => readPiece(item, `#${at}`, scope));
  if (pieces.length > 0) return pieces;
  throw list.mismatch({ en: "at least one part", ko: "항목이 하나 이상 올" });
}

function readPiece(item: YamlValue, field: string, scope: Scope): Piece {
  const entries = item.entries(item.entries().has("repeat") ? ["repeat", "of"] : KINDS);
  const kinds = KINDS.filter((kind) => entries.has(kind));
  if (kinds.length !== 1) {
    const list = KINDS.join(", ");
    throw item.mismatch({ en: `one of ${list} after each -`, ko: `- 하나에 ${list} 중 하나만 올` });
  }
  const body = item.get(kinds[0]);
  const size = (key: string, least: number): Term => readSize(body.get(key), least, scope);
  const checked = <Read>(piece: Read, ...sizes: Term[]): Read & { field: string } => {
    const values = sizes.reduce(
      (product, term) => product * evaluate(term, scope.most),
      scope.rounds,
    );
    if (values <= MAX_VALUES) return { ...piece, field };
    throw item.error({
      en: `this can have ${values} values, and the most is ${MAX_VALUES}`,
      ko: `값이 ${values}개까지 될 수 있는데, 최대 ${MAX_VALUES}개만 가능합니다`,
    });
  };

  switch (kinds[0]) {
    case "line":
      return checked({ kind: "line", numbers: readNumbers(body, scope) } as const);
    case "list": {
      body.entries(["count", "of"]);
      const count = size("count", 0);
      return checked({ kind: "list", count, of: readRange(body.get("of"), scope) } as const, count);
    }
    case "grid": {
      const [rows, cols] = [size("rows", 1), size("cols", 1)];
      return checked({ kind: "grid", rows, cols, ...readCells(body, scope) } as const, rows, cols);
    }
    case "edges": {
      const edges = readEdges(body, scope);
      return checked(checked(edges, edges.vertices), edges.count);
    }
    default: {
      const count = readSize(body, 0, scope);
      // Test cases share the room between them, so only other rounds multiply.
      const of = readDescription(item.get("of"), scope);
      const rounds = scope.rounds * evaluate(count, scope.most);
      if (!hasOwnSizes(of)) readDescription(item.get("of"), { ...scope, rounds });
      return checked({ kind: "repeat", count, of } as const, count);
    }
  }
}

function readNumbers(line: YamlValue, scope: Scope): Map<string, Range> {
  const numbers = new Map<string, Range>();
  for (const [name, value] of line.entries()) {
    if (!NAME.test(name) || Object.hasOwn(scope.most, name)) {
      throw value.error({
        en: `${name} must be a new name, followed by a colon and a space`,
        ko: `${name} 자리에는 아직 쓰지 않은 이름이 와야 하고, 그 뒤에 콜론과 공백이 필요합니다`,
      });
    }
    const range = readRange(value, scope);
    numbers.set(name, range);
    scope.least[name] = evaluate(range.least, scope.least);
    scope.most[name] = evaluate(range.most, scope.most);
  }
  if (numbers.size > 0) return numbers;
  throw line.mismatch({
    en: "a name with a range, such as N: 1..100",
    ko: "N: 1..100 같은 이름과 범위가 올",
  });
}

function readTerm(value: YamlValue, text: string, { most }: Scope): Term {
  const [whole, name, digits = "0", power, exponent] =
    TERM.exec(text.replace(/\s|(?<=\d)_(?=\d{3})/g, "")) ?? [];
  const [sign, magnitude] = [Math.sign(Number(digits)), Math.abs(Number(digits))];
  const offset =
    sign *
    (power === "^" ? magnitude ** Number(exponent) : Number(`${magnitude}e${exponent ?? 0}`));
  if (!whole || !Number.isSafeInteger(offset)) {
    throw value.mismatch({
      en: "a whole number below 2^53 or an earlier name, such as 100 or N-1",
      ko: "100이나 N-1 같은, 2^53보다 작은 정수 또는 앞에 나온 이름이 올",
    });
  }
  if (name === undefined) return { offset };
  if (Object.hasOwn(most, name)) return { name, offset };
  throw value.error({
    en: `${name} is not named earlier`,
    ko: `${name} 이름이 앞에 나오지 않았습니다`,
  });
}

function readSize(value: YamlValue, least: number, scope: Scope): Term {
  const term = readTerm(value, value.text ?? "", scope);
  if (evaluate(term, scope.least) >= least) return term;
  throw value.mismatch({
    en: `a size that is never below ${least}`,
    ko: `항상 ${least} 이상인 크기가 올`,
  });
}

function readRange(value: YamlValue, scope: Scope): Range {
  const ends = value.text?.split("..") ?? [];
  if (ends.length === 2) {
    const [least, most] = ends.map((end) => readTerm(value, end, scope));
    if (evaluate(least, scope.least) <= evaluate(most, scope.most)) return { least, most };
  }
  throw value.mismatch({
    en: "a range from low to high, such as 1..100",
    ko: "1..100처럼 작은 수부터 적은 범위가 올",
  });
}

function readCells(grid: YamlValue, scope: Scope): Pick<GridPiece, "of" | "once"> {
  const listed = grid.entries(["rows", "cols", "of", "once"]).get("once");
  const wordsOf = (value: YamlValue): string[] =>
    value.text === undefined ? value.items().map(({ text }) => text ?? "") : [...value.text];
  const cells = grid.get("of");
  const onceBy = (placeOf: (word: string) => number | undefined, room: number): number[] => {
    if (!listed) return [];
    const once = [...new Set(wordsOf(listed))].flatMap((word) => placeOf(word) ?? []);
    if (once.length === wordsOf(listed).length && once.length < room) return once;
    throw listed.mismatch({
      en: "some of the grid's values, but not all",
      ko: "격자에 쓰이는 값 중 일부가 올",
    });
  };

  if (cells.text?.includes("..")) {
    const of = readRange(cells, scope);
    const [least, most] = [evaluate(of.least, scope.least), evaluate(of.most, scope.most)];
    if (least < -MAX_CELL || most > MAX_CELL)
      throw cells.mismatch({ en: "cells within ±10^9", ko: "±10^9 이내의 범위가 올" });
    const within = (word: string): number | undefined =>
      /^-?\d+$/.test(word) && Number(word) >= least && Number(word) <= most
        ? Number(word)
        : undefined;
    return { of, once: onceBy(within, most - least + 1) };
  }
  const symbols = wordsOf(cells);
  if (
    symbols.length === 0 ||
    new Set(symbols).size < symbols.length ||
    !symbols.every((word) => /^\S+$/.test(word))
  )
    throw cells.mismatch({
      en: 'different values with no spaces, such as [0, 1] or ".#"',
      ko: '[0, 1]이나 ".#"처럼 공백이 없고 서로 다른 값들이 올',
    });
  const placeOf = (word: string): number | undefined =>
    symbols.includes(word) ? symbols.indexOf(word) : undefined;
  return {
    of: { symbols, isPacked: cells.text !== undefined },
    once: onceBy(placeOf, symbols.length),
  };
}

function readEdges(body: YamlValue, scope: Scope): EdgesPiece {
  const entries = body.entries(["count", "vertices", "kind", "weight"]);
  const graph = GRAPHS.find((kind) => kind === body.get("kind").text);
  if (!graph)
    throw body
      .get("kind")
      .mismatch({ en: "any, simple or tree", ko: "any, simple, tree 중 하나가 올" });
  const vertices = readSize(body.get("vertices"), 1, scope);
  const weight = entries.get("weight");
  return {
    kind: "edges",
    graph,
    vertices,
    count:
      graph === "tree" && !entries.has("count")
        ? { ...vertices, offset: vertices.offset - 1 }
        : readSize(body.get("count"), 0, scope),
    weights: weight ? [readRange(weight, scope)] : [],
  };
}
