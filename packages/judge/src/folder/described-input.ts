// A description as the parts that the exercises use. They know their sizes as axes, such as `rows`,
// and a description knows them by its own names, so each part is shown its own view of the fields.
import {
  type Axis,
  afterCut,
  type Cut,
  isWithin,
  lengthOf,
  NOTHING,
  type Span,
  spans,
  without,
} from "../input/cuts";
import { numberGrid, symbolGrid } from "../input/grids";
import { type Input, record } from "../input/input";
import { edges } from "../input/lists";
import { line, type Numeral } from "../input/numbers";
import { between, type Names, type Part } from "../input/part";
import { tree } from "../input/tree";
import { verbatim, type Wording } from "../wording";
import {
  type EdgesPiece,
  endsOf,
  evaluate,
  type Fields,
  type GridPiece,
  namesIn,
  type Piece,
  type Range,
  sizeNames,
  type Term,
} from "./description";

type Of<Kind> = Extract<Piece, { kind: Kind }>;

export function describedInput(pieces: readonly Piece[]): Input<Fields> {
  const { size: _, ...input } = recordOf(pieces, []);
  return input;
}

function recordOf(pieces: readonly Piece[], outer: readonly string[]) {
  const sizes = sizeNames(pieces);
  const parts = pieces.map((piece, at): Part<Fields> => {
    if (piece.kind === "line") return linePart(piece, sizes);
    if (piece.kind === "list") return listPart(piece);
    if (piece.kind === "grid") return gridPart(piece);
    if (piece.kind === "edges") return edgesPart(piece);
    return repeatPart(piece, [...outer, ...namesIn(pieces.slice(0, at))]);
  });
  return record(...(parts as [Part<Fields>]));
}

const spell = ({ name, offset }: Term): string =>
  name === undefined
    ? `${offset}`
    : offset === 0
      ? name
      : `${name} ${offset < 0 ? "−" : "+"} ${Math.abs(offset)}`;

const ruleOf = (name: string, { least, most }: Range): Wording =>
  between(spell(least), name, spell(most));

/** What a cut takes from the things that a term counts. */
function spanOf(term: Term, fields: Fields, cut: Cut): Span {
  const span = (term.name !== undefined && cut[term.name]) || NOTHING;
  const end = Math.min(Math.max(span[1], lengthOf(span)), evaluate(term, fields));
  return [Math.max(0, end - lengthOf(span)), end];
}

/** A number that can reach a size, as a vertex can, follows what it stands for. */
function movedBy(cut: Cut, { most }: Range, fields: Fields): (value: number) => number {
  const span = most.name === undefined ? undefined : cut[most.name];
  if (!span) return (value) => value;
  const first = 1 + most.offset;
  const last = evaluate(most, fields) - lengthOf(span);
  return (value) => Math.min(last, afterCut(value - first, span) + first);
}

/** Shrinking can leave a count and its items at odds, where two pieces share the count. */
const miscount = (count: Term, fields: Fields, { length }: { length: number }) =>
  length === evaluate(count, fields)
    ? undefined
    : { rule: verbatim(`${spell(count)} = ${length}`) };

function linePart({ numbers }: Of<"line">, sizeNames: readonly string[]): Part<Fields> {
  const sizes = [...numbers.keys()].filter((name) => sizeNames.includes(name));
  const numerals = Array.from(
    numbers,
    ([name, range]): Numeral<Fields> => ({
      name,
      rule: () => ruleOf(name, range),
      read: (value) => ({ [name]: value }),
      bound(fields) {
        const [least, most] = endsOf(range, fields);
        return { name, least, most, value: Number(fields[name]) };
      },
      ...(!sizes.includes(name) && {
        free: name,
        cut: (fields, cut) => ({ [name]: movedBy(cut, range, fields)(Number(fields[name])) }),
      }),
    }),
  );
  return { ...line(...(numerals as [Numeral<Fields>])), sizes };
}

function listPart({ field, count, of }: Of<"list">): Part<Fields> {
  const listOf = (fields: Fields): number[] => fields[field] as number[];
  return {
    describe: () => ({
      layout: { kind: "numbers", names: [`${spell(count)} × value`] },
      rules: [{ en: ruleOf("value", of).en, ko: ruleOf("각 값", of).ko }],
    }),
    read(reader, fields: Fields) {
      const length = evaluate(count, fields);
      return { [field]: length > 0 ? reader.numbers(length) : [] };
    },
    print: (fields) => `${listOf(fields).join(" ")}\n`,
    bounds(fields) {
      const [least, most] = endsOf(of, fields);
      const value = listOf(fields).find((each) => each < least || each > most);
      return value === undefined ? [] : [{ name: "value", value, least, most }];
    },
    breach: (fields) => miscount(count, fields, listOf(fields)),
    cut: (fields, cut) => ({
      [field]: without(listOf(fields), spanOf(count, fields, cut)).map(movedBy(cut, of, fields)),
    }),
    *simpler(fields) {
      const list = listOf(fields);
      for (const span of spans(list.length)) {
        for (const lower of lowerings(of, fields)) {
          const lowered = list.map((value, at) => (isWithin(at, span) ? lower(value) : value));
          if (lowered.some((value, at) => value !== list[at])) yield { [field]: lowered };
        }
      }
    },
  };
}

/** To the value of a range that is nearest 0, or half the way there. */
function lowerings(range: Range, fields: Fields): ((value: number) => number)[] {
  const [least, most] = endsOf(range, fields);
  const plain = Math.min(most, Math.max(least, 0));
  return [() => plain, (value) => plain + Math.trunc((value - plain) / 2)];
}

/** A part whose axes are `terms`, and whose own field is the piece's. */
function viewed<Own extends object>(
  field: string,
  terms: Partial<Record<Axis | "count", Term>>,
  partFor: (fields: Fields) => Part<Own, never>,
  stub: (fields: Fields) => object = () => ({}),
): Part<Fields> & Required<Pick<Part<Fields>, "cut" | "breach" | "simpler">> {
  const each = <Value>(map: (term: Term) => Value): Record<string, Value> =>
    Object.fromEntries(Object.entries(terms).map(([axis, term]) => [axis, map(term)]));
  const view = (fields: Fields): never =>
    ({
      ...each((term) => evaluate(term, fields)),
      ...((fields[field] as Own) ?? stub(fields)),
    }) as never;
  return {
    describe: () => partFor({}).describe(each(spell) as Names),
    read: (reader, fields: Fields) => ({
      [field]: partFor(fields).read(reader, view({ ...fields, [field]: undefined })),
    }),
    print: (fields) => partFor(fields).print(view(fields)),
    bounds: (fields) => partFor(fields).bounds(view(fields)),
    breach: (fields) => partFor(fields).breach?.(view(fields)),
    cut: (fields, cut) => ({
      [field]: partFor(fields).cut?.(
        view(fields),
        each((term) => spanOf(term, fields, cut)),
      ),
    }),
    *simpler(fields) {
      for (const own of partFor(fields).simpler?.(view(fields)) ?? []) yield { [field]: own };
    },
  };
}

function gridPart({ field, rows, cols, of, once }: GridPiece & Piece): Part<Fields> {
  const partFor = (fields: Fields) => {
    const [least, most] = "symbols" in of ? [0, of.symbols.length - 1] : endsOf(of, fields);
    let blank = Math.min(most - once.length, Math.max(least, 0));
    while (once.includes(blank)) blank++;
    return "symbols" in of
      ? symbolGrid(of.symbols, of.isPacked ? "letters" : "spaced", { once, blank })
      : numberGrid(least, most, { once, blank });
  };
  const part = viewed(field, { rows, cols }, partFor);
  return {
    ...part,
    describe(names) {
      const { layout, rules } = part.describe(names);
      const list = "symbols" in of ? of.symbols.join(" ") : "";
      const cells =
        "symbols" in of
          ? [{ en: `Each cell is one of ${list}`, ko: `각 칸은 ${list} 중 하나입니다.` }, ...rules]
          : [{ en: ruleOf("value", of).en, ko: ruleOf("각 칸의 값", of).ko }, ...rules.slice(1)];
      return { layout, rules: cells };
    },
    breach(fields) {
      const cells = { offset: evaluate(rows, fields) * evaluate(cols, fields) };
      return (
        miscount(cells, fields, (fields[field] as { values: Int32Array }).values) ??
        part.breach(fields)
      );
    },
  };
}

function edgesPart({ field, count, vertices, graph, weights }: EdgesPiece & Piece): Part<Fields> {
  const partFor = (fields: Fields) => {
    const limits = weights.map((weight) => endsOf(weight, fields));
    return graph === "tree" ? tree(["u", "v"], ...limits) : edges(["u", "v"], graph, ...limits);
  };
  const stub = (fields: Fields): object => ({ edges: { length: evaluate(count, fields) } });
  const part = viewed(field, { vertexCount: vertices, count }, partFor, stub);
  const edgesOf = (fields: Fields): number[][] => (fields[field] as { edges: number[][] }).edges;
  return {
    ...part,
    describe(names) {
      const { layout, rules } = part.describe(names);
      return { layout, rules: [...rules, ...weights.map((weight) => ruleOf("w", weight))] };
    },
    breach: (fields) =>
      (graph === "tree"
        ? miscount({ ...vertices, offset: vertices.offset - 1 }, fields, edgesOf(fields))
        : undefined) ??
      miscount(count, fields, edgesOf(fields)) ??
      part.breach(fields),
    cut(fields, cut) {
      if (lengthOf(spanOf(vertices, fields, cut)) === 0)
        return { [field]: { edges: without(edgesOf(fields), spanOf(count, fields, cut)) } };
      // Edges go with their vertices, and their count follows.
      const left = part.cut(fields, cut);
      const { name = vertices.name, offset } = count;
      return name === vertices.name
        ? left
        : { ...left, [`${name}`]: edgesOf(left).length - offset };
    },
    *simpler(fields) {
      for (const lower of weights.flatMap((weight) => lowerings(weight, fields))) {
        if (edgesOf(fields).some(([, , weight]) => lower(weight) !== weight))
          yield {
            [field]: { edges: edgesOf(fields).map(([u, v, weight]) => [u, v, lower(weight)]) },
          };
      }
    },
  };
}

/** @param outer The names that its pieces can use beside their own. */
function repeatPart({ field, count, of }: Of<"repeat">, outer: readonly string[]): Part<Fields> {
  const each = recordOf(of, outer);
  const knownIn = (fields: Fields): Fields =>
    Object.fromEntries(outer.map((name) => [name, fields[name]]));
  function roundsOf(fields: Fields): Fields[] {
    const known = knownIn(fields);
    return (fields[field] as Fields[]).map((round) => ({ ...round, ...known }));
  }
  return {
    describe: () => ({
      layout: { kind: "cases", count: spell(count), each: [...each.layout] },
      rules: [...each.rules],
    }),
    read: (reader, fields: Fields) => ({
      [field]: Array.from({ length: evaluate(count, fields) }, () =>
        each.read(reader, knownIn(fields)),
      ),
    }),
    print: (fields) => roundsOf(fields).map(each.print).join(""),
    bounds: () => [],
    breach(fields) {
      const rounds = roundsOf(fields);
      const rule = rounds.map(each.brokenRule).find(Boolean);
      return miscount(count, fields, rounds) ?? (rule && { rule });
    },
    cut: (fields, cut) => ({
      [field]: without(roundsOf(fields), spanOf(count, fields, cut)).map((round) =>
        each.cut(round, cut),
      ),
    }),
    *simpler(fields) {
      const rounds = roundsOf(fields);
      for (const [at, round] of rounds.entries())
        for (const simpler of each.simpler(round)) yield { [field]: rounds.with(at, simpler) };
    },
  };
}
